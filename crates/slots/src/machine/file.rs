//! A machine as its file spells it, before anything is checked.

use std::collections::BTreeMap;
use std::fmt;

use oddsroom_input::plain;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The keys of a machine file. A record holds the same keys, with the strips written out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MachineFile {
    #[serde(default = "unnamed")]
    pub(crate) name: Name,
    #[serde(default = "whole::<1>")]
    pub(crate) cost: Whole,
    #[serde(default = "whole::<3>")]
    pub(crate) max_bet: Whole,
    #[serde(default = "whole::<1>")]
    pub(crate) rows: Whole,
    pub(crate) reels: Reels,
    pub(crate) weights: Option<Vec<Vec<Whole>>>,
    pub(crate) lines: Option<Vec<Vec<Whole>>>,
    #[serde(default)]
    pub(crate) ways: bool,
    #[serde(default)]
    pub(crate) patterns: Vec<PatternEntry>,
    pub(crate) doubler: Option<Name>,
    #[serde(default)]
    pub(crate) runs: BTreeMap<Name, Vec<Whole>>,
    pub(crate) wild: Option<WildTable>,
    pub(crate) scatter: Option<ScatterTable>,
    pub(crate) free_spins: Option<FreeSpinsTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pattern such as { match = [...], pay = 5 }")]
pub(crate) struct PatternEntry {
    #[serde(rename = "match")]
    pub(crate) places: Vec<Name>,
    pub(crate) pay: Whole,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [wild] table with a symbol")]
pub(crate) struct WildTable {
    pub(crate) symbol: Name,
    #[serde(default = "whole::<1>")]
    pub(crate) multiplier: Whole,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [scatter] table with a symbol")]
pub(crate) struct ScatterTable {
    pub(crate) symbol: Name,
    #[serde(default)]
    pub(crate) pays: Vec<Whole>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [free_spins] table with the spins awarded")]
pub(crate) struct FreeSpinsTable {
    pub(crate) awarded: Vec<Whole>,
    #[serde(default = "whole::<1>")]
    pub(crate) multiplier: Whole,
    #[serde(default = "yes")]
    pub(crate) retrigger: bool,
    pub(crate) reels: Option<Reels>,
    pub(crate) weights: Option<Vec<Vec<Whole>>>,
}

/// The strips themselves, or where to find them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Reels {
    Written(Vec<Vec<Name>>),
    Elsewhere(StripsFile),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StripsFile {
    pub(crate) file: String,
    pub(crate) sheet: Option<String>,
    pub(crate) header: Option<bool>,
    pub(crate) index: Option<bool>,
}

/// A user's word, trimmed and safe to print. A symbol that is a number needs no quotes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Name(pub(crate) String);

/// A whole number that is not negative, however it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Whole(pub(crate) u64);

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        Self(plain(text.trim()).into_owned())
    }
}

fn unnamed() -> Name {
    Name::new("Slot machine")
}

fn whole<const N: u64>() -> Whole {
    Whole(N)
}

fn yes() -> bool {
    true
}

impl<'de> Deserialize<'de> for Reels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Expect;
        impl<'de> Visitor<'de> for Expect {
            type Value = Reels;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list of strips, or the name of a file that holds them")
            }
            fn visit_str<E>(self, file: &str) -> Result<Reels, E> {
                Ok(Reels::Elsewhere(StripsFile { file: file.to_owned(), ..StripsFile::default() }))
            }
            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Reels, A::Error> {
                Deserialize::deserialize(MapAccessDeserializer::new(map)).map(Reels::Elsewhere)
            }
            fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<Reels, A::Error> {
                Deserialize::deserialize(SeqAccessDeserializer::new(seq)).map(Reels::Written)
            }
        }
        deserializer.deserialize_any(Expect)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Expect;
        impl Visitor<'_> for Expect {
            type Value = Name;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a name in quotes")
            }
            fn visit_str<E>(self, text: &str) -> Result<Name, E> {
                Ok(Name::new(text))
            }
            fn visit_i64<E>(self, number: i64) -> Result<Name, E> {
                Ok(Name(number.to_string()))
            }
        }
        deserializer.deserialize_any(Expect)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Expect;
        impl Visitor<'_> for Expect {
            type Value = Whole;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a whole number, 0 or more")
            }
            fn visit_u64<E>(self, number: u64) -> Result<Whole, E> {
                Ok(Whole(number))
            }
            fn visit_i64<E: de::Error>(self, number: i64) -> Result<Whole, E> {
                let refuse = |_| E::invalid_value(Unexpected::Signed(number), &self);
                number.try_into().map(Whole).map_err(refuse)
            }
            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Whole, E> {
                let whole = (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
                whole.map(Whole).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
            }
        }
        deserializer.deserialize_any(Expect)
    }
}
