use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use oddsroom_core::figures::percent;
use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use super::prospects::{hand_odds, insurance, seen};
use crate::chart::Chart;
use crate::counting::{Action, Situation};
use crate::odds::{Prices, Unseen, full_shoe_edge};
use crate::strategy::{Plan, Playbook};
use crate::table::{Move, SeatView, View};
use crate::{Hand, Play, Rules, Value};

/// A difference in value that is no more than rounding.
const ROUNDING: f64 = 1e-12;

/// What a move is judged against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standard {
    /// The seat's own strategy, priced from a full shoe, so that following a chart is never
    /// wrong. A play that an index changes is priced for the unseen cards, as only they justify it.
    #[default]
    Strategy,
    /// The best move for the cards still unseen.
    Exact,
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["strategy", "exact"][*self as usize])
    }
}

impl FromStr for Standard {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let named = |standard: &Self| standard.to_string().eq_ignore_ascii_case(text.trim());
        [Self::Strategy, Self::Exact].into_iter().find(named).ok_or_else(|| {
            InputError::new(format!("{} is not a way to judge", quote(text)))
                .mend("use strategy or exact")
        })
    }
}

/// A move that was worse than another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The round, from 1.
    pub round: u64,
    /// The seat, from 0.
    pub seat: usize,
    /// The hand's cards.
    pub cards: Hand,
    /// The chart's row, or the offer of insurance.
    pub hand: Situation,
    /// The dealer's upcard.
    pub up: Value,
    /// The seat's count, if that is what made the other move better.
    pub count: Option<i32>,
    /// The move that was made.
    pub played: Action,
    /// The move that should have been.
    pub better: Action,
    /// What the mistake costs on average, per credit bet.
    pub cost_per_bet: f64,
    /// The same, in credits.
    pub cost: f64,
    /// What it was judged against.
    pub standard: Standard,
}

impl Mistake {
    /// What was better and what the mistake cost, in two sentences.
    pub fn remark(&self) -> String {
        let Self { played, better, cost, cost_per_bet, .. } = self;
        let price = match *cost > 0.0 {
            true => format!(
                "costs {cost:.2} credits on average, {} of the bet",
                percent(*cost_per_bet, 1)
            ),
            false => "happens to cost nothing with these very cards".to_owned(),
        };
        format!("On {}, it is better to {better}. To {played} {price}.", self.situation())
    }

    /// Where it was made, such as `hard 16 against 10` or `insurance at +3`.
    pub fn situation(&self) -> String {
        let at = self.count.map_or(String::new(), |count| format!(" at {count:+}"));
        match self.hand {
            Situation::Insurance => format!("insurance{at}"),
            Situation::Hand(row) => format!("{row} against {}{at}", self.up),
        }
    }
}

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
        let held = seat.hands.get(view.hand.unwrap_or(0))?;
        let (played, better) = match made {
            Move::Play(play) => (Action::Play(play), self.better_play(view, seat, play)?),
            Move::Insure => (Action::Insure, self.better_answer(view, seat, true)?),
            Move::Decline => (Action::Decline, self.better_answer(view, seat, false)?),
            _ => return None,
        };
        let row = view.turn().map(|turn| Chart::row_for(&turn.cards, turn.open));
        // A missed index is a slip even when these very cards forgive it.
        (better.gain > ROUNDING || better.by_count).then_some(Mistake {
            round: view.round,
            seat: view.seat?,
            cards: held.cards.clone(),
            hand: row.map_or(Situation::Insurance, Situation::Hand),
            up: view.dealer.cards.iter().next()?.value(),
            count: better.by_count.then_some(seat.count.value),
            played,
            better: better.action,
            cost_per_bet: better.gain.max(0.0),
            cost: better.gain.max(0.0) * held.stake.to_f64(),
            standard: self.standard,
        })
    }

    fn better_play(&self, view: &View, seat: &SeatView, made: Play) -> Option<Better> {
        let turn = view.turn()?;
        let exact = || hand_odds(self.rules, view, &turn).ok();
        let better = |play, gain, by_count| Better { action: Action::Play(play), gain, by_count };
        if self.standard == Standard::Exact {
            let odds = exact()?;
            return Some(better(odds.best, odds.ev[&odds.best] - odds.ev.get(&made)?, false));
        }
        let right = self.playbook().play(&turn.cards, turn.upcard, turn.open, seat.count.value);
        if right == made {
            None
        } else if right == self.playbook().chart().play(&turn.cards, turn.upcard, turn.open) {
            Some(better(right, self.prices.of(&turn, right)? - self.prices.of(&turn, made)?, false))
        } else {
            let gain = exact().and_then(|odds| Some(odds.ev.get(&right)? - odds.ev.get(&made)?));
            Some(better(right, gain.unwrap_or(0.0), true))
        }
    }

    fn better_answer(&self, view: &View, seat: &SeatView, insured: bool) -> Option<Better> {
        let exact = self.standard == Standard::Exact;
        let by_count = !exact && self.playbook().insures(seat.count.value);
        let gone = match exact || by_count {
            true => seen(self.rules, view, &[]),
            false => [seat.hands.first()?.cards.values(), vec![Value::ACE]].concat(),
        };
        let ev = insurance(Unseen::after(self.rules, &gone).ok()?.chance(Value::TEN));
        match (if exact { ev > 0.0 } else { by_count }, insured) {
            (true, false) => Some(Better { action: Action::Insure, gain: ev, by_count }),
            (false, true) => Some(Better { action: Action::Decline, gain: -ev, by_count }),
            _ => None,
        }
    }
}
