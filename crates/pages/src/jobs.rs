//! Long work, which runs apart from requests while its page shows the progress.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex};

use maud::{Markup, html};
use oddsroom_core::{Experiment, Watch};
use oddsroom_host::{Simulated, Simulation, lock};

use crate::failure::{Failure, Result};
use crate::task::{Plan, Progress, Run, Task};

const RESULTS_KEPT: usize = 16;
const POLL_MILLISECONDS: u32 = 300;

#[derive(Default)]
pub(crate) struct Jobs {
    /// The threads that a simulation may use, if more than one.
    pub threads: Option<NonZero<usize>>,
    jobs: Mutex<BTreeMap<u64, Arc<Mutex<Progress>>>>,
    waiting: Mutex<Vec<Task>>,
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
        Ok(self.admit(Plan::Draw(Box::new(work))))
    }

    /// The same for one simulation, which can then be shared among workers. `prepare` gives the
    /// experiment, and what draws its result, which is a partial one if the run is stopped.
    pub fn simulate<E, D>(
        &self,
        simulation: Simulation,
        prepare: impl FnOnce(Watch) -> Result<(E, D)> + Send + 'static,
    ) -> Markup
    where
        E: Experiment + 'static,
        D: FnOnce(Simulated<E::Report>) -> Markup + 'static,
    {
        self.admit(Plan::Simulate(Box::new(move |watch| {
            let (experiment, draw) = prepare(watch)?;
            Ok(Box::new(Run(experiment, simulation, draw)))
        })))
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

    /// Draws a page. If that starts a job, any earlier one of the same page is stopped.
    pub fn for_page(&self, path: &str, draw: impl FnOnce() -> Result<Markup>) -> Result<Markup> {
        let before = lock(&self.jobs).last_key_value().map_or(0, |(last, _)| *last);
        let page = draw()?;
        let jobs = lock(&self.jobs);
        if let Some((&id, new)) = jobs.range(before + 1..).find(|(_, job)| lock(job).page.is_none())
        {
            lock(new).page = Some(path.to_owned());
            for mut older in jobs.range(..id).map(|(_, job)| lock(job)) {
                older.stop |= older.page.as_deref() == Some(path);
            }
        }
        Ok(page)
    }

    fn admit(&self, plan: Plan) -> Markup {
        let mut jobs = lock(&self.jobs);
        let id = jobs.last_key_value().map_or(1, |(last, _)| last + 1);
        jobs.retain(|&older, job| older + RESULTS_KEPT as u64 > id || lock(job).result.is_none());
        let shared = jobs.entry(id).or_default().clone();
        lock(&self.waiting).push(Task { progress: shared, plan, threads: self.threads() });
        progress(id, 0.0)
    }
}

fn progress(id: u64, done: f64) -> Markup {
    html! {
        .job data-reveal data-poll={ "/jobs/" (id) } data-after=(POLL_MILLISECONDS) {
            progress value=(done) aria-label="Progress" {}
            form method="post" action={ "/jobs/" (id) } { button #stop { "Stop" } }
        }
    }
}
