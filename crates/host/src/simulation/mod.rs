//! Runs any [`Experiment`] on threads, whole or as one shard of many.

mod shard;

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use oddsroom_core::{Experiment, Overflow, Tally, Watch};
use rayon::prelude::*;
use serde::Serialize;

pub use shard::{Part, Shard, Shards};

use crate::seed::Stream;
use crate::{Error, Result};

/// More threads than any machine has cores.
const MAX_THREADS: usize = 1024;

/// How much of an experiment to run. Only `trials` and `seed` bear on the result.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    trials: u64,
    seed: u64,
    threads: Option<NonZero<usize>>,
}

/// An experiment's report with what it takes to repeat it. In JSON it is one flat object.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Simulated<R> {
    /// The figures.
    #[serde(flatten)]
    pub report: R,
    /// The seed that gave them.
    pub seed: u64,
    /// Whether the run was stopped early, so that the figures rest on fewer trials.
    pub partial: bool,
}

impl<R> Simulated<R> {
    /// The same run, with other figures drawn from its report.
    pub fn map<T>(self, derive: impl FnOnce(R) -> T) -> Simulated<T> {
        Simulated { report: derive(self.report), seed: self.seed, partial: self.partial }
    }
}

impl Simulation {
    /// So many trials, on every core.
    pub fn new(trials: u64, seed: u64) -> Self {
        Self { trials, seed, threads: None }
    }

    /// Uses so many threads, or every core for `None`.
    pub fn threads(self, threads: Option<NonZero<usize>>) -> Self {
        Self { threads, ..self }
    }

    /// Runs all the trials, or those that are done when `watch` asks for a stop.
    pub fn run<E: Experiment>(&self, experiment: &E, watch: Watch) -> Result<Simulated<E::Report>> {
        let (tally, partial) = self.tally(experiment, Part::WHOLE, watch)?;
        Ok(Simulated { report: experiment.report(&tally), seed: self.seed, partial })
    }

    /// Runs one part of the trials. A part that is stopped is of no use, and is an error.
    pub fn run_shard<E: Experiment>(
        &self,
        experiment: &E,
        part: Part,
        watch: Watch,
    ) -> Result<Shard> {
        match self.tally(experiment, part, watch)? {
            (tally, false) => Ok(Shard::new(self, experiment, part, &tally)),
            (_, true) => Err(oddsroom_core::Stopped.into()),
        }
    }

    /// The sum of a part's chunks, and whether any was left out.
    fn tally<E: Experiment>(
        &self,
        experiment: &E,
        part: Part,
        watch: Watch,
    ) -> Result<(E::Tally, bool)> {
        let size = experiment.chunk_size();
        let chunks = part.of(self.trials.div_ceil(size));
        let wanted = chunks.end - chunks.start;
        let play = experiment.prepare();
        // Threads take the next chunk as they come free, so a slow core holds nobody up.
        let (next, done) = (AtomicU64::new(chunks.start), AtomicU64::new(0));
        let halt = AtomicBool::new(false);
        let work = |_| {
            let mut tally = E::Tally::default();
            while !halt.load(Relaxed) {
                let chunk = next.fetch_add(1, Relaxed);
                if chunk >= chunks.end {
                    break;
                }
                let trials = size.min(self.trials - chunk * size);
                play(trials, Stream::Chunk.dice(self.seed, chunk))
                    .and_then(|more| tally.add(more))
                    .inspect_err(|_| halt.store(true, Relaxed))?;
                let share = (done.fetch_add(1, Relaxed) + 1) as f64 / wanted as f64;
                halt.fetch_or(watch(share).is_err(), Relaxed);
            }
            Ok::<_, Overflow>(tally)
        };
        let add = |mut sum: E::Tally, more| sum.add(more).map(|()| sum);
        let pool = self.pool()?;
        let workers = (0..pool.current_num_threads()).into_par_iter().with_max_len(1);
        let tally = pool.install(|| workers.map(work).try_reduce(E::Tally::default, add))?;
        Ok((tally, done.into_inner() < wanted))
    }

    fn pool(&self) -> Result<rayon::ThreadPool> {
        let threads = self.threads.map_or(0, |threads| threads.get().min(MAX_THREADS));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(std::io::Error::other).map_err(Error::system("start the threads"))
    }
}
