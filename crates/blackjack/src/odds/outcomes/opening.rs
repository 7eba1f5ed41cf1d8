use std::collections::BTreeMap;

use crate::odds::matchup::Matchup;
use crate::odds::unseen::Unseen;
use crate::settlement::Finish;
use crate::{Points, Value};

/// By net result in tenths, its chance and the variance of that estimate.
pub(super) type Spread = BTreeMap<i64, (f64, f64)>;

/// A hand that is played out, with the bets on it.
pub(super) type Finished = (Finish, i64);

/// Two cards against the upcard.
pub(super) struct Opening<'a> {
    pub matchup: &'a Matchup,
    pub cards: [Value; 2],
    pub left: Unseen,
    pub chance: f64,
}

impl Opening<'_> {
    /// The dealer never stands below 17, so all lower totals fare alike.
    pub(super) fn finish(&self, points: Points, cards: u8) -> Finish {
        match self.matchup.rules.finish(points, cards) {
            Finish::Total(..17) => Finish::Total(16),
            finish => finish,
        }
    }

    /// What the hands win, in tenths. A natural that a peek finds leaves them unplayed.
    pub(super) fn net(&self, hands: impl Iterator<Item = Finished>, dealer: Finish) -> i64 {
        let rules = self.matchup.rules;
        let settle = |(place, (own, bets))| match own {
            Finish::Natural | Finish::SurrenderedEarly => rules.settle(own, dealer, 1, true).tenths,
            _ if dealer == Finish::Natural && rules.peeks() => match place {
                0 => {
                    rules
                        .settle(Finish::of(self.cards.into_iter().collect()), dealer, 1, true)
                        .tenths
                }
                _ => 0,
            },
            _ => rules.settle(own, dealer, bets, place == 0).tenths,
        };
        hands.enumerate().map(settle).sum()
    }
}
