//! Many blackjack tables, stepped in one call.

use oddsroom_input::InputError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::table::BlackjackTable;
use crate::bridge::Answer;

/// For NumPy: a row of 16-bit numbers for each table (observation, mask, ended, cut short), and
/// the rewards.
type Arrays<'py> = (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>);

/// A table, with the steps of its episode unless that is over.
type Episode = (BlackjackTable, Option<u64>);

/// Tables that each deal again on the step after their episode ends.
#[pyclass(module = "oddsroom._native")]
pub struct BlackjackTables {
    episodes: Vec<Episode>,
    max_steps: Option<u64>,
}

#[pymethods]
impl BlackjackTables {
    #[new]
    fn new(episodes: Vec<Episode>, max_steps: Option<u64>) -> Self {
        Self { episodes, max_steps }
    }

    /// Deals at the `chosen` tables, from a full shoe at those that have a seed.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        chosen: Vec<bool>,
        seeds: Vec<Option<u64>>,
    ) -> Arrays<'py> {
        self.each(py, |place, (table, steps)| {
            if chosen.get(place) == Some(&true) {
                seeds.get(place).copied().flatten().into_iter().for_each(|seed| table.seed(seed));
                table.deal();
                *steps = Some(0);
            }
            (None, false)
        })
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> Answer<Arrays<'py>> {
        let (tables, max_steps) = (self.episodes.len(), self.max_steps);
        if actions.len() != tables {
            Err(InputError::new(format!("give {tables} actions, one for each table")))?;
        }
        Ok(self.each(py, |place, (table, steps)| {
            let Some(taken) = steps.map(|steps| steps + 1) else {
                table.deal();
                *steps = Some(0);
                return (None, false);
            };
            let (result, is_cut_short) =
                (table.act(actions[place].into()), Some(taken) == max_steps);
            *steps = Some(taken).filter(|_| result.is_none() && !is_cut_short);
            (result, is_cut_short)
        }))
    }

    fn masks(&self) -> Vec<Vec<bool>> {
        self.episodes.iter().map(|(table, _)| table.mask().to_vec()).collect()
    }

    fn render(&self) -> Vec<String> {
        self.episodes.iter().map(|(table, _)| table.render()).collect()
    }

    fn __getnewargs__(&self) -> (Vec<Episode>, Option<u64>) {
        (self.episodes.clone(), self.max_steps)
    }
}

impl BlackjackTables {
    /// Does something at each table, which gives any result and whether the episode was cut short.
    fn each<'py>(
        &mut self,
        py: Python<'py>,
        work: impl Fn(usize, &mut Episode) -> (Option<f64>, bool) + Send,
    ) -> Arrays<'py> {
        let (rows, rewards) = py.detach(move || {
            let (mut rows, mut rewards) = (Vec::new(), Vec::new());
            for (place, episode) in self.episodes.iter_mut().enumerate() {
                let (result, is_cut_short) = work(place, episode);
                rows.extend(episode.0.observation().map(i16::to_ne_bytes));
                rows.extend(episode.0.mask().map(|on| i16::from(on).to_ne_bytes()));
                rows.extend([result.is_some(), is_cut_short].map(|on| i16::from(on).to_ne_bytes()));
                rewards.extend(result.unwrap_or(0.0).to_ne_bytes());
            }
            (rows, rewards)
        });
        (PyByteArray::new(py, rows.as_flattened()), PyByteArray::new(py, &rewards))
    }
}
