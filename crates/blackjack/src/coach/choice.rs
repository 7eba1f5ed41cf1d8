use oddsroom_input::InputError;
use serde::Serialize;

use crate::odds::{HandOdds, Unseen, house_edge};
use crate::settlement::{Finish, insurance_tenths};
use crate::table::{Move, Phase, Turn, View};
use crate::{Play, Rules, Value};

/// What the choice that a table is waiting for is worth, exactly, for the cards still unseen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "choice", rename_all = "snake_case")]
pub enum ChoiceOdds {
    /// A bet on the next round.
    Bet {
        /// The house's edge against the best play.
        house_edge: f64,
    },
    /// Whether to insure.
    Insurance {
        /// The chance that the dealer has a natural.
        natural: f64,
        /// What insuring wins per bet, of which it stakes half. Declining wins nothing.
        ev: f64,
    },
    /// A play for a hand, or whether to surrender it early.
    Play(HandOdds),
}

impl ChoiceOdds {
    /// The odds at a table with these rules, unless its shoe is too nearly empty to have any.
    pub fn new(rules: Rules, view: &View) -> Result<Self, InputError> {
        if let Some(turn) = view.turn() {
            return hand_odds(rules, view, &turn).map(Self::Play);
        }
        let seen = seen(rules, view, &[]);
        if view.phase != Phase::Insurance {
            return Ok(Self::Bet { house_edge: house_edge(rules, &seen, None)? });
        }
        let natural = Unseen::after(rules, &seen)?.chance(Value::TEN);
        Ok(Self::Insurance { natural, ev: insurance(natural) })
    }

    /// What one of the moves wins per bet. To decline early surrender is to make the best other play.
    pub fn value_of(&self, chosen: Move) -> Option<f64> {
        match (self, chosen) {
            (Self::Insurance { ev, .. }, Move::Insure) => Some(*ev),
            (Self::Insurance { .. }, Move::Decline) => Some(0.0),
            (Self::Play(odds), Move::Play(play)) => odds.ev.get(&play).copied(),
            (Self::Play(odds), Move::Decline) => {
                odds.ranked().into_iter().find(|&(play, _)| play != Play::Surrender).map(|it| it.1)
            }
            _ => None,
        }
    }
}

/// What insuring wins per bet.
pub(super) fn insurance(natural: f64) -> f64 {
    let [won, lost] = [Finish::Natural, Finish::Bust].map(|it| insurance_tenths(it) as f64 / 5.0);
    ((won - lost) * natural + lost) / 2.0
}

pub(super) fn hand_odds(rules: Rules, view: &View, turn: &Turn) -> Result<HandOdds, InputError> {
    HandOdds::in_play(rules, turn, &seen_beside(rules, view, turn))
}

/// The cards that are known to be out of the shoe, apart from a hand's and the upcard.
pub(super) fn seen_beside(rules: Rules, view: &View, turn: &Turn) -> Vec<Value> {
    seen(rules, view, &[&turn.cards[..], &[turn.upcard]].concat())
}

/// The cards that are known to be out of the shoe, apart from some.
pub(super) fn seen(rules: Rules, view: &View, apart: &[Value]) -> Vec<Value> {
    let full = Unseen::full(rules);
    let gone = |(card, unseen): (Value, u16)| {
        let apart = apart.iter().filter(|&&other| other == card).count();
        let gone = usize::from(full.count(card)).saturating_sub(usize::from(unseen) + apart);
        std::iter::repeat_n(card, gone)
    };
    Value::ALL.into_iter().zip(view.shoe.unseen).flat_map(gone).collect()
}
