//! Card counting: the systems, the count that they give, and the bets and plays that follow it.
//!
//! A count is worked out from [`Seen`], the cards that were shown, so it can never include the
//! hole card. Bets and plays go by one whole number, [`Count::value`]: the floored true count of
//! a balanced system, or the running count of an unbalanced one.

mod count;
mod decision;
mod index_file;
mod indices;
mod ramp;
mod seen;
mod system;

use oddsroom_input::{InputError, quote};

pub use count::{Count, Counting, DeckEstimate};
pub use decision::{Action, Situation};
pub(crate) use index_file::check_system;
pub(crate) use indices::PRECEDENCE;
pub use indices::{Index, Indices};
pub use ramp::Ramp;
pub use seen::Seen;
pub use system::System;

/// The furthest from zero that a ramp's step or an index may be.
pub const MAX_COUNT: i32 = 120;

/// Reads a count at which something changes, such as `3`, `+3` or `-1`.
pub fn parse_threshold(text: &str) -> Result<i32, InputError> {
    let count = text.trim().replace(['−', '–'], "-").parse::<f64>().ok();
    let whole = count.filter(|count| count.fract() == 0.0 && count.abs() <= MAX_COUNT.into());
    whole.map(|count| count as i32).ok_or_else(|| {
        InputError::new(format!("{} is not a count", quote(text)))
            .mend(format!("use a whole number from -{MAX_COUNT} to {MAX_COUNT}"))
    })
}
