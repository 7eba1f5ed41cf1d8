//! The coach: odds, advice and a verdict, from the map and the events alone.

mod advice;
mod attacks;
mod hint;
mod odds;
mod plan;
mod review;
mod reviewer;
mod routes;
mod shown;
mod summary;

pub use self::advice::{Advice, Aim, MoveOdds, WinChance};
pub use self::odds::Coach;
pub use self::review::{Gamble, HuntVerdict, Review};
pub use self::reviewer::Reviewer;
