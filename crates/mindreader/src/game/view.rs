use oddsroom_core::Estimate;
use serde::Serialize;

use crate::{GuessRound, Side};

/// One of the two seats. As a number, it is the seat that [`Duel`](crate::Duel) names to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// The guesser.
    Computer = 0,
    /// The person.
    Player = 1,
}

/// The points so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    /// A point for each wrong guess.
    pub player: u32,
    /// A point for each right guess.
    pub computer: u32,
}

/// The game as both seats see it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The points so far.
    pub score: Score,
    /// The points that win.
    pub target: u32,
    /// How many rounds were played, scored or not.
    pub rounds: usize,
    /// The last twenty rounds, oldest first.
    pub recent: Vec<GuessRound>,
    /// The sealed guess, once the player has peeked at it.
    pub peeked: Option<Side>,
    /// The share of guesses that were right, once twenty rounds are scored.
    pub accuracy: Option<Estimate>,
    /// Who reached the target.
    pub winner: Option<Seat>,
}

/// Something that both seats saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The computer sealed its guess.
    Sealed,
    /// The player looked at the guess, so this round is not scored.
    Peeked {
        /// The guess.
        guess: Side,
    },
    /// The player chose, and the guess was turned over.
    Revealed {
        /// What the computer had sealed.
        guess: Side,
        /// What the player picked.
        choice: Side,
        /// Who scored: nobody, after a peek.
        point: Option<Seat>,
    },
    /// A seat reached the target.
    Won {
        /// That seat.
        winner: Seat,
    },
}
