//! The coach: odds, advice and a verdict, from the map and the events alone.

mod advice;
mod attacks;
mod odds;
mod plan;
mod review;
mod routes;

pub use self::advice::{Advice, Aim, MoveOdds};
pub use self::odds::Coach;
pub use self::review::{Gamble, HuntVerdict, Review, Reviewer};
