//! Running and merging the experiments of any game.

use std::num::NonZero;

use oddsroom_core::{Experiment, Watch};
use oddsroom_host::{Part, Shard, Shards, Simulation};
use oddsroom_input::{InputError, parse_count, quote};
use pyo3::prelude::*;

use crate::bridge::{Answer, json, watched};
use crate::source::Source;

/// One game's experiment, behind functions that take and give JSON.
struct Kind {
    game: &'static str,
    run: fn(&str, Simulation, Option<Part>, Watch) -> Answer,
    merge: fn(&Shards) -> Answer,
}

const KINDS: [Kind; 3] = [
    Kind::of::<oddsroom_slots::Simulation>(),
    Kind::of::<oddsroom_blackjack::sim::Sim>(),
    Kind::of::<oddsroom_wumpus::Simulation>(),
];

impl Kind {
    const fn of<E: Experiment>() -> Self {
        Self {
            game: E::GAME,
            run: |experiment, simulation, part, watch| {
                let experiment: E = serde_json::from_str(experiment).map_err(InputError::new)?;
                match part {
                    Some(part) => json(&simulation.run_shard(&experiment, part, watch)?),
                    None => json(&simulation.run(&experiment, watch)?),
                }
            },
            merge: |shards| json(&shards.merge::<E>()?),
        }
    }

    fn named(game: &str) -> Result<&'static Self, InputError> {
        let kind = KINDS.iter().find(|kind| kind.game == game);
        kind.ok_or_else(|| InputError::new(format!("{} has no simulation", quote(game))))
    }
}

#[pyfunction]
pub fn simulate(
    py: Python,
    game: &str,
    experiment: &str,
    trials: u64,
    seed: u64,
    threads: Option<NonZero<usize>>,
    shard: Option<&str>,
) -> Answer {
    let (kind, part) = (Kind::named(game)?, shard.map(str::parse).transpose()?);
    let simulation = Simulation::new(trials, seed).threads(threads);
    watched(py, |watch| (kind.run)(experiment, simulation, part, watch))
}

#[pyfunction]
pub fn merge(py: Python, shards: Vec<Source>) -> Answer {
    py.detach(|| {
        let read = |(place, source): (usize, &Source)| {
            Ok((source.name(&format!("item {place}")), source.read(Shard::read)?))
        };
        let shards = Shards::gather(shards.iter().enumerate().map(read).collect::<Answer<_>>()?)?;
        (Kind::named(shards.game())?.merge)(&shards)
    })
}

#[pyfunction]
pub fn count(text: &str) -> Answer<u64> {
    Ok(parse_count(text)?)
}

#[pyfunction]
pub fn fresh_seed() -> u64 {
    oddsroom_host::fresh_seed()
}
