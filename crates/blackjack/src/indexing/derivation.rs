use std::collections::BTreeMap;

use oddsroom_core::{Stopped, Watch};
use oddsroom_input::InputError;

use super::curve::{self, Curve};
use super::derived::{Derived, Ranked};
use super::tilt::{Moment, Tilt};
use crate::chart::{Chart, Kind, Row};
use crate::counting::{Action, Counting, Index, MAX_COUNT, PRECEDENCE, Ramp, Situation};
use crate::strategy::Plan;
use crate::{Penetration, Play, Plays, Rules, Value};

/// An index that gains less than this in a round of flat bets is not worth a line.
const LEAST_GAIN: f64 = 2e-7;

/// A game and a way of counting, ready to have their indices derived.
pub struct Derivation {
    rules: Rules,
    penetration: Penetration,
    counting: Counting,
    chart: Chart,
    ramp: Ramp,
    tilt: Tilt,
    moments: BTreeMap<i32, Vec<Moment>>,
}

/// Where a play begins or ends to pay.
#[derive(Clone, Copy)]
struct Crossing {
    count: i32,
    pays_above: bool,
    worth: f64,
}

impl Crossing {
    fn ranked(self, hand: Situation, up: Value, [made, other]: [Action; 2]) -> Ranked {
        let (play, below) = if self.pays_above { (made, other) } else { (other, made) };
        Ranked { index: Index { hand, up, play, below, index: self.count }, worth: self.worth }
    }
}

impl Derivation {
    /// Takes a plan's count, and its chart and ramp to rank by. Its own indices play no part.
    pub fn new(rules: Rules, penetration: Penetration, plan: &Plan) -> Result<Self, InputError> {
        let counting = plan.counting;
        let tilt = Tilt::new(counting.system, rules.decks()).ok_or_else(|| {
            InputError::new("every card has the same tag, so the count says nothing of the shoe")
                .mend("give small and high cards different tags")
        })?;
        let moments = tilt.moments(counting, penetration.cut(rules.decks()));
        let (chart, ramp) = (plan.strategy.chart(rules), plan.ramp.clone().unwrap_or_default());
        Ok(Self { rules, penetration, counting, chart, ramp, tilt, moments })
    }

    /// Derives the indices, which takes a second or two.
    pub fn run(self, watch: Watch) -> Result<Derived, Stopped> {
        let insuring = [Action::Insure, Action::Decline];
        let insurance = self.cross(&curve::insurance(&self.tilt), false);
        let mut indices = Vec::from_iter(
            insurance.map(|at| at.ranked(Situation::Insurance, Value::ACE, insuring)),
        );
        for upcard in Value::ALL {
            indices.extend(self.column(upcard, &curve::plays(self.rules, &self.tilt, upcard)));
            watch(f64::from(upcard.pips()) / 10.0)?;
        }
        indices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let Self {
            rules,
            penetration,
            ramp,
            counting: Counting { system: count, deck_estimate },
            ..
        } = self;
        let worth_of_all = indices.iter().map(|ranked| ranked.worth).sum();
        Ok(Derived { rules, penetration, count, deck_estimate, ramp, indices, worth_of_all })
    }

    fn column(&self, upcard: Value, curves: &BTreeMap<(Row, Play), Curve>) -> Vec<Ranked> {
        // The chart's play for a row, once the first plays of the precedence are passed over.
        let charted = |row: Row, passed: usize| {
            let cards = row.example();
            let open = PRECEDENCE[..passed]
                .iter()
                .copied()
                .fold(self.rules.plays_against(&cards, upcard, 1), Plays::without);
            self.chart.play(
                &cards,
                upcard,
                if row.kind() == Kind::Pair { open } else { open.without(Play::Split) },
            )
        };
        let place = |play| PRECEDENCE.iter().take_while(|&&earlier| earlier != play).count();
        let crossings: BTreeMap<(Row, Play), Crossing> = curves
            .iter()
            .filter_map(|(&(row, play), curve)| {
                Some(((row, play), self.cross(curve, charted(row, place(play)) == play)?))
            })
            .collect();

        let rank = |(&(row, play), crossing): (&(Row, Play), &Crossing)| {
            let total = Row::total(row.points());
            let has_later_index = PRECEDENCE[place(play) + 1..]
                .iter()
                .any(|&later| crossings.contains_key(&(total, later)));
            let other = match play {
                Play::Stand => Action::Play(Play::Hit),
                _ if play == Play::Surrender || has_later_index => Action::PlayOn,
                _ => Action::Play(charted(row, place(play) + 1)),
            };
            crossing.ranked(Situation::Hand(row), upcard, [Action::Play(play), other])
        };
        crossings.iter().map(rank).collect()
    }

    /// The best count at which to take up or drop a play, if any beats making it always or never.
    fn cross(&self, curve: &Curve, is_charted: bool) -> Option<Crossing> {
        let gain = |moments: &[Moment]| {
            moments.iter().map(|at| at.share * curve.gain(at.richness)).sum::<f64>()
        };
        let gains: Vec<(i32, f64)> =
            self.moments.iter().map(|(&count, moments)| (count, gain(moments))).collect();
        let always: f64 = gains.iter().map(|(_, gain)| gain).sum();
        let (mut best, mut below) = (None, 0.0);
        let mut most = always.max(0.0) + LEAST_GAIN;
        for &(count, gain) in &gains {
            for (pays_above, gained) in [(true, always - below), (false, below)] {
                if gained > most && count.abs() <= MAX_COUNT {
                    (best, most) = (Some((count, pays_above)), gained);
                }
            }
            below += gain;
        }
        let (count, pays_above) = best?;
        let change = |at: i32| f64::from((at >= count) == pays_above) - f64::from(is_charted);
        let worth = gains
            .iter()
            .map(|&(at, gain)| {
                self.ramp.units(at) * f64::from(self.ramp.spots(at)) * change(at) * gain
            })
            .sum();
        Some(Crossing { count, pays_above, worth })
    }
}
