//! Hunt the Wumpus's maps and simulations.

use oddsroom_input::InputError;
use oddsroom_wumpus::{CaveMaze, Setup, Simulation};
use pyo3::prelude::*;

use crate::bridge::{Answer, json};
use crate::source::Source;

fn load(source: &Source) -> Result<CaveMaze, InputError> {
    source.word().map_or_else(|| source.read(CaveMaze::read), CaveMaze::built_in)
}

pub fn setup(caves: Option<Source>, rules: &str, fair: bool) -> Result<Setup, InputError> {
    let rules = rules.parse()?;
    let setup = match caves {
        Some(caves) => Setup::new(rules, load(&caves)?)?,
        None => Setup::standard(rules),
    };
    setup.with_fair(fair)
}

#[pyfunction]
pub fn wumpus_check(py: Python, caves: Source) -> Answer {
    py.detach(|| json(&load(&caves)?.check()))
}

#[pyfunction]
pub fn wumpus_experiment(caves: Option<Source>, rules: &str, fair: bool, strategy: &str) -> Answer {
    json(&Simulation::new(setup(caves, rules, fair)?, strategy.parse()?))
}
