use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

/// A side of the coin. It prints, and is written in JSON, as `h` or `t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// Heads.
    #[serde(rename = "h")]
    Heads,
    /// Tails.
    #[serde(rename = "t")]
    Tails,
}

impl Side {
    /// `heads` or `tails`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Heads => "heads",
            Self::Tails => "tails",
        }
    }

    /// The chance of heads for someone who takes this side with the given chance.
    ///
    /// It works both ways: given the chance of heads, it is the chance of this side.
    pub fn with_chance(self, chance: f64) -> f64 {
        match self {
            Self::Heads => chance,
            Self::Tails => 1.0 - chance,
        }
    }

    pub(crate) fn heads_if(condition: bool) -> Self {
        if condition { Self::Heads } else { Self::Tails }
    }
}

/// The other side.
impl Not for Side {
    type Output = Self;
    fn not(self) -> Self {
        Self::heads_if(self == Self::Tails)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.word()[..1])
    }
}
