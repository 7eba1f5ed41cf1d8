//! The lines of a record. Whatever a release wrote must stay readable.

use oddsroom_core::Game;
use serde::{Deserialize, Serialize};

/// The version that this release writes.
pub(crate) const FORMAT: u64 = 1;

/// The longest first line, which has room for the largest map that can be read.
pub(crate) const MAX_HEADER_BYTES: usize = 448 << 20;

/// The first line.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Header<G: Game> {
    pub format: u64,
    pub game: String,
    pub setup: G::Setup,
    /// Apart from the set-up, since it would reveal what is hidden.
    pub chance: ChanceLog<G::Outcome>,
    /// Whether a move that followed a hint says so. The first release did not note them.
    #[serde(default)]
    pub notes_help: bool,
}

/// All that chance was told, and what it gave before the first move.
#[derive(Serialize, Deserialize)]
pub(crate) struct ChanceLog<O> {
    pub seed: u64,
    pub staged: Vec<O>,
    pub opening: Vec<O>,
}

/// One move by any seat.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry<O> {
    pub seat: usize,
    #[serde(rename = "move")]
    pub text: String,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub chance: Vec<O>,
    /// Whether the player had been shown a hint, the odds or something hidden since the move before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// Marks the last move, so that a finished game is known without playing it through.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub over: bool,
}
