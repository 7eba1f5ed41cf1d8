//! Plays a contest: one player beside the built-in strategies, on the same seeds.

mod player;
mod ranking;
mod run;
mod standings;

pub use ranking::Ranking;
pub use run::Challenge;
pub use standings::{Standing, Standings};
