use std::sync::OnceLock;

use super::hands;
use super::matchup::Matchup;
use super::unseen::Unseen;
use crate::turn::Turn;
use crate::{Play, Rules, Value};

/// The value of any play from a full shoe. Each upcard is solved once, when it is first asked for.
pub(crate) struct Prices {
    rules: Rules,
    matchups: [OnceLock<Matchup>; 10],
}

impl Prices {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, matchups: Default::default() }
    }

    /// What a play wins per bet, as [`HandOdds::ev`](super::HandOdds::ev) gives it.
    pub(crate) fn of(&self, turn: &Turn, play: Play) -> Option<f64> {
        let shoe = Unseen::full(self.rules).without(turn.upcard)?;
        let solve = || Matchup::new(self.rules, turn.upcard, shoe, None);
        let matchup = self.matchups[turn.upcard.index()].get_or_init(solve);
        matchup.price(turn, play)
    }

    /// What one play wins more than another, from the cards left once the hand's are put back.
    pub(crate) fn lead(
        &self,
        turn: &Turn,
        seen: &[Value],
        [play, other]: [Play; 2],
    ) -> Option<f64> {
        let shoe = Unseen::after(self.rules, seen).ok()?;
        shoe.check_lasts(1).ok()?;
        let matchup = Matchup::new(self.rules, turn.upcard, shoe.without(turn.upcard)?, None);
        Some(matchup.price(turn, play)? - matchup.price(turn, other)?)
    }
}

impl Matchup {
    fn price(&self, turn: &Turn, play: Play) -> Option<f64> {
        self.value(hands::find(turn.cards.iter().copied())?, play, turn.hands, turn.before_peek)
    }
}
