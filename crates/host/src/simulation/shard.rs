use std::collections::{BTreeMap, BTreeSet};

use oddsroom_core::{Experiment, Tally};
use oddsroom_input::{InputError, decode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::part::Part;
use super::result::Simulated;
use crate::error::Result;
use crate::label::{Label, explain};

/// The version that this release writes.
const FORMAT: u64 = 1;

/// The tally of one part of a run, with all that identifies the run. It is stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shard {
    format: u64,
    game: String,
    /// The release that ran it, since another may deal a chunk differently.
    version: String,
    shard: Part,
    trials: u64,
    seed: u64,
    /// These two stay text until their types are known, which bounds their memory.
    experiment: Box<RawValue>,
    tally: Box<RawValue>,
}

impl Shard {
    pub(super) fn new<E: Experiment>(
        trials: u64,
        seed: u64,
        experiment: &E,
        part: Part,
        tally: &E::Tally,
    ) -> Self {
        Self {
            format: FORMAT,
            game: E::GAME.to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            shard: part,
            trials,
            seed,
            experiment: as_json(experiment),
            tally: as_json(tally),
        }
    }

    /// Reads a shard as `--shard` printed it.
    pub fn read(bytes: &[u8]) -> std::result::Result<Self, InputError> {
        let text = decode(bytes)?;
        Label::read(text.as_bytes(), "shard", FORMAT)?;
        serde_json::from_str(&text).map_err(|error| explain("shard", &error))
    }

    /// The first thing by which two shards belong to different runs.
    fn mismatch(&self, other: &Self) -> Option<&'static str> {
        let differences = [
            ("game", self.game != other.game),
            ("version of oddsroom", self.version != other.version),
            ("seed", self.seed != other.seed),
            ("number of trials", self.trials != other.trials),
            ("number of shards", self.shard.count != other.shard.count),
        ];
        differences.into_iter().find_map(|(what, is_other)| is_other.then_some(what))
    }
}

/// The shards of one run, each once.
#[derive(Debug)]
pub struct Shards {
    /// With their names, in order; never empty.
    named: Vec<(String, Shard)>,
}

impl Shards {
    /// Takes shards, each with a name for errors, refusing missing, repeated or mismatched ones.
    pub fn gather(named: Vec<(String, Shard)>) -> std::result::Result<Self, InputError> {
        let shards = Self::gather_some(named)?;
        let count = shards.named[0].1.shard.count;
        let seen: BTreeSet<_> = shards.named.iter().map(|(_, shard)| shard.shard.number).collect();
        if let Some(number) = (1..=count).find(|number| !seen.contains(number)) {
            let (part, given) = (Part { number, count }, seen.len());
            let error =
                InputError::new(format!("shard {part} is missing ({given} of {count} given)"));
            return Err(error.mend(format!("run it with --shard {part}")));
        }
        Ok(shards)
    }

    /// The same for a run that was stopped. If any is missing, the result is marked partial.
    pub fn gather_some(named: Vec<(String, Shard)>) -> std::result::Result<Self, InputError> {
        let (first_name, first) = named.first().ok_or(InputError::new("there are no shards"))?;
        let mut seen = BTreeMap::new();
        for (name, shard) in &named {
            if let Some(what) = first.mismatch(shard) {
                return Err(differs(what, first_name).in_file(name));
            }
            if let Some(twin) = seen.insert(shard.shard.number, name) {
                let error = InputError::new(format!("shard {} repeats {twin}", shard.shard));
                return Err(error.mend("give each shard once").in_file(name));
            }
        }
        Ok(Self { named })
    }

    /// The name of the game that was simulated.
    pub fn game(&self) -> &str {
        &self.named[0].1.game
    }

    /// Adds the shards into exactly the result of a single run, if they share one set-up.
    pub fn merge<E: Experiment>(&self) -> Result<Simulated<E::Report>> {
        let (first_name, first) = &self.named[0];
        let experiment: E = parse(&first.experiment, first_name)?;
        let (spelling, mut sum) = (as_json(&experiment), E::Tally::default());
        for (name, shard) in &self.named {
            // Only a shard that another program has written out again is spelled differently.
            let is_same = shard.experiment.get() == first.experiment.get()
                || as_json(&parse::<E>(&shard.experiment, name)?).get() == spelling.get();
            if !is_same {
                return Err(differs("set-up", first_name).in_file(name).into());
            }
            sum.add(parse(&shard.tally, name)?)?;
        }
        let partial = self.named.len() < first.shard.count as usize;
        Ok(Simulated { report: experiment.report(&sum), seed: first.seed, partial })
    }
}

fn as_json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("experiments and tallies have only text and numbers for keys")
}

fn parse<T: DeserializeOwned>(json: &RawValue, file: &str) -> std::result::Result<T, InputError> {
    serde_json::from_str(json.get()).map_err(|error| explain("shard", &error).in_file(file))
}

fn differs(what: &str, first_name: &str) -> InputError {
    InputError::new(format!("its {what} differs from {first_name}'s"))
        .mend("merge only the shards of one run")
}
