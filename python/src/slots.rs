//! A slot machine's sheet, ruin, simulation and tuning.

use oddsroom_slots::{Family, OddsError, ParSheet, Ruin, Simulation, SlotOptions, Tuned};
use pyo3::prelude::*;

use crate::arguments::Keywords;
use crate::bridge::{Answer, Raised, json, watched};

impl From<OddsError> for Raised {
    fn from(error: OddsError) -> Self {
        match error {
            OddsError::Input(error) => error.into(),
            OddsError::Stopped(stopped) => stopped.into(),
        }
    }
}

#[pyfunction]
pub fn slots_odds(py: Python, keywords: Keywords) -> Answer {
    let setup = keywords.options::<SlotOptions>()?.setup()?;
    watched(py, |watch| json(&ParSheet::new(setup.machine(), watch)?))
}

#[pyfunction]
pub fn slots_ruin(py: Python, keywords: Keywords) -> Answer {
    let options: SlotOptions = keywords.options()?;
    let setup = options.setup()?;
    let bankroll = options.bankroll(&setup)?;
    watched(py, |watch| json(&Ruin::new(&ParSheet::new(setup.machine(), watch)?, bankroll, watch)?))
}

#[pyfunction]
pub fn slots_experiment(keywords: Keywords) -> Answer {
    json(&Simulation::new(keywords.options::<SlotOptions>()?.setup()?.machine().clone()))
}

/// Each variant's report, with the text of its machine file.
#[pyfunction]
pub fn slots_tune(py: Python, keywords: Keywords) -> Answer<Vec<(String, String)>> {
    let options: SlotOptions = keywords.options()?;
    let (briefs, setup) = (options.briefs()?, options.setup()?);
    let each = |tuned: &Tuned| json(tuned).map(|report| (report, tuned.machine.to_string()));
    watched(py, |watch| {
        Family::new(setup.machine(), briefs, watch)?.variants.iter().map(each).collect()
    })
}
