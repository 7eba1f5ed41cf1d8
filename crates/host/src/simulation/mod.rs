//! Runs any [`Experiment`](oddsroom_core::Experiment) on threads, whole or as one shard of many.

mod part;
mod result;
mod run;
mod shard;

pub use part::Part;
pub use result::Simulated;
pub use run::Simulation;
pub use shard::{Shard, Shards};
