//! Running and merging the experiments of any game.

use std::num::NonZero;
use std::path::PathBuf;

use oddsroom_core::{Experiment, Watch};
use oddsroom_host::{Part, Shard, Shards, Simulation, read_file};
use oddsroom_input::{InputError, parse_count, quote};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::bridge::{Answer, json, watched};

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

/// A shard, or where it is.
#[derive(FromPyObject)]
pub enum Source {
    #[pyo3(annotation = "bytes")]
    Contents(PyBackedBytes),
    #[pyo3(annotation = "str | PathLike")]
    Path(PathBuf),
}

#[pyfunction]
pub fn merge(py: Python, shards: Vec<Source>) -> Answer {
    py.detach(|| {
        let read = |(place, source): (usize, &Source)| {
            Ok(match source {
                Source::Contents(bytes) => (format!("item {place}"), Shard::read(bytes)?),
                Source::Path(path) => (path.display().to_string(), read_file(path, Shard::read)?),
            })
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
