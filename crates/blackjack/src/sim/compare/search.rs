use oddsroom_core::{Dice, Overflow, Stopped, Tally, Watch};
use oddsroom_input::InputError;

use super::ranking::{Gap, Ranking};
use super::shared_shoes::{SharedShoes, ShoeTallies};
use crate::sim::ramp_search::RampSearch;

/// The standard error of SCORE at which a settled comparison may stop.
const PRECISION: f64 = 0.3;
/// The trials of the first stage: some five million rounds of a shoe game.
const FIRST_TRIALS: u64 = 64;

pub(in crate::sim) const MAX_GAMES: usize = 40;

pub(super) fn too_many() -> InputError {
    InputError::new(format!("a comparison has at most {MAX_GAMES} games"))
        .mend("compare fewer at once")
}

/// Games to be ranked, each with a name if it has one.
#[derive(Clone, Debug)]
pub struct Comparison {
    games: Vec<(Option<String>, RampSearch)>,
    spots: Option<u8>,
    top: usize,
    most_rounds: Option<u64>,
}

/// The same, each with its indices, ready to be dealt.
#[derive(Clone, Debug)]
pub struct Contenders(Comparison);

impl Comparison {
    /// Some games, each to be played with its `top` indices, on up to so many `spots` if that is
    /// given, and for at most about so many rounds if that is.
    pub(in crate::sim) fn new(
        games: Vec<(Option<String>, RampSearch)>,
        top: usize,
        spots: Option<u8>,
        most_rounds: Option<u64>,
    ) -> Result<Self, InputError> {
        if games.len() > MAX_GAMES {
            Err(too_many())
        } else {
            Ok(Self { games, spots, top, most_rounds })
        }
    }

    /// Gives each game the indices that are worth most with its own best ramp.
    pub fn prepare<E: From<InputError> + From<Stopped>>(
        mut self,
        watch: Watch,
    ) -> Result<Contenders, E> {
        let games = self.games.len() as f64;
        for (done, (_, search)) in self.games.iter_mut().enumerate() {
            let watch = |share| watch((done as f64 + share) / games);
            *search =
                search.clone().with_spots(self.spots)?.with_own_indices::<E>(self.top, &watch)?;
        }
        Ok(Contenders(self))
    }
}

impl Contenders {
    /// Deals until the order is settled and each SCORE is known to 0.3, or the rounds that were
    /// allowed are dealt, or `deal` is cut short.
    ///
    /// `deal` runs so many trials of an experiment from a seed, and tells whether it was stopped.
    pub fn rank<E: From<Overflow>>(
        &self,
        seed: u64,
        watch: Watch,
        mut deal: impl FnMut(&SharedShoes, u64, u64, Watch) -> Result<(ShoeTallies, bool), E>,
    ) -> Result<Ranking, E> {
        let Comparison { games, most_rounds, .. } = &self.0;
        let experiment =
            SharedShoes(games.iter().map(|(_, search)| search.sim().clone()).collect());
        let (mut tallies, mut seeds) = (ShoeTallies::default(), Dice::new(seed));
        let (mut done, mut trials) = (0, FIRST_TRIALS);
        loop {
            let progress = |share: f64| match done {
                0 => watch(0.0),
                _ => watch((done as f64 + share * trials as f64) / (done + trials) as f64),
            };
            let (more, is_stopped) = deal(&experiment, trials, seeds.word(), &progress)?;
            tallies.games.add(more.games)?;
            done += trials;

            let ranking = Ranking::new(games, &tallies, seed)?;
            let each = || ranking.games.iter().map(|game| &game.best);
            let error = each().filter_map(|best| best.worth.score_std_error).fold(0.0, f64::max);
            let rounds = each().map(|best| best.rounds).max().unwrap_or(1);
            // Each of these is a multiple of what is done.
            let for_precision = (error / PRECISION).powi(2);
            let allowed = most_rounds.map_or(f64::INFINITY, |most| most as f64 / rounds as f64);
            let are_twins = |gap: &Gap| gap.score.std_error == 0.0;
            let is_settled = ranking.gaps.iter().all(|gap| gap.settled || are_twins(gap));
            if is_stopped || allowed <= 1.0 || is_settled && for_precision <= 1.0 {
                return Ok(ranking);
            }
            // The first stage knows too little of SCORE to plan the whole run by.
            let wanted = if for_precision > 1.0 { (for_precision * 1.02).min(16.0) } else { 1.5 };
            trials = (done as f64 * (wanted.min(allowed) - 1.0)).ceil() as u64;
        }
    }
}
