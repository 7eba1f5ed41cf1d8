use crate::{Plays, Value};

/// A hand that awaits a play, in the terms that charts and odds take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The hand's cards.
    pub cards: Vec<Value>,
    /// The dealer's upcard.
    pub upcard: Value,
    /// The plays that the rules and the bank allow.
    pub open: Plays,
    /// How many hands its spot holds.
    pub hands: u8,
    /// Whether the dealer is yet to peek, the choice being early surrender.
    pub before_peek: bool,
}
