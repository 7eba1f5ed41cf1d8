use std::sync::OnceLock;

use super::matchup::Matchup;
use super::{Unseen, hands};
use crate::table::Turn;
use crate::{Play, Rules};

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
        let id = hands::find(turn.cards.iter().copied())?;
        let left = shoe.without_hand(&hands::HANDS[id])?;
        Some(matchup.gain(id, play, turn.hands) / matchup.played_out(left))
    }
}
