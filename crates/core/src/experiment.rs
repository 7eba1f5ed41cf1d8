use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Dice, Overflow, Tally};

/// A set-up that turns one chunk of trials into a tally.
///
/// Each chunk has dice of its own and tallies add exactly, so a result does not depend on how
/// the chunks were spread over threads or machines. A shard holds the experiment whole, so it
/// must refuse to deserialize into something invalid.
pub trait Experiment: Serialize + DeserializeOwned + Sync {
    /// The game's name, by which shards find their way back to it.
    const GAME: &'static str;

    /// What a chunk leaves.
    type Tally: Tally;
    /// What the tallies mean. It serializes as an object.
    type Report: Serialize;

    /// The trials in a full chunk: some tens of milliseconds of work, and the same everywhere.
    fn chunk_size(&self) -> u64;

    /// Builds whatever tables the trials need, once, and gives the function that plays a
    /// number of trials with a chunk's dice.
    fn prepare(&self) -> impl Fn(u64, Dice) -> Result<Self::Tally, Overflow> + Sync;

    /// The figures for a tally, which may be empty.
    fn report(&self, tally: &Self::Tally) -> Self::Report;
}
