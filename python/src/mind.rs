//! The mind reader's scores and reports, and predictors written in Python.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use oddsroom_core::Stopped;
use oddsroom_mindreader::{
    GuessRound, Method, MindOptions, Past, Predictor, RandomnessReport, Scoring,
};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::Keywords;
use crate::bridge::{Answer, json, watched};

/// Contents are named by their place, since their people may have no other name.
fn options(files: Vec<Bound<PyAny>>, keywords: &Keywords) -> Answer<MindOptions> {
    let mut arguments = keywords.arguments().clone();
    for (file, place) in files.iter().zip(1..) {
        match file.cast::<PyBytes>() {
            Ok(bytes) => arguments.push_file("files", &format!("input {place}"), bytes.as_bytes()),
            Err(_) => arguments.push_path("files", &file.extract::<PathBuf>()?),
        }
    }
    Ok(arguments.options()?)
}

#[pyfunction]
pub fn mind_predictors() -> Answer {
    json(&Method::all())
}

#[pyfunction]
pub fn mind_report(py: Python, files: Vec<Bound<PyAny>>, keywords: Keywords) -> Answer {
    let options = options(files, &keywords)?;
    let (people, model) = (py.detach(|| options.people())?, options.model()?);
    watched(py, |watch| json(&RandomnessReport::of(&people, &model, watch)?))
}

/// Ranks built-in predictors, by name, and the user's own, each a name and its maker.
#[pyfunction]
pub fn mind_score(
    py: Python,
    files: Vec<Bound<PyAny>>,
    keywords: Keywords,
    own: Vec<(String, Bound<PyAny>)>,
    seed: u64,
) -> Answer {
    let options = options(files, &keywords)?;
    let methods =
        if keywords.arguments().has("predictor") { options.methods()? } else { Vec::new() };
    let people = py.detach(|| options.people())?;
    let scoring = options.scoring(&people, seed)?;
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

    fn learn(&mut self, _: &Past, GuessRound { guess, choice }: GuessRound) {
        if let Some(object) = &self.object {
            let round = (guess.to_string(), choice.to_string());
            self.fault.guard(|py| object.call_method1(py, "learn", round));
        }
    }
}
