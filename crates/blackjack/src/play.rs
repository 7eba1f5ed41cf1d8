use std::fmt;

use serde::{Deserialize, Serialize};

/// What a player can do with a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    /// Take no more cards.
    Stand,
    /// Take a card.
    Hit,
    /// Double the bet and take exactly one card.
    Double,
    /// Play a pair as two hands.
    Split,
    /// Give up half the bet.
    Surrender,
}

impl Play {
    /// Every play.
    pub const ALL: [Self; 5] = [Self::Stand, Self::Hit, Self::Double, Self::Split, Self::Surrender];
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stand => "stand",
            Self::Hit => "hit",
            Self::Double => "double",
            Self::Split => "split",
            Self::Surrender => "surrender",
        })
    }
}

/// A set of plays, such as those open to a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plays(u8);

impl Plays {
    /// Whether the set has a play.
    pub const fn contains(self, play: Play) -> bool {
        self.0 & 1 << play as u8 != 0
    }

    /// The set less one play.
    #[must_use]
    pub const fn without(self, play: Play) -> Self {
        Self(self.0 & !(1 << play as u8))
    }

    /// The plays, in the order of [`Play::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Play> {
        Play::ALL.into_iter().filter(move |&play| self.contains(play))
    }
}

impl FromIterator<Play> for Plays {
    fn from_iter<I: IntoIterator<Item = Play>>(plays: I) -> Self {
        Self(plays.into_iter().fold(0, |bits, play| bits | 1 << play as u8))
    }
}
