//! A slot machine's sheet, ruin and simulation.

use std::sync::Arc;

use oddsroom_core::Credits;
use oddsroom_host::read_file;
use oddsroom_input::InputError;
use oddsroom_slots::{Bankroll, Machine, OddsError, ParSheet, Ruin, Setup, Simulation};
use pyo3::prelude::*;

use crate::bridge::{Answer, Raised, json, watched};
use crate::source::Source;

impl From<OddsError> for Raised {
    fn from(error: OddsError) -> Self {
        match error {
            OddsError::Input(error) => error.into(),
            OddsError::Stopped(stopped) => stopped.into(),
        }
    }
}

fn load(source: &Source) -> Result<Machine, InputError> {
    if let Some(name) = source.word() {
        return Machine::shipped(name);
    }
    let beside = |name: &str| {
        let path = source.path().map_or(name.into(), |path| path.with_file_name("").join(name));
        read_file(&path, |bytes| Ok(bytes.to_vec()))
    };
    Ok(source.read(|bytes| Machine::read(bytes, beside))?.machine)
}

#[pyfunction]
pub fn slots_odds(py: Python, machine: Source) -> Answer {
    watched(py, |watch| json(&ParSheet::new(&load(&machine)?, watch)?))
}

#[pyfunction]
pub fn slots_ruin(
    py: Python,
    machine: Source,
    credits: i64,
    bet: u64,
    spins: u64,
    goal: Option<i64>,
) -> Answer {
    watched(py, |watch| {
        let setup = Setup::new(load(&machine)?).with_credits(Credits::whole(credits))?;
        let bankroll =
            Bankroll { credits: setup.credits(), bet, spins, goal: goal.map(Credits::whole) };
        json(&Ruin::new(&ParSheet::new(setup.machine(), watch)?, bankroll, watch)?)
    })
}

#[pyfunction]
pub fn slots_experiment(machine: Source) -> Answer {
    json(&Simulation::new(Arc::new(load(&machine)?)))
}
