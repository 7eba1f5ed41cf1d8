use oddsroom_core::Estimate;
use serde::Serialize;

use super::{Conditions, Results, Risk, Worth};
use crate::counting::{DeckEstimate, Ramp, System};
use crate::{Penetration, Rules};

/// What a simulation found. Wins and bets are in units, and edges are the player's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SimReport {
    /// What was simulated.
    #[serde(flatten)]
    pub game: Described,
    /// The ramp that was bet.
    pub ramp: Ramp,
    /// The rounds that were dealt, those sat out among them.
    pub rounds: u64,
    /// What the game is worth.
    #[serde(flatten)]
    pub worth: Worth,
    /// The credits in one unit.
    pub unit: f64,
    /// What it risks, if that was asked.
    #[serde(flatten)]
    pub risk: Option<Risk>,
    /// Each count that came up, from the lowest.
    pub by_count: Vec<AtCount>,
}

/// The conditions that a report's figures hold for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Described {
    /// The rules.
    pub rules: Rules,
    /// How much of the shoe is dealt.
    pub penetration: Penetration,
    /// How many seats are dealt to.
    pub seats: usize,
    /// The measured seat's strategy.
    pub strategy: String,
    /// How many indices it plays.
    pub indices: usize,
    /// Its counting system.
    pub count: System,
    /// How it judges the decks left.
    pub deck_estimate: DeckEstimate,
    /// The count below which it only watches.
    pub sit_out_below: Option<i32>,
    /// The pace of the game.
    pub rounds_per_hour: f64,
}

/// The rounds that began at one count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AtCount {
    /// The true count, or an unbalanced system's running count.
    pub count: i32,
    /// How many rounds there were.
    pub rounds: u64,
    /// Their share of all rounds.
    pub frequency: f64,
    /// What a bet of one won in the mean.
    pub edge: f64,
    /// The standard error of the edge.
    pub std_error: f64,
    /// The variance of what a bet of one won.
    pub variance: f64,
    /// The bet at this count.
    pub bet: f64,
}

impl AtCount {
    /// The edge with its error.
    pub fn edge(&self) -> Estimate {
        Estimate { value: self.edge, std_error: self.std_error }
    }

    /// The mean square of what a bet of one won.
    pub(super) fn mean_square(&self) -> f64 {
        let spread =
            if self.rounds > 1 { self.variance * (1.0 - 1.0 / self.rounds as f64) } else { 0.0 };
        spread + self.edge * self.edge
    }

    /// The counts that are common enough to show: from the first to the last that makes up
    /// a five-hundredth of the rounds.
    pub fn common(by_count: &[Self]) -> &[Self] {
        let is_common = |at: &Self| at.frequency >= 0.002;
        let ends = by_count.iter().position(is_common).zip(by_count.iter().rposition(is_common));
        ends.map_or(by_count, |(first, last)| &by_count[first..=last])
    }
}

impl SimReport {
    pub(super) fn new(conditions: &Conditions, results: &Results) -> Self {
        let ramp = conditions.plan.ramp.clone().unwrap_or_default();
        let whole = |count: i128| u64::try_from(count).unwrap_or_default();
        let rounds = results.values().map(|at| whole(at.count.0)).fold(0, u64::saturating_add);
        let by_count = results.iter().map(|(&count, at)| {
            let edge = at.mean().times(0.1);
            AtCount {
                count,
                rounds: whole(at.count.0),
                frequency: at.count.0 as f64 / rounds as f64,
                edge: edge.value,
                std_error: edge.std_error,
                variance: at.variance() / 100.0,
                bet: if conditions.sits_out(count) { 0.0 } else { ramp.units(count) },
            }
        });
        let by_count: Vec<AtCount> = by_count.collect();
        let worth = Worth::of(&by_count, conditions.rounds_per_hour);
        let risk = Risk::of(&worth.times(conditions.unit), conditions);
        Self {
            game: Described::new(conditions),
            ramp,
            rounds,
            worth,
            unit: conditions.unit,
            risk,
            by_count,
        }
    }
}

impl Described {
    fn new(conditions: &Conditions) -> Self {
        let plan = &conditions.plan;
        Self {
            rules: conditions.rules,
            penetration: conditions.penetration,
            seats: conditions.seats(),
            strategy: plan.strategy.name().to_owned(),
            indices: plan.indices_for(conditions.rules).iter().count(),
            count: plan.counting.system,
            deck_estimate: plan.counting.deck_estimate,
            sit_out_below: conditions.sit_out_below,
            rounds_per_hour: conditions.rounds_per_hour,
        }
    }
}
