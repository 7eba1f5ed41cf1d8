//! Hunt the Wumpus's maps and simulations.

use oddsroom_input::{Arguments, InputError};
use oddsroom_wumpus::{HuntOptions, Setup};
use pyo3::prelude::*;

use crate::arguments::Keywords;
use crate::bridge::{Answer, json};
use crate::source::Source;

#[pyfunction]
pub fn wumpus_check(py: Python, keywords: Keywords) -> Answer {
    py.detach(|| json(&keywords.options::<HuntOptions>()?.map()?.check()))
}

#[pyfunction]
pub fn wumpus_experiment(keywords: Keywords) -> Answer {
    json(&keywords.options::<HuntOptions>()?.simulation()?)
}

pub fn setup(caves: Option<Source>, rules: &str, fair: bool) -> Result<Setup, InputError> {
    let mut arguments = Arguments::new(std::sync::Arc::new(oddsroom_host::Disk::default()), drop);
    arguments.push("rules", rules);
    arguments.push("fair", fair);
    match caves {
        Some(Source::Contents(bytes)) => arguments.push_file("caves", "caves", &bytes),
        Some(Source::Path(path)) => arguments.push_path("caves", &path),
        None => {}
    }
    arguments.options::<HuntOptions>()?.setup()
}
