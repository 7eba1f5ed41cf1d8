//! Long work, in steps that the caller drives.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use maud::{Markup, PreEscaped};
use oddsroom_core::{Experiment, Stopped, Watch};
use oddsroom_host::{Part, Shard, Shards, Simulated, Simulation, lock};

use crate::failure::{Failure, Result, or_problem};

/// Work whose page has not asked for so many seconds is stopped. A hidden tab asks once a minute.
const ABANDONED: u64 = 90;

/// Slow drawing, with everything that it needs moved in.
pub(crate) type Work<T = Markup> = Box<dyn FnOnce(Watch) -> Result<T> + Send>;

pub(crate) enum Plan {
    Draw(Work),
    Simulate(Work<Box<dyn Trials>>),
}

/// How some work stands, for its page.
#[derive(Default)]
pub(crate) struct Progress {
    /// The path of the page that started it.
    pub page: Option<String>,
    pub done: f64,
    /// The Unix time when its page last asked.
    pub asked: Option<u64>,
    pub stop: bool,
    pub result: Option<Result<Markup>>,
}

/// Long work that a page is waiting for.
///
/// A caller with threads calls [`Task::run`]. One whose workers share no memory has each answer the
/// same request, so that each has the task: one keeps it to [`Task::report`] and [`Task::finish`],
/// and the others [`Task::prepare`] it.
pub struct Task {
    pub(crate) progress: Arc<Mutex<Progress>>,
    pub(crate) plan: Plan,
    pub(crate) threads: Option<NonZero<usize>>,
}

/// What is left of a task after its first step.
pub enum Prepared {
    /// Nothing: this is its part of the page.
    Done(String),
    /// A simulation, which workers can share.
    Trials(Sharded),
}

impl Task {
    /// Does all the work, and leaves the result for its page. `now` gives the Unix time.
    pub fn run(self, now: &(dyn Fn() -> u64 + Sync)) {
        let Self { progress, plan, threads } = self;
        let watch = |done| lock(&progress).advance(done, now());
        let result = catch_unwind(AssertUnwindSafe(|| match plan {
            Plan::Draw(work) => work(&watch),
            Plan::Simulate(prepare) => prepare(&|_| watch(0.0))?.run(threads, &watch),
        }));
        let failed = |_| Err(Failure::Broken("the work failed".to_owned()));
        lock(&progress).result = Some(result.unwrap_or_else(failed));
    }

    /// Whether [`Task::prepare`] leaves trials, so that several workers are of use.
    pub fn is_simulation(&self) -> bool {
        matches!(self.plan, Plan::Simulate(_))
    }

    /// Does all the work but a simulation's trials.
    pub fn prepare(self, watch: Watch) -> Prepared {
        match self.plan {
            Plan::Draw(work) => Prepared::Done(or_problem(work(watch)).into_string()),
            Plan::Simulate(prepare) => match prepare(&|_| watch(0.0)) {
                Ok(trials) => Prepared::Trials(Sharded(trials)),
                Err(failure) => Prepared::Done(or_problem(Err(failure)).into_string()),
            },
        }
    }

    /// Tells the page what share is done elsewhere, and hears whether the work is to stop.
    pub fn report(&self, done: f64, now: u64) -> std::result::Result<(), Stopped> {
        lock(&self.progress).advance(done, now)
    }

    /// Gives the page what was made elsewhere, or `None` if the work stopped with nothing to show.
    pub fn finish(self, part: Option<String>) {
        lock(&self.progress).result = Some(part.map(PreEscaped).ok_or(Stopped.into()));
    }
}

impl Progress {
    fn advance(&mut self, done: f64, now: u64) -> std::result::Result<(), Stopped> {
        self.done = self.done.max(done);
        let is_abandoned = now > *self.asked.get_or_insert(now) + ABANDONED;
        if self.stop || is_abandoned { Err(Stopped) } else { Ok(()) }
    }
}

/// A simulation that is ready to run.
pub struct Sharded(Box<dyn Trials>);

impl Sharded {
    /// Runs one worker's share, as `Simulation::run_short_shards` does.
    pub fn run(&self, worker: Part, give: &mut dyn FnMut(Shard, u32)) -> oddsroom_host::Result<()> {
        self.0.run_short_shards(worker, give)
    }

    /// The part of the page for the shards that were finished.
    pub fn merge(self, shards: Vec<Shard>) -> String {
        let named = shards.into_iter().map(|shard| ("a shard".to_owned(), shard)).collect();
        or_problem(
            Shards::gather_some(named).map_err(Into::into).and_then(|shards| self.0.merge(&shards)),
        )
        .into_string()
    }
}

/// An experiment, how much of it to run, and how to draw its result.
pub(crate) struct Run<E, D>(pub E, pub Simulation, pub D);

/// A [`Run`] without its types.
pub(crate) trait Trials {
    fn run(self: Box<Self>, threads: Option<NonZero<usize>>, watch: Watch) -> Result<Markup>;
    fn run_short_shards(
        &self,
        worker: Part,
        give: &mut dyn FnMut(Shard, u32),
    ) -> oddsroom_host::Result<()>;
    fn merge(self: Box<Self>, shards: &Shards) -> Result<Markup>;
}

impl<E: Experiment, D: FnOnce(Simulated<E::Report>) -> Markup> Trials for Run<E, D> {
    fn run(self: Box<Self>, threads: Option<NonZero<usize>>, watch: Watch) -> Result<Markup> {
        let Self(experiment, simulation, draw) = *self;
        Ok(draw(simulation.threads(threads).run(&experiment, watch)?))
    }

    fn run_short_shards(
        &self,
        worker: Part,
        give: &mut dyn FnMut(Shard, u32),
    ) -> oddsroom_host::Result<()> {
        self.1.run_short_shards(&self.0, worker, give)
    }

    fn merge(self: Box<Self>, shards: &Shards) -> Result<Markup> {
        Ok(self.2(shards.merge::<E>()?))
    }
}
