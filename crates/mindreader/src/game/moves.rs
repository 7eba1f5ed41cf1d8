use std::fmt;
use std::str::FromStr;

use oddsroom_input::quote;

use crate::Side;

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `h` or `t`: the computer's guess, or the player's choice.
    Pick(Side),
    /// `peek` or `p`: see the sealed guess, and leave the round unscored.
    Peek,
}

/// Why some text is not a move, or a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text is no move.
    #[error("{} is not a move; pick h for heads or t for tails", quote(.0))]
    Unknown(String),
    /// A peek came before the guess.
    #[error("no guess is sealed yet")]
    NothingSealed,
    /// Someone has reached the target.
    #[error("the game is over")]
    Over,
}

impl FromStr for Move {
    type Err = Refusal;
    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.trim().to_lowercase().as_str() {
            "h" | "head" | "heads" => Ok(Self::Pick(Side::Heads)),
            "t" | "tail" | "tails" => Ok(Self::Pick(Side::Tails)),
            "p" | "peek" => Ok(Self::Peek),
            _ => Err(Refusal::Unknown(text.trim().to_owned())),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(side) => side.fmt(f),
            Self::Peek => f.pad("peek"),
        }
    }
}
