//! Many blackjack tables, stepped in one call.

use oddsroom_core::Dice;
use oddsroom_input::InputError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::Round;
use crate::bridge::Answer;

/// For NumPy: a row of bytes for each table (observation, mask, ended), and the rewards.
type Arrays<'py> = (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>);

/// Tables that each deal again on the step after their round ends.
#[pyclass(module = "oddsroom._native")]
pub struct Rounds {
    tables: Vec<(Round, bool)>,
}

#[pymethods]
impl Rounds {
    /// A fresh table like `model` for each seed.
    #[new]
    fn new(model: &Round, seeds: Vec<u64>) -> Self {
        let table = |seed| (model.with_dice(Dice::new(seed)), true);
        Self { tables: seeds.into_iter().map(table).collect() }
    }

    fn deal<'py>(&mut self, py: Python<'py>) -> Answer<Arrays<'py>> {
        self.tables.iter_mut().for_each(|(_, ended)| *ended = true);
        self.step(py, &vec![0; self.tables.len()])
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> Answer<Arrays<'py>> {
        if actions.len() != self.tables.len() {
            Err(InputError::new(format!(
                "give {} actions, one for each table",
                self.tables.len()
            )))?;
        }
        let (mut rows, mut rewards) = (Vec::new(), Vec::new());
        py.detach(|| {
            for ((round, ended), &action) in self.tables.iter_mut().zip(actions) {
                let result = if *ended {
                    round.deal();
                    None
                } else {
                    round.act(action.into())
                };
                *ended = result.is_some();
                rows.extend(round.observation().map(i8::cast_unsigned));
                rows.extend(round.mask().map(u8::from));
                rows.push(u8::from(*ended));
                rewards.extend(result.unwrap_or(0.0).to_ne_bytes());
            }
        });
        Ok((PyByteArray::new(py, &rows), PyByteArray::new(py, &rewards)))
    }
}
