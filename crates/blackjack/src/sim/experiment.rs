use oddsroom_core::{Dice, Experiment, Game, Overflow};
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use super::conditions::Conditions;
use super::engine::{Engine, Run};
use super::report::SimReport;
use super::tally::Results;
use crate::table::Table;

/// A simulation whose conditions have been checked. A trial is one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Conditions", try_from = "Conditions")]
pub struct Sim(Conditions);

impl Sim {
    /// Checks the conditions.
    pub fn new(conditions: Conditions) -> Result<Self, InputError> {
        conditions.check().map(|()| Self(conditions))
    }

    /// What is simulated.
    pub fn conditions(&self) -> &Conditions {
        &self.0
    }
}

impl Experiment for Sim {
    const GAME: &'static str = Table::NAME;

    type Tally = Results;
    type Report = SimReport;

    fn chunk_size(&self) -> u64 {
        if self.0.seats() == 1 { 2_000_000 } else { 250_000 }
    }

    fn prepare(&self) -> impl Fn(u64, Dice) -> Result<Results, Overflow> + Sync {
        let engine = Engine::new(&self.0);
        move |rounds, dice| Ok(Run::new(&engine).rounds(rounds, dice))
    }

    fn report(&self, tally: &Results) -> SimReport {
        SimReport::new(&self.0, tally)
    }
}

impl From<Sim> for Conditions {
    fn from(sim: Sim) -> Self {
        sim.0
    }
}

impl TryFrom<Conditions> for Sim {
    type Error = InputError;
    fn try_from(conditions: Conditions) -> Result<Self, InputError> {
        Self::new(conditions)
    }
}
