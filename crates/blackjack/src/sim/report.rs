use serde::Serialize;

use super::conditions::Conditions;
use super::risk::Risk;
use super::tally::{LEFT, Results, SHOES, by_count};
use super::worth::{AtCount, Worth};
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
    /// The rounds that a shoe lasts until it is shuffled or left, if any was.
    pub rounds_per_shoe: Option<f64>,
    /// The count at which a watcher sits in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sit_in_at: Option<i32>,
    /// The count below which it stands up again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stand_up_below: Option<i32>,
    /// The count at which it goes to a fresh shoe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leave_at: Option<i32>,
    /// The share of the time that goes on those moves. Figures by the hour allow for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share_moving: Option<f64>,
    /// Whether its count for bets is corrected for aces.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ace_side_count: bool,
}

impl SimReport {
    pub(super) fn new(conditions: &Conditions, results: &Results) -> Self {
        let ramp = conditions.plan.ramp.clone().unwrap_or_default();
        let whole = |count: i128| u64::try_from(count).unwrap_or_default();
        let each = by_count(results)
            .map(|(_, at, watched)| whole(at.count.0).saturating_add(whole(watched)));
        let rounds = each.fold(0, u64::saturating_add);
        let by_count = by_count(results).map(|(count, at, watched)| {
            let (spots, all) =
                (ramp.spots(count), whole(at.count.0).saturating_add(whole(watched)));
            let edge = at.mean().times(0.1 / f64::from(spots));
            let bets = !conditions.sits_out(count) && at.count.0 > 0;
            AtCount {
                count,
                rounds: all,
                frequency: all as f64 / rounds as f64,
                edge: edge.value,
                std_error: edge.std_error,
                variance: at.variance() / (100.0 * f64::from(spots * spots)),
                bet: if bets { ramp.units(count) } else { 0.0 },
                spots,
                watched: whole(watched),
            }
        });
        let by_count: Vec<AtCount> = by_count.collect();
        let moves = results.get(&LEFT).map_or(0.0, |left| left.count.0 as f64 / rounds as f64);
        let game = Described::new(conditions, results.get(&SHOES).map(|it| it.mean().value), moves);
        let worth = Worth::of(&by_count, game.pace());
        let risk = Risk::of(&worth.times(conditions.unit), conditions, game.pace());
        Self { game, ramp, rounds, worth, unit: conditions.unit, risk, by_count }
    }
}

impl Described {
    /// The rounds that are dealt in an hour.
    pub(super) fn pace(&self) -> f64 {
        self.rounds_per_hour * (1.0 - self.share_moving.unwrap_or(0.0))
    }

    fn new(conditions: &Conditions, rounds_per_shoe: Option<f64>, moves_per_round: f64) -> Self {
        let (plan, lost) = (&conditions.plan, moves_per_round * conditions.rounds_to_move);
        let (sit_in_at, stand_up_below) = conditions.back_counting().unzip();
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
            rounds_per_shoe,
            sit_in_at,
            stand_up_below,
            leave_at: conditions.leave_at,
            share_moving: conditions.leave_at.map(|_| lost / (1.0 + lost)),
            ace_side_count: conditions.ace_side_count,
        }
    }
}
