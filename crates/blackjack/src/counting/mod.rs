//! Card counting: the systems, the count that they give, and the bets and plays that follow it.
//!
//! A count is worked out from [`Seen`], the cards that were shown, so it can never include the
//! hole card. Bets and plays go by one whole number, [`Count::value`]: the floored true count of
//! a balanced system, or the running count of an unbalanced one.

mod count;
mod decision;
mod file;
mod hi_lo;
mod indices;
mod ramp;
mod seen;
mod system;

pub use count::{Count, Counting, DeckEstimate, MAX_COUNT, parse_threshold};
pub use decision::{Action, Situation};
pub(crate) use indices::PRECEDENCE;
pub use indices::{Index, Indices};
pub use ramp::Ramp;
pub use seen::Seen;
pub use system::System;
