//! Several games on the same shoes, so that much of their luck is shared and cancels.

use std::collections::BTreeMap;

use oddsroom_core::{Dice, Experiment, Overflow};
use serde::{Deserialize, Serialize};

use crate::sim::engine::{Engine, Run, Shoes};
use crate::sim::experiment::Sim;
use crate::sim::tally::Results;

/// The shoes are tallied in so many equal groups, whose scatter gives the error of a difference.
pub(super) const GROUPS: usize = 32;

/// Simulations that are dealt together. A trial is one set of shoes for each group.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SharedShoes(pub(super) Vec<Sim>);

/// What they left, by game and then by group.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ShoeTallies {
    pub(super) games: Vec<Vec<Results>>,
}

impl Experiment for SharedShoes {
    const GAME: &'static str = "blackjack comparison";

    type Tally = Vec<Vec<Results>>;
    type Report = ShoeTallies;

    fn chunk_size(&self) -> u64 {
        32u64.div_ceil(self.0.len().max(1) as u64)
    }

    fn prepare(&self) -> impl Fn(u64, Dice) -> Result<Self::Tally, Overflow> + Sync {
        let games: Vec<Engine> = self.0.iter().map(|sim| Engine::new(sim.conditions())).collect();
        move |trials, mut dice| {
            let decks = || self.0.iter().map(|sim| sim.conditions().rules.decks());
            let mut shoes = BTreeMap::new();
            for decks in decks() {
                shoes.entry(decks).or_insert_with(|| Shoes::new(decks, Dice::new(dice.word())));
            }
            let mut runs: Vec<Run> = games.iter().map(Run::new).collect();
            let mut tally = vec![Vec::new(); games.len()];
            for _ in 0..GROUPS {
                for _ in 0..trials {
                    for (size, shoes) in &mut shoes {
                        shoes.shuffle();
                        let players =
                            runs.iter_mut().zip(decks()).filter(|(_, decks)| decks == size);
                        players.for_each(|(run, _)| run.play(shoes));
                    }
                }
                tally
                    .iter_mut()
                    .zip(&mut runs)
                    .for_each(|(groups, run)| groups.push(run.take_results()));
            }
            Ok(tally)
        }
    }

    fn report(&self, tally: &Self::Tally) -> ShoeTallies {
        ShoeTallies { games: tally.clone() }
    }
}
