//! Changing a machine's strips or weights, never its pays, to meet a designer's brief.
//!
//! Work is counted, not timed, which makes the result repeatable.

mod arrange;
mod beam;
mod blend;
mod brief;
mod edit;
mod gauge;
mod order;
mod tuned;

pub use self::brief::{Brief, Figures, Target};
pub use self::tuned::{Change, Family, Tuned};
