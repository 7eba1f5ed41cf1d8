use serde::Serialize;

use crate::game::{Game, Step};
use crate::watch::Watch;

/// A game that can be told in one row, for marking a class's records.
pub trait Summarize: Game {
    /// What is gathered while a record is played again.
    type Notes;

    /// Nothing gathered yet.
    fn notes(setup: &Self::Setup) -> Self::Notes;

    /// Hears the opening or a move, with the game as that left it.
    fn note(&self, notes: &mut Self::Notes, step: &Step<Self>);

    /// The people's result so far. If `watch` asks for a stop, slow figures are left out.
    fn summary(&self, notes: Self::Notes, watch: Watch) -> Summary;
}

/// A result, beside what was to be expected.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Spins, rounds or moves played.
    pub rounds: u64,
    /// What the figures count, such as `credits won`.
    pub measure: &'static str,
    /// What was won.
    pub result: f64,
    /// The mean result of a game played so.
    pub expected: Option<f64>,
    /// The standard deviation of the result.
    pub sd: Option<f64>,
    /// The chances that a game played so ends below this result, and that it ends no higher.
    pub percentile: Option<[f64; 2]>,
    /// How many moves the coach would have made otherwise, in a game that has a coach.
    pub mistakes: Option<u64>,
    /// What they cost, in the measure's unit.
    pub mistake_cost: Option<f64>,
    /// The coach's last word, such as `bad luck`.
    pub verdict: Option<String>,
}

impl Summary {
    /// A result of which nothing else is known yet.
    pub fn new(rounds: u64, measure: &'static str, result: f64) -> Self {
        Self { rounds, measure, result, ..Self::default() }
    }
}
