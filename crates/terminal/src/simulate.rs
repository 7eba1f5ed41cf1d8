//! What every `sim` shares: its flags, its shards, and how its result is printed.

use std::num::NonZero;
use std::time::Instant;

use clap::Args;
use oddsroom_core::Experiment;
use oddsroom_core::document::ToDocument;
use oddsroom_host::{Part, Result, Simulated, Simulation, fresh_seed};

use crate::context::Context;
use crate::output::Output;
use crate::show::{note, print_json, watched};

/// The flags of any command that runs an experiment.
#[derive(Args, Clone, Copy)]
pub(crate) struct RunFlags {
    /// Make the result repeatable [default: a fresh seed, which is reported]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many threads to use; the result does not depend on it [default: every core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZero<usize>>,
}

impl RunFlags {
    /// Runs the trials under a progress bar. Ctrl-C gives the result so far.
    pub fn run<E: Experiment>(self, experiment: &E, trials: u64) -> Result<Simulated<E::Report>> {
        timed(|| watched(|watch| self.simulation(trials).run(experiment, watch)))
    }

    fn simulation(self, trials: u64) -> Simulation {
        Simulation::new(trials, self.seed.unwrap_or_else(fresh_seed)).threads(self.threads)
    }
}

/// The flags of a `sim`, beside its game's own.
#[derive(Args, Clone)]
pub(crate) struct SimFlags {
    #[command(flatten)]
    pub run: RunFlags,
    /// Run only part I of N, and print it as JSON for `oddsroom merge`
    #[arg(long, value_name = "I/N", requires = "seed", conflicts_with_all = ["csv", "html"])]
    pub shard: Option<Part>,
    #[command(flatten)]
    pub output: Output,
}

impl SimFlags {
    /// Runs the trials, or one shard of them, and prints the result.
    pub fn simulate<E>(&self, experiment: &E, trials: u64, context: &Context) -> Result<()>
    where
        E: Experiment<Report: ToDocument>,
    {
        let Some(part) = self.shard else {
            return self.output.print(&self.run.run(experiment, trials)?, context);
        };
        let simulation = self.run.simulation(trials);
        let shard = timed(|| watched(|watch| simulation.run_shard(experiment, part, watch)))?;
        print_json(&shard)
    }
}

pub(crate) fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let start = Instant::now();
    work().inspect(|_| note(format!("Took {:.2} s.", start.elapsed().as_secs_f64())))
}
