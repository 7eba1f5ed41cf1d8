use std::sync::{Arc, OnceLock};

use super::choice::{ChoiceOdds, hand_odds, insurance, seen, seen_beside};
use super::mistake::{Mistake, Standard};
use crate::chart::Chart;
use crate::counting::{Action, Situation};
use crate::odds::{Prices, Unseen, full_shoe_edge};
use crate::strategy::{Plan, Playbook};
use crate::table::{HandView, Move, Turn, View};
use crate::{Play, Rules, Value};

/// A difference in value that is no more than rounding.
const ROUNDING: f64 = 1e-12;

/// Judges one seat's moves. Nothing is computed until it is needed.
pub(super) struct Judge {
    rules: Rules,
    plan: Plan,
    pub standard: Standard,
    prices: Arc<Prices>,
    playbook: OnceLock<Playbook>,
    edge: OnceLock<f64>,
}

/// A move other than the one that was made, and how much more it wins per bet.
struct Better {
    action: Action,
    gain: f64,
    by_count: bool,
}

impl Judge {
    pub(super) fn new(rules: Rules, plan: Plan, standard: Standard, prices: Arc<Prices>) -> Self {
        Self { rules, plan, standard, prices, playbook: OnceLock::new(), edge: OnceLock::new() }
    }

    fn playbook(&self) -> &Playbook {
        self.playbook.get_or_init(|| self.plan.playbook(self.rules))
    }

    /// The house's edge from a full shoe, against play without mistakes.
    pub(super) fn edge(&self) -> f64 {
        *self.edge.get_or_init(|| {
            let chart = (self.standard == Standard::Strategy).then(|| self.playbook().chart());
            full_shoe_edge(self.rules, chart)
        })
    }

    /// The mistake, if any, in a move that was made at this view.
    pub(super) fn mistake(&self, view: &View, made: Move) -> Option<Mistake> {
        let seat = view.seats.get(view.seat?)?;
        let (held, count, turn) =
            (seat.hands.get(view.hand.unwrap_or(0))?, seat.count.value, view.turn());
        let (played, better) = match (made, &turn) {
            (Move::Play(play), Some(turn)) => {
                (Action::Play(play), self.better_play(view, turn, count, Some(play))?)
            }
            (Move::Decline, Some(turn)) => {
                (Action::Decline, self.better_play(view, turn, count, None)?)
            }
            (Move::Insure, _) => (Action::Insure, self.better_answer(view, held, count, true)?),
            (Move::Decline, _) => (Action::Decline, self.better_answer(view, held, count, false)?),
            _ => return None,
        };
        let row = turn.map(|turn| Chart::row_for(&turn.cards, turn.open));
        (better.gain > ROUNDING).then_some(Mistake {
            round: view.round,
            seat: view.seat?,
            cards: held.cards.clone(),
            hand: row.map_or(Situation::Insurance, Situation::Hand),
            up: view.dealer.cards.iter().next()?.value(),
            count: better.by_count.then_some(count),
            played,
            better: better.action,
            cost_per_bet: better.gain,
            cost: better.gain * held.stake.to_f64(),
            standard: self.standard,
            rules: self.rules,
        })
    }

    /// No play that was `made` is early surrender declined, which the right play will follow.
    fn better_play(
        &self,
        view: &View,
        turn: &Turn,
        count: i32,
        made: Option<Play>,
    ) -> Option<Better> {
        let better = |play, gain, by_count| {
            let plays_on = turn.before_peek && play != Play::Surrender;
            Better {
                action: if plays_on { Action::Decline } else { Action::Play(play) },
                gain,
                by_count,
            }
        };
        if self.standard == Standard::Exact {
            let odds = hand_odds(self.rules, view, turn).ok()?;
            let (best, odds) = (odds.best, ChoiceOdds::Play(odds));
            let [right, made] =
                [Some(best), made].map(|it| odds.value_of(it.map_or(Move::Decline, Move::Play)));
            return Some(better(best, right? - made?, false));
        }
        let choose = |open| self.playbook().play(&turn.cards, turn.upcard, open, count);
        let right = choose(turn.open);
        let made = made.unwrap_or_else(|| choose(turn.open.without(Play::Surrender)));
        if right == made {
            return None;
        }
        let now = self.prices.lead(turn, &seen_beside(self.rules, view, turn), [right, made]);
        if right != self.playbook().chart().play(&turn.cards, turn.upcard, turn.open) {
            return Some(better(right, now?, true));
        }
        let gain = self.prices.of(turn, right)? - self.prices.of(turn, made)?;
        now.is_none_or(|now| now > ROUNDING).then(|| better(right, gain, false))
    }

    fn better_answer(
        &self,
        view: &View,
        held: &HandView,
        count: i32,
        insured: bool,
    ) -> Option<Better> {
        let value = |gone: &[Value]| {
            Some(insurance(Unseen::after(self.rules, gone).ok()?.chance(Value::TEN)))
        };
        let (exact, now) = (self.standard == Standard::Exact, value(&seen(self.rules, view, &[]))?);
        let by_count = !exact && self.playbook().insures(count);
        match insured {
            false if exact || by_count => {
                Some(Better { action: Action::Insure, gain: now, by_count })
            }
            true if !by_count && now < -ROUNDING => {
                let ev = if exact {
                    now
                } else {
                    value(&[held.cards.values(), vec![Value::ACE]].concat())?
                };
                Some(Better { action: Action::Decline, gain: -ev, by_count })
            }
            _ => None,
        }
    }
}
