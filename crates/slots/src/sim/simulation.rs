use std::sync::Arc;

use num_rational::BigRational;
use oddsroom_core::{Dice, Estimate, Experiment, Game, Overflow};
use serde::{Deserialize, Serialize};

use super::rounds::{Rounds, SpinTally};
use crate::game::Slot;
use crate::kernel::{Kernel, Kernels};
use crate::machine::Machine;
use crate::odds::{as_optional_text, to_f64, trigger};
use crate::round::{Observer, Round};
use crate::rules::{Cells, Column, Rules};

/// The steps in a chunk of rounds that the kernel cannot play.
const CHUNK_STEPS: u64 = 1 << 23;

/// Rounds on one machine at bet 1. A trial is a paid spin with its free spins.
///
/// ```
/// use oddsroom_core::{Dice, Experiment};
/// use oddsroom_slots::{Machine, Simulation};
///
/// let simulation = Simulation::new(Machine::shipped("lucky7-95")?);
/// let tally = simulation.prepare()(100_000, Dice::new(1))?;
/// assert!(simulation.report(&tally).errors_off().abs() < 4.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Simulation {
    machine: Arc<Machine>,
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
    /// The exact return, or NaN (null in JSON) if none is [known](Machine::known_rtp).
    pub exact_rtp: f64,
    /// The same as a reduced fraction, or 0 if none is known.
    #[deprecated = "use `known_fraction`, which is `None` if no exact return is known"]
    #[serde(skip)]
    pub exact_fraction: BigRational,
    /// The same as a reduced fraction.
    #[serde(rename = "exact_fraction", serialize_with = "as_optional_text")]
    pub known_fraction: Option<BigRational>,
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
        let machine = &*self.machine;
        if Kernels::suit(machine) {
            let [(_, awarded), (_, more)] = machine.rules.each_ref().map(trigger);
            let spins = 1.0 + to_f64(&(awarded / (BigRational::from_integer(1.into()) - more)));
            let slowness = Kernel::slowness(&machine.rules[0]) as u64;
            return ((1 << 21) / (spins as u64).next_power_of_two() / slowness).max(1);
        }
        // A few rounds with fixed dice tell what a round takes.
        let (mut dice, mut windows, mut rounds) = (Dice::new(0), Windows(0), 0);
        let steps = machine.rules.iter().map(Rules::window_steps).max().unwrap_or(1);
        while windows.0 * steps < CHUNK_STEPS / 64 {
            let mut round = Round::new(machine);
            while round.phase().is_some() && windows.0 * steps < CHUNK_STEPS {
                round.spin(&mut dice, &mut windows);
            }
            rounds += 1;
        }
        (rounds * CHUNK_STEPS / (windows.0 * steps)).next_power_of_two()
    }

    fn prepare(&self) -> impl Fn(u64, Dice) -> Result<SpinTally, Overflow> + Sync {
        let rounds = Rounds::new(&self.machine);
        move |count, dice| rounds.play(count, dice)
    }

    fn report(&self, tally: &SpinTally) -> Simulated {
        let (cost, spins) = (self.machine.money.stake as f64, tally.paid.count.0 as u64);
        let (mean, exact) = (tally.paid.mean(), self.machine.known_rtp());
        let hits = Estimate::share(tally.hits.0 as u64, spins);
        #[allow(deprecated)]
        Simulated {
            machine: self.machine.name().to_owned(),
            spins,
            rtp: mean.value / cost,
            std_error: mean.std_error / cost,
            exact_rtp: exact.as_ref().map_or(f64::NAN, to_f64),
            exact_fraction: exact.clone().unwrap_or_default(),
            known_fraction: exact,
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

/// Counts the windows of the spins that it hears of.
struct Windows(u64);

impl Observer for Windows {
    fn window(&mut self, _: &[Column], _: Cells) {
        self.0 += 1;
    }
}
