//! The games as episodes of numbered actions, for Gymnasium. Each is played through `Game`.
//!
//! A pickle holds a set-up, a seed and moves, from which the game is played again.

mod hunt;
mod table;
mod vector;

pub use hunt::Hunts;
pub use table::BlackjackTable;
pub use vector::BlackjackTables;
