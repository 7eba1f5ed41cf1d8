//! Playing a machine many times, free spins and all.

mod drum;
mod kernel;
mod rounds;

use std::sync::Arc;

use num_rational::BigRational;
use oddsroom_core::{Dice, Estimate, Experiment, Game, Moments, Overflow, Tally, Total};
use serde::{Deserialize, Serialize};

pub(crate) use self::kernel::Kernel;
use self::rounds::Rounds;
use crate::odds::{Prices, as_text, to_f64};
use crate::{Machine, Slot};

/// Rounds on one machine at bet 1. A trial is a paid spin with its free spins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Simulation {
    machine: Arc<Machine>,
}

/// What some rounds came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpinTally {
    paid: Moments,
    hits: Total,
    triggers: Total,
    free_spins: Total,
}

/// A simulation's figures, beside the exact return.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulated {
    /// The machine's name.
    pub machine: String,
    /// The paid spins.
    pub spins: u64,
    /// The mean pay of a round, in stakes.
    pub rtp: f64,
    /// Its standard error.
    pub std_error: f64,
    /// The exact return.
    pub exact_rtp: f64,
    /// The same as a reduced fraction.
    #[serde(serialize_with = "as_text")]
    pub exact_fraction: BigRational,
    /// The share of paid spins that paid anything or awarded free spins.
    pub hit_frequency: f64,
    /// Its standard error.
    pub hit_frequency_std_error: f64,
    /// The sample variance of a round's pay, in stakes squared.
    pub variance: f64,
    /// The paid spins that awarded free spins.
    pub triggers: u64,
    /// The free spins played.
    pub free_spins: u64,
}

impl Simulation {
    /// A simulation of this machine.
    pub fn new(machine: impl Into<Arc<Machine>>) -> Self {
        Self { machine: machine.into() }
    }
}

impl Experiment for Simulation {
    const GAME: &'static str = Slot::NAME;

    type Tally = SpinTally;
    type Report = Simulated;

    fn chunk_size(&self) -> u64 {
        let prices = Prices::new(&self.machine);
        let spins = 1.0 + to_f64(&(&prices.paid.awarded * prices.free.chain_length()));
        (1 << 21) / (spins as u64).next_power_of_two()
    }

    fn prepare(&self) -> impl Fn(u64, Dice) -> Result<SpinTally, Overflow> + Sync {
        let rounds = Rounds::new(&self.machine);
        move |count, dice| rounds.play(count, dice)
    }

    fn report(&self, tally: &SpinTally) -> Simulated {
        let (cost, spins) = (self.machine.cost() as f64, tally.paid.count.0 as u64);
        let (mean, exact) = (tally.paid.mean(), self.machine.exact_rtp());
        let hits = Estimate::share(tally.hits.0 as u64, spins);
        Simulated {
            machine: self.machine.name().to_owned(),
            spins,
            rtp: mean.value / cost,
            std_error: mean.std_error / cost,
            exact_rtp: to_f64(&exact),
            exact_fraction: exact,
            hit_frequency: hits.value,
            hit_frequency_std_error: hits.std_error,
            variance: tally.paid.variance() / (cost * cost),
            triggers: tally.triggers.0 as u64,
            free_spins: tally.free_spins.0 as u64,
        }
    }
}

impl Simulated {
    /// The return with its standard error.
    pub fn estimate(&self) -> Estimate {
        Estimate { value: self.rtp, std_error: self.std_error }
    }

    /// How many standard errors the return is above the exact one.
    pub fn errors_off(&self) -> f64 {
        (self.rtp - self.exact_rtp) / self.std_error
    }
}

impl Tally for SpinTally {
    fn add(&mut self, other: Self) -> Result<(), Overflow> {
        self.paid.add(other.paid)?;
        self.hits.add(other.hits)?;
        self.triggers.add(other.triggers)?;
        self.free_spins.add(other.free_spins)
    }
}
