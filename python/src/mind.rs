//! The mind reader's scores and reports, and predictors written in Python.

use std::sync::{Arc, OnceLock};

use oddsroom_core::Stopped;
use oddsroom_input::InputError;
use oddsroom_mindreader::{Method, Model, Past, Predictor, Report, Round, Scoring, Sequence};
use pyo3::prelude::*;

use crate::bridge::{Answer, json, watched};
use crate::source::Source;

fn people(sources: &[Source]) -> Result<Vec<Sequence>, InputError> {
    let mut people = Vec::new();
    for (source, place) in sources.iter().zip(1..) {
        let name = source.path().map_or(format!("input {place}"), |it| it.display().to_string());
        people.extend(source.read(|bytes| Sequence::read(bytes, &name))?);
    }
    if people.is_empty() { Err(InputError::new("there are no choices here")) } else { Ok(people) }
}

fn model_or_shipped(source: Option<Source>) -> Result<Model, InputError> {
    source.map_or_else(|| Ok(Model::shipped().clone()), |source| source.read(Model::read))
}

#[pyfunction]
pub fn mind_predictors() -> Answer {
    json(&Method::all())
}

#[pyfunction]
pub fn mind_report(py: Python, files: Vec<Source>, model: Option<Source>) -> Answer {
    watched(py, |watch| json(&Report::of(&people(&files)?, &model_or_shipped(model)?, watch)?))
}

/// Ranks built-in predictors, by name, and the user's own, each a name and its maker.
#[pyfunction]
pub fn mind_score(
    py: Python,
    files: Vec<Source>,
    names: Vec<String>,
    own: Vec<(String, Bound<PyAny>)>,
    size: usize,
    model: Option<Source>,
    seed: u64,
) -> Answer {
    let methods = if names.is_empty() { Vec::new() } else { Method::chosen(&names)? };
    let people = py.detach(|| people(&files))?;
    let scoring =
        Scoring::new(&people, seed).with_model(model_or_shipped(model)?).with_size(size)?;
    let mut entries = Vec::new();
    for (name, make) in own {
        entries.push((name, accuracies(&scoring, &make)?));
    }
    entries.extend(watched(py, |watch| Ok(scoring.methods(&methods, watch)?))?);
    json(&scoring.rank(entries))
}

fn accuracies(scoring: &Scoring, make: &Bound<PyAny>) -> Answer<Vec<f64>> {
    let fault = Fault::default();
    let build =
        || Foreign { object: fault.guard(|_| Ok(make.call0()?.unbind())), fault: fault.clone() };
    let scored = scoring.predictor(build, &|_| fault.0.get().map_or(Ok(()), |_| Err(Stopped)));
    match fault.0.get() {
        Some(error) => Err(error.clone_ref(make.py()).into()),
        None => Ok(scored?),
    }
}

/// The first exception of a predictor, whose methods cannot fail. It waits here for the watch.
#[derive(Clone, Default)]
struct Fault(Arc<OnceLock<PyErr>>);

impl Fault {
    fn guard<T>(&self, call: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
        if self.0.get().is_some() {
            return None;
        }
        Python::attach(call).map_err(|error| self.0.set(error)).ok()
    }
}

/// A Python object with `predict()` and `learn(guess, choice)`.
struct Foreign {
    object: Option<Py<PyAny>>,
    fault: Fault,
}

impl Predictor for Foreign {
    fn predict(&self, _: &Past) -> f64 {
        let ask = |object: &Py<PyAny>| {
            self.fault.guard(|py| object.call_method0(py, "predict")?.extract(py))
        };
        self.object.as_ref().and_then(ask).unwrap_or(0.5)
    }

    fn learn(&mut self, _: &Past, Round { guess, choice }: Round) {
        if let Some(object) = &self.object {
            let round = (guess.to_string(), choice.to_string());
            self.fault.guard(|py| object.call_method1(py, "learn", round));
        }
    }
}
