//! The rules of a spin, a mechanic to a file. Every faster way of counting is tested against them.
//!
//! Money is in the machine's own units at bet 1: credits, or tenths if any pay has a decimal.

mod cascade;
mod groups;
mod hold;
mod judge;
mod landing;
mod line;
mod line_screen;
mod line_table;
mod pays;
mod spin_rules;
mod stacks;
mod ways;
mod wild;
mod window;

pub(crate) use self::cascade::{Cascade, MAX_WINDOWS};
pub(crate) use self::hold::Hold;
pub(crate) use self::judge::Judged;
pub(crate) use self::landing::Landing;
pub(crate) use self::line_screen::LineScreen;
pub(crate) use self::line_table::LineTable;
pub(crate) use self::pays::{Combination, Direction, Hit, Pattern, Pays, Reading, Run, RunPays};
pub(crate) use self::spin_rules::{Phase, Rules, Scatter};
pub(crate) use self::stacks::Stacks;
pub(crate) use self::wild::{Combine, FaceRule, Wild};
pub(crate) use self::window::{Cells, Column, Counts, MAX_SCATTERS, Tally};
