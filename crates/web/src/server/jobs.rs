//! Long work, which runs apart from requests while its page shows the progress.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use maud::{Markup, html};
use oddsroom_core::{Stopped, Watch};

use super::lock;
use crate::failure::{Failure, Result};

const MAX_RUNNING: usize = 2;
const RESULTS_KEPT: usize = 16;
/// Work whose page has not asked for this long is stopped. A hidden tab asks once a minute.
const ABANDONED: Duration = Duration::from_secs(90);
const POLL_MILLISECONDS: u32 = 300;

#[derive(Default)]
pub(crate) struct Jobs(Mutex<BTreeMap<u64, Arc<Mutex<Job>>>>);

struct Job {
    done: f64,
    asked: Instant,
    stop: bool,
    result: Option<Result<Markup>>,
}

impl Jobs {
    /// The threads that a simulation should use, which leaves a core for play.
    pub fn threads() -> Option<NonZero<usize>> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        NonZero::new(cores - 1).or(Some(NonZero::<usize>::MIN))
    }

    /// Starts some work. The markup shows a progress bar and a button to stop, then the result.
    pub fn start(
        &self,
        work: impl FnOnce(Watch) -> Result<Markup> + Send + 'static,
    ) -> Result<Markup> {
        let job = Job { done: 0.0, asked: Instant::now(), stop: false, result: None };
        let job = Arc::new(Mutex::new(job));
        let id = self.admit(job.clone())?;
        thread::spawn(move || {
            let watch = |done| lock(&job).progress(done);
            let result = thread::scope(|scope| scope.spawn(|| work(&watch)).join());
            let failed = |_| Err(Failure::Broken("the simulation failed".to_owned()));
            lock(&job).result = Some(result.unwrap_or_else(failed));
        });
        Ok(progress(id, 0.0))
    }

    /// The job's progress or its result, after asking it to stop if `stop` is set.
    pub(super) fn poll(&self, id: u64, stop: bool) -> Result<Markup> {
        let job = lock(&self.0).get(&id).cloned().ok_or(Failure::Missing)?;
        let mut job = lock(&job);
        job.asked = Instant::now();
        job.stop |= stop;
        job.result.clone().unwrap_or_else(|| Ok(progress(id, job.done)))
    }

    fn admit(&self, job: Arc<Mutex<Job>>) -> Result<u64> {
        let mut jobs = lock(&self.0);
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
    fn progress(&mut self, done: f64) -> std::result::Result<(), Stopped> {
        self.done = self.done.max(done);
        if self.stop || self.asked.elapsed() > ABANDONED { Err(Stopped) } else { Ok(()) }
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
