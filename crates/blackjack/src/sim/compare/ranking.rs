use oddsroom_core::{Estimate, Experiment, Overflow, Tally};
use serde::Serialize;

use super::shared_shoes::ShoeTallies;
use crate::counting::Indices;
use crate::sim::best_ramp::BestRamp;
use crate::sim::ramp_search::RampSearch;
use crate::sim::tally::Results;
use crate::sim::worth::{AtCount, Worth};

/// A difference is settled at so many standard errors: more than the usual two, since a
/// comparison is looked at again and again.
const SETTLED: f64 = 3.0;

/// Games in the order of their SCORE.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// The games, the best first.
    pub games: Vec<Compared>,
    /// How far each leads the next.
    pub gaps: Vec<Gap>,
    /// Whether every gap is settled.
    pub settled: bool,
    /// The seed of the shoes.
    pub seed: u64,
}

/// One game, played with its own indices and its best ramp.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Compared {
    /// What a table of games calls it.
    pub name: Option<String>,
    /// The game, its ramp and their worth.
    #[serde(flatten)]
    pub best: BestRamp,
    /// The indices that were derived for it.
    pub derived_indices: Indices,
}

/// The lead of one game over the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    /// The leader's rank, from 1.
    pub rank: usize,
    /// The lead in SCORE, a losing game's being taken as negative.
    pub score: Estimate,
    /// Whether it is beyond three standard errors.
    pub settled: bool,
}

/// A game after its signed SCORE, and the same by each group of shoes.
type Rated = (f64, Vec<f64>, Compared);

impl Ranking {
    pub(super) fn new(
        games: &[(Option<String>, RampSearch)],
        tallies: &ShoeTallies,
        seed: u64,
    ) -> Result<Self, Overflow> {
        let mut rated = Vec::new();
        for ((name, search), groups) in games.iter().zip(&tallies.games) {
            let (sim, mut all) = (search.sim(), Results::new());
            groups.iter().try_for_each(|group| all.add(group.clone()))?;
            let best = search.answer(&sim.report(&all));
            let scores = groups.iter().map(|group| score(&best, &sim.report(group).by_count));
            let scores: Vec<f64> = scores.collect();
            let derived_indices = sim.conditions().plan.indices.clone().unwrap_or_default();
            rated.push((
                score(&best, &best.by_count),
                scores,
                Compared { name: name.clone(), best, derived_indices },
            ));
        }
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        let gap = |(rank, [ahead, behind]): (usize, &[Rated; 2])| {
            let leads: Vec<f64> = ahead.1.iter().zip(&behind.1).map(|(a, b)| a - b).collect();
            let score = Estimate { value: ahead.0 - behind.0, ..Estimate::mean_of(&leads) };
            Gap { rank, score, settled: score.value > SETTLED * score.std_error }
        };
        let gaps: Vec<Gap> = (1..).zip(rated.array_windows()).map(gap).collect();
        let games = rated.into_iter().map(|(.., game)| game).collect();
        Ok(Self { games, settled: gaps.iter().all(|gap| gap.settled), gaps, seed })
    }
}

/// A ramp's SCORE by some of its rounds, as a straight line in their win, and negative for a loss.
fn score(best: &BestRamp, some: &[AtCount]) -> f64 {
    let bet = |at: &AtCount| {
        let same = best.by_count.iter().find(|other| other.count == at.count);
        AtCount { bet: same.map_or(0.0, |same| same.bet), ..*at }
    };
    let win = Worth::of(&some.iter().map(bet).collect::<Vec<_>>(), 1.0).win_per_round;
    let Worth { win_per_round: mean, sd_per_round: sd, .. } = best.worth;
    if sd > 0.0 { 1e6 * mean.abs() * (2.0 * win - mean) / (sd * sd) } else { 0.0 }
}
