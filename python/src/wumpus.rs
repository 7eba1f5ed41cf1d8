//! Hunt the Wumpus's maps and simulations.

use oddsroom_wumpus::HuntOptions;
use pyo3::prelude::*;

use crate::arguments::Keywords;
use crate::bridge::{Answer, json};

#[pyfunction]
pub fn wumpus_check(py: Python, keywords: Keywords) -> Answer {
    py.detach(|| json(&keywords.options::<HuntOptions>()?.map()?.check()))
}

#[pyfunction]
pub fn wumpus_experiment(keywords: Keywords) -> Answer {
    json(&keywords.options::<HuntOptions>()?.simulation()?)
}
