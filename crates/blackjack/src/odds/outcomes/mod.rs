//! The chance of each net result of a round.
//!
//! A round of one or two hands is enumerated. Every order of the same cards is as likely, so a
//! hand is listed once for each set of cards that it may end on, and the dealer's chances are
//! worked out once for each set that the hands take together. A pair that may be resplit makes
//! far too many sets, and those rounds alone are simulated.

mod enumerate;
mod opening;
mod simulate;
mod spread;

pub use spread::{Outcome, Outcomes};
