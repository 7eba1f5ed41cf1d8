use std::fmt;

use serde::Serialize;

use crate::{Points, Rules};

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// A natural that the dealer did not match.
    Natural,
    /// It beat the dealer.
    Won,
    /// It tied.
    Pushed,
    /// The dealer beat it.
    Lost,
    /// It went over 21.
    Bust,
    /// It was given up for half the bet.
    Surrendered,
}

/// A hand that has been played out, a player's or the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Finish {
    Natural,
    Total(u8),
    Bust,
    Surrendered,
}

impl Finish {
    /// The finish of a hand that is neither a natural nor surrendered.
    pub(crate) fn of(points: Points) -> Self {
        if points.is_bust() { Self::Bust } else { Self::Total(points.total()) }
    }

    /// Whether the dealer must draw to beat it.
    pub(crate) fn needs_beating(self) -> bool {
        matches!(self, Self::Total(_))
    }

    /// How a player's hand fares against the dealer's.
    pub(crate) fn against(self, dealer: Self) -> Verdict {
        match (self, dealer) {
            (Self::Bust, _) => Verdict::Bust,
            (Self::Natural, Self::Natural) => Verdict::Pushed,
            (Self::Natural, _) => Verdict::Natural,
            (_, Self::Natural) => Verdict::Lost,
            (Self::Surrendered, _) => Verdict::Surrendered,
            (Self::Total(own), Self::Total(dealer)) if own < dealer => Verdict::Lost,
            (Self::Total(own), Self::Total(dealer)) if own == dealer => Verdict::Pushed,
            (Self::Total(_), _) => Verdict::Won,
        }
    }
}

impl Verdict {
    /// What a stake of one wins, in tenths.
    pub(crate) fn tenths(self, rules: Rules) -> i64 {
        match self {
            Self::Natural => rules.payout().tenths(),
            Self::Won => 10,
            Self::Pushed => 0,
            Self::Surrendered => -5,
            Self::Lost | Self::Bust => -10,
        }
    }
}

/// What insurance on a bet of one wins, in tenths: it stakes a half, and pays two to one.
pub(crate) fn insurance_tenths(dealer: Finish) -> i64 {
    if dealer == Finish::Natural { 10 } else { -5 }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Natural => "blackjack",
            Self::Won => "won",
            Self::Pushed => "push",
            Self::Lost => "lost",
            Self::Bust => "bust",
            Self::Surrendered => "surrendered",
        })
    }
}
