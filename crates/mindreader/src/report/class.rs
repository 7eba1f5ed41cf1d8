use oddsroom_core::{Stopped, Watch};
use serde::Serialize;

use super::{Findings, words};
use crate::{Model, Sequence};

/// Tests of randomness on one sequence or a whole class.
///
/// ```
/// use oddsroom_core::UNWATCHED;
/// use oddsroom_mindreader::{Model, RandomnessReport, Sequence};
///
/// let people = Sequence::read(b"1001101011", "example")?;
/// let findings = &RandomnessReport::of(&people, Model::shipped(), UNWATCHED)?.sequences[0];
/// assert_eq!((findings.runs, format!("{:.6}", findings.runs_p)), (7, "0.147232".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RandomnessReport {
    /// The findings, in the order of the input.
    pub sequences: Vec<Findings>,
}

impl RandomnessReport {
    /// Tests each sequence, and plays it to `crowd` with this model.
    pub fn of(people: &[Sequence], model: &Model, watch: Watch) -> Result<Self, Stopped> {
        let findings = |(done, person): (usize, _)| {
            Findings::of(person, model, &|part| watch((done as f64 + part) / people.len() as f64))
                .map(words::added)
        };
        Ok(Self { sequences: people.iter().enumerate().map(findings).collect::<Result<_, _>>()? })
    }

    /// The findings from the most human to the most like a coin, then those too short to judge.
    pub fn most_human_first(&self) -> Vec<&Findings> {
        let mut order: Vec<&Findings> = self.sequences.iter().collect();
        order.sort_by(|a, b| {
            b.verdict.cmp(&a.verdict).then(b.crowd.evidence.total_cmp(&a.crowd.evidence))
        });
        order
    }
}
