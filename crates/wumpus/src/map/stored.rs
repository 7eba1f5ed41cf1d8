//! A map in JSON: a list of caves, each with its `name` and `tunnels`.

use std::borrow::Cow;

use oddsroom_input::InputError;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::cave_map::{CaveMap, Plan};
use super::read;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCave<'a> {
    name: Cow<'a, str>,
    tunnels: Cow<'a, [usize]>,
}

impl Serialize for CaveMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.size()).map(|cave| StoredCave {
            name: self.name(cave).into(),
            tunnels: self.tunnels(cave).into(),
        }))
    }
}

impl<'de> Deserialize<'de> for CaveMap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        checked(Vec::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

fn checked(caves: Vec<StoredCave>) -> Result<CaveMap, InputError> {
    let size = read::check_size(caves.len())?;
    let plan = |(number, cave): (usize, StoredCave)| {
        Plan::new(number, &cave.name, cave.tunnels.into_owned(), &(0..size))
    };
    caves.into_iter().enumerate().map(plan).collect::<Result<_, _>>().map(CaveMap::join)
}
