//! The card counter's simulator: what a game is worth, how to bet it, and what that risks.
//!
//! With an endless bank the size of a bet changes no card and no play. A simulation therefore
//! bets one unit throughout and tallies the results by the count before the deal. Any ramp is
//! priced from that one tally, and so is the search for the best.
//!
//! ```
//! use oddsroom_blackjack::sim::{Conditions, Sim};
//! use oddsroom_core::{Dice, Experiment};
//!
//! let mut conditions = Conditions::default();
//! conditions.plan.ramp = Some("1:2 2:4 3:8 4:12".parse()?);
//! let sim = Sim::new(conditions)?;
//! let report = sim.report(&sim.prepare()(100_000, Dice::new(1))?);
//! assert_eq!(report.rounds, 100_000);
//! assert!((report.worth.average_bet - 2.08).abs() < 0.2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best_ramp;
mod conditions;
mod decisions;
mod dice;
mod engine;
mod kernel;
mod plain;
mod report;
mod risk;
mod shoes;
mod slots;
mod words;
mod worth;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use oddsroom_core::{Dice, Experiment, Game, Moments, Overflow};
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

pub use best_ramp::{BestRamp, Limits, OwnRamp, RampStep};
pub use conditions::Conditions;
pub use report::{AtCount, Described, SimReport};
pub use risk::{Funds, Risk};
pub use words::Fact;
pub use worth::Worth;

use crate::table::Table;
use engine::{Engine, Sums};
use slots::{COUNTS, count_at};

/// By the count before the deal, what a bet of one unit won, in tenths.
type Results = BTreeMap<i32, Moments>;

/// Shoes that are dealt side by side. It is the same on every CPU, and so are the results.
const LANES: usize = 64;

/// One number for each shoe.
type Lanes<T> = [T; LANES];

/// The lanes whose bit is set, in order.
#[inline(always)]
fn lanes_in(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lane as usize)
    })
}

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
        move |rounds, dice| Ok(engine.play(rounds, dice))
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
