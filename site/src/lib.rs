//! The pages in a Web Worker. `assets/worker.js` is the only caller.
//!
//! Each worker has a whole site over a copy of the browser's files. Only the first one's changes
//! are saved; the others do slow work for it.

use std::collections::BTreeMap;
use std::sync::Arc;

use oddsroom_core::UNWATCHED;
use oddsroom_host::{MemoryStore, Settings, Shard};
use oddsroom_pages::{Moment, Prepared, Request, Sharded, Site, Task};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = onProgress)]
    fn on_progress(done: f64);
    #[wasm_bindgen(js_name = onShard)]
    fn on_shard(shard: &str, count: u32);
    #[wasm_bindgen(js_name = onChange)]
    fn on_change(name: &str, bytes: Option<Vec<u8>>);
}

/// A request that is being put together.
#[wasm_bindgen]
pub struct Question(Request, Moment);

#[wasm_bindgen]
impl Question {
    #[wasm_bindgen(constructor)]
    pub fn new(address: &str, posted: bool, unix_time: f64, day: f64, seed: f64) -> Self {
        let moment = Moment::new(unix_time as u64, day as i64, seed as u64);
        Self(
            if posted { Request::post(address, moment) } else { Request::get(address, moment) },
            moment,
        )
    }

    pub fn add(&mut self, field: String, file_name: Option<String>, bytes: Vec<u8>) {
        self.0.add_part(field, file_name, bytes);
    }
}

#[wasm_bindgen]
pub struct Pages {
    site: Site,
    store: MemoryStore,
    /// The tasks that are not finished, by the order in which they were started.
    tasks: BTreeMap<u32, Task>,
    started: u32,
    trials: Option<Sharded>,
}

#[wasm_bindgen]
impl Pages {
    pub fn open() -> Self {
        let store = MemoryStore::default();
        let site = Site::new(Arc::new(store.clone()), Settings::default());
        Self { site, store, tasks: BTreeMap::new(), started: 0, trials: None }
    }

    /// Takes a file as the browser has it, or with no bytes, that it has it no more.
    pub fn restore(&self, name: &str, bytes: Option<Vec<u8>>, unix_time: f64) {
        self.store.restore(name, bytes.map(|bytes| (bytes, unix_time as u64)));
        self.site.forget_games_in(name);
    }

    /// The response and any task that was started, as JSON. Each changed file is told first.
    pub fn answer(&mut self, Question(request, moment): Question) -> String {
        self.store.set_time(moment.unix_time);
        let response = self.site.answer(request, UNWATCHED);
        self.store.take_changes().into_iter().for_each(|(name, bytes)| on_change(&name, bytes));
        let task = self.site.take_tasks().pop().map(|task| {
            self.started += 1;
            let about = json!({ "id": self.started, "isSimulation": task.is_simulation() });
            self.tasks.insert(self.started, task);
            about
        });
        json!({ "status": response.status, "location": response.location, "text": response.body, "task": task })
            .to_string()
    }

    /// Tells a task's page how it stands, and gives whether it is still wanted.
    pub fn report(&self, task: u32, done: f64, unix_time: f64) -> bool {
        self.tasks.get(&task).is_some_and(|task| task.report(done, unix_time as u64).is_ok())
    }

    pub fn finish(&mut self, task: u32, part: Option<String>) {
        self.tasks.remove(&task).into_iter().for_each(|task| task.finish(part.clone()));
    }

    /// Works on the latest task. Gives its part of the page, unless trials are left to run.
    pub fn prepare(&mut self) -> Option<String> {
        let watch = |done| {
            on_progress(done);
            Ok(())
        };
        match self.tasks.pop_last()?.1.prepare(&watch) {
            Prepared::Done(part) => return Some(part),
            Prepared::Trials(trials) => self.trials = Some(trials),
        }
        None
    }

    /// Runs one worker's share of those trials, such as `2/4`.
    pub fn simulate(&self, worker: &str) -> Result<(), JsError> {
        let trials = self.trials.as_ref().ok_or_else(|| JsError::new("nothing is prepared"))?;
        let mut give = |shard: Shard, count| {
            on_shard(&serde_json::to_string(&shard).unwrap_or_default(), count)
        };
        Ok(trials.run(worker.parse()?, &mut give)?)
    }

    pub fn merge(&mut self, shards: Vec<String>) -> Result<Option<String>, JsError> {
        let shards =
            shards.iter().map(|json| Shard::read(json.as_bytes())).collect::<Result<_, _>>()?;
        Ok(self.trials.take().map(|trials| trials.merge(shards)))
    }
}
