//! Long work, which runs apart from requests while its page shows the progress.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use maud::{Markup, html};
use oddsroom_core::{Stopped, Watch};
use oddsroom_host::lock;

use crate::failure::{Failure, Result};

const MAX_RUNNING: usize = 2;
const RESULTS_KEPT: usize = 16;
/// Work whose page has not asked for so many seconds is stopped. A hidden tab asks once a minute.
const ABANDONED: u64 = 90;
const POLL_MILLISECONDS: u32 = 300;

/// Slow drawing, with everything that it needs moved in.
pub(crate) type Work = Box<dyn FnOnce(Watch) -> Result<Markup> + Send>;

#[derive(Default)]
pub(crate) struct Jobs {
    /// The threads that a simulation may use, if more than one.
    pub threads: Option<NonZero<usize>>,
    jobs: Mutex<BTreeMap<u64, Arc<Mutex<Job>>>>,
    waiting: Mutex<Vec<Task>>,
}

#[derive(Default)]
struct Job {
    done: f64,
    /// The Unix time when its page last asked.
    asked: Option<u64>,
    stop: bool,
    result: Option<Result<Markup>>,
}

/// Long work that a page is waiting for.
pub struct Task {
    job: Arc<Mutex<Job>>,
    work: Work,
}

impl Task {
    /// Does the work, and leaves the result for its page. `now` gives the Unix time.
    pub fn run(self, now: &(dyn Fn() -> u64 + Sync)) {
        let Self { job, work } = self;
        let watch = |done| lock(&job).progress(done, now());
        let result = catch_unwind(AssertUnwindSafe(|| work(&watch)));
        let failed = |_| Err(Failure::Broken("the simulation failed".to_owned()));
        lock(&job).result = Some(result.unwrap_or_else(failed));
    }
}

impl Jobs {
    /// The threads for `Simulation::threads`.
    pub fn threads(&self) -> Option<NonZero<usize>> {
        self.threads.or(Some(NonZero::<usize>::MIN))
    }

    /// Starts some work. The markup shows a progress bar and a button to stop, then the result.
    pub fn start(
        &self,
        work: impl FnOnce(Watch) -> Result<Markup> + Send + 'static,
    ) -> Result<Markup> {
        let job = Arc::<Mutex<Job>>::default();
        let id = self.admit(job.clone())?;
        lock(&self.waiting).push(Task { job, work: Box::new(work) });
        Ok(progress(id, 0.0))
    }

    pub fn take_tasks(&self) -> Vec<Task> {
        std::mem::take(&mut lock(&self.waiting))
    }

    /// The job's progress or its result, after asking it to stop if `stop` is set.
    pub fn poll(&self, id: u64, stop: bool, now: u64) -> Result<Markup> {
        let job = lock(&self.jobs).get(&id).cloned().ok_or(Failure::Missing)?;
        let mut job = lock(&job);
        job.asked = Some(now);
        job.stop |= stop;
        job.result.clone().unwrap_or_else(|| Ok(progress(id, job.done)))
    }

    fn admit(&self, job: Arc<Mutex<Job>>) -> Result<u64> {
        let mut jobs = lock(&self.jobs);
        let is_running = |job: &Arc<Mutex<Job>>| lock(job).result.is_none();
        if jobs.values().filter(|job| is_running(job)).count() >= MAX_RUNNING {
            let limit = format!("{MAX_RUNNING} simulations are running, which is the limit");
            return Err(Failure::Busy(limit + "; stop one, or wait for it"));
        }
        let id = jobs.last_key_value().map_or(1, |(last, _)| last + 1);
        jobs.retain(|&older, job| older + RESULTS_KEPT as u64 > id || is_running(job));
        jobs.insert(id, job);
        Ok(id)
    }
}

impl Job {
    fn progress(&mut self, done: f64, now: u64) -> std::result::Result<(), Stopped> {
        self.done = self.done.max(done);
        let is_abandoned = now > *self.asked.get_or_insert(now) + ABANDONED;
        if self.stop || is_abandoned { Err(Stopped) } else { Ok(()) }
    }
}

fn progress(id: u64, done: f64) -> Markup {
    html! {
        .job data-poll={ "/jobs/" (id) } data-after=(POLL_MILLISECONDS) {
            progress value=(done) aria-label="Progress" {}
            form method="post" action={ "/jobs/" (id) } { button #stop { "Stop" } }
        }
    }
}
