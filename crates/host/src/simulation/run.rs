use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{panic, thread};

use oddsroom_core::{Dice, Experiment, Overflow, Tally, UNWATCHED, Watch};

use super::part::Part;
use super::result::Simulated;
use super::shard::Shard;
use crate::error::{Error, Result};
use crate::seed::DiceStream;

/// More threads than any machine has cores.
const MAX_THREADS: usize = 1024;
/// As many as can be held and merged at once.
const MAX_SHORT_SHARDS: u64 = 1000;

/// How much of an experiment to run. Only `trials` and `seed` bear on the result.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    trials: u64,
    seed: u64,
    threads: Option<NonZero<usize>>,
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
        let (tally, partial) = self.tally(experiment, &experiment.prepare(), Part::WHOLE, watch)?;
        Ok(Simulated { report: experiment.report(&tally), seed: self.seed, partial })
    }

    /// Runs one part of the trials. A part that is stopped is of no use, and is an error.
    pub fn run_shard<E: Experiment>(
        &self,
        experiment: &E,
        part: Part,
        watch: Watch,
    ) -> Result<Shard> {
        match self.tally(experiment, &experiment.prepare(), part, watch)? {
            (tally, false) => Ok(Shard::new(self.trials, self.seed, experiment, part, &tally)),
            (_, true) => Err(oddsroom_core::Stopped.into()),
        }
    }

    /// Runs one worker's share of the trials, as many short shards. It is for a worker that cannot
    /// be asked to stop, but only be ended. `give` is also told how many shards all workers make.
    pub fn run_short_shards<E: Experiment>(
        &self,
        experiment: &E,
        worker: Part,
        mut give: impl FnMut(Shard, u32),
    ) -> Result<()> {
        let count = self.trials.div_ceil(experiment.chunk_size()).clamp(1, MAX_SHORT_SHARDS) as u32;
        let play = experiment.prepare();
        for number in (worker.number..=count).step_by(worker.count as usize) {
            let part = Part { number, count };
            let (tally, _) = self.tally(experiment, &play, part, UNWATCHED)?;
            give(Shard::new(self.trials, self.seed, experiment, part, &tally), count);
        }
        Ok(())
    }

    /// The sum of a part's chunks, and whether any was left out.
    fn tally<E: Experiment>(
        &self,
        experiment: &E,
        play: &(impl Fn(u64, Dice) -> std::result::Result<E::Tally, Overflow> + Sync),
        part: Part,
        watch: Watch,
    ) -> Result<(E::Tally, bool)> {
        let size = experiment.chunk_size();
        let chunks = part.of(self.trials.div_ceil(size));
        let wanted = chunks.end - chunks.start;
        // Threads take the next chunk as they come free, so a slow core holds nobody up.
        let (next, done) = (AtomicU64::new(chunks.start), AtomicU64::new(0));
        let halt = AtomicBool::new(false);
        let work = || {
            let mut tally = E::Tally::default();
            while !halt.load(Relaxed) {
                let chunk = next.fetch_add(1, Relaxed);
                if chunk >= chunks.end {
                    break;
                }
                let trials = size.min(self.trials - chunk * size);
                play(trials, DiceStream::Chunk.dice(self.seed, chunk))
                    .and_then(|more| tally.add(more))
                    .inspect_err(|_| halt.store(true, Relaxed))?;
                let share = (done.fetch_add(1, Relaxed) + 1) as f64 / wanted as f64;
                halt.fetch_or(watch(share).is_err(), Relaxed);
            }
            Ok::<_, Overflow>(tally)
        };
        let tally = thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, work);
            let others = (1..self.thread_count()).map(start).collect::<std::io::Result<Vec<_>>>();
            let others = others.inspect_err(|_| halt.store(true, Relaxed));
            let mut sum = work()?;
            for other in others.map_err(Error::system("start the threads"))? {
                sum.add(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?)?;
            }
            Ok::<_, Error>(sum)
        })?;
        Ok((tally, done.into_inner() < wanted))
    }

    fn thread_count(&self) -> usize {
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        threads.map_or(1, |threads| threads.get().min(MAX_THREADS))
    }
}
