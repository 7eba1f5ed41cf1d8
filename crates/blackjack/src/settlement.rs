//! What a finished hand is paid. The table, the analyzer and the simulator all ask here.

use std::fmt;

use serde::Serialize;

use crate::{HoleCard, Points, Rules, Value};

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HandResult {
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
    /// It won at once, by its number of cards.
    Charlie,
    /// Its bet came back, since the dealer's natural takes only original bets.
    Returned,
}

/// A hand that has been played out, a player's or the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Finish {
    Natural,
    Total(u8),
    Bust,
    Surrendered,
    SurrenderedEarly,
    Charlie,
}

/// How a hand fared, and what it won in tenths of the original bet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settlement {
    pub result: HandResult,
    pub tenths: i64,
}

impl Finish {
    /// The finish of a hand that is judged by its total alone.
    pub(crate) fn of(points: Points) -> Self {
        if points.is_bust() { Self::Bust } else { Self::Total(points.total()) }
    }

    /// Whether the dealer must draw to beat it.
    pub(crate) fn needs_beating(self) -> bool {
        matches!(self, Self::Total(_))
    }
}

impl Rules {
    /// The finish of a player's hand of so many cards that is neither a natural nor surrendered.
    pub(crate) fn finish(self, points: Points, cards: u8) -> Finish {
        if self.is_charlie(cards) && !points.is_bust() {
            Finish::Charlie
        } else {
            Finish::of(points)
        }
    }

    /// The finish of a hand that surrenders against an upcard.
    pub(crate) fn surrender(self, upcard: Value) -> Finish {
        if self.surrenders_early(upcard) { Finish::SurrenderedEarly } else { Finish::Surrendered }
    }

    /// Settles a hand with so many `bets` on it. The original bet is on a spot's `first` hand.
    pub(crate) fn settle(self, own: Finish, dealer: Finish, bets: i64, first: bool) -> Settlement {
        use HandResult::{Bust, Charlie, Lost, Natural, Pushed, Returned, Surrendered, Won};
        let spares_added_bets = self.hole_card() == HoleCard::OriginalBetsOnly;
        let (result, tenths) = match (own, dealer) {
            (Finish::Charlie, _) => (Charlie, 10 * bets),
            (Finish::SurrenderedEarly, _) => (Surrendered, -5),
            (Finish::Natural, Finish::Natural) => (Pushed, 0),
            (Finish::Natural, _) => (Natural, self.natural_tenths()),
            (_, Finish::Natural) if spares_added_bets && first => (Lost, -10),
            (_, Finish::Natural) if spares_added_bets => (Returned, 0),
            (Finish::Bust, _) => (Bust, -10 * bets),
            (_, Finish::Natural) => (Lost, -10 * bets),
            (Finish::Surrendered, _) => (Surrendered, -5),
            (Finish::Total(own), Finish::Total(dealer)) if own < dealer => (Lost, -10 * bets),
            (Finish::Total(own), Finish::Total(dealer)) if own == dealer => (Pushed, 0),
            (Finish::Total(_), _) => (Won, 10 * bets),
        };
        Settlement { result, tenths }
    }
}

/// What insurance on a bet of one wins, in tenths: it stakes a half, and pays two to one.
pub(crate) fn insurance_tenths(dealer: Finish) -> i64 {
    if dealer == Finish::Natural { 10 } else { -5 }
}

impl fmt::Display for HandResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Natural => "blackjack",
            Self::Won => "won",
            Self::Pushed => "push",
            Self::Lost => "lost",
            Self::Bust => "bust",
            Self::Surrendered => "surrendered",
            Self::Charlie => "Charlie",
            Self::Returned => "returned",
        })
    }
}
