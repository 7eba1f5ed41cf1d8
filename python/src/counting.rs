//! The card counter's workbench.

use std::num::NonZero;
use std::time::Instant;

use oddsroom_blackjack::sim::SimOptions;
use oddsroom_core::Stopped;
use oddsroom_host::{Error, Simulation};
use pyo3::prelude::*;

use crate::arguments::Keywords;
use crate::bridge::{Answer, json, watched};

#[pyfunction]
pub fn blackjack_indices(py: Python, keywords: Keywords) -> Answer {
    let derivation = keywords.options::<SimOptions>()?.indices()?;
    watched(py, |watch| json(&derivation.run(watch)?))
}

#[pyfunction]
pub fn blackjack_experiment(keywords: Keywords) -> Answer {
    json(&keywords.options::<SimOptions>()?.sim()?)
}

#[pyfunction]
pub fn blackjack_ramp(
    py: Python,
    keywords: Keywords,
    seed: u64,
    threads: Option<NonZero<usize>>,
) -> Answer {
    let options: SimOptions = keywords.options()?;
    let (search, simulation) = (options.ramp()?, Simulation::new(options.rounds(), seed));
    watched(py, |watch| {
        let search = search.with_spots(options.spots())?;
        let result = simulation.threads(threads).run(search.sim(), watch)?;
        json(&result.map(|report| search.answer(&report)))
    })
}

#[pyfunction]
pub fn blackjack_compare(
    py: Python,
    keywords: Keywords,
    seed: u64,
    threads: Option<NonZero<usize>>,
) -> Answer {
    let (options, start) = (keywords.options::<SimOptions>()?, Instant::now());
    let (comparison, budget) = (options.comparison()?, options.budget()?);
    watched(py, |watch| {
        let contenders = comparison.prepare::<Error>(watch)?;
        let in_time =
            |done| watch(done).and(if start.elapsed() < budget { Ok(()) } else { Err(Stopped) });
        json(&contenders.rank(seed, &in_time, |shoes, trials, seed, watch| {
            let dealt = Simulation::new(trials, seed).threads(threads).run(shoes, watch);
            dealt.map(|dealt| (dealt.report, dealt.partial))
        })?)
    })
}
