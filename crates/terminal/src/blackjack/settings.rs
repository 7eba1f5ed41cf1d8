//! The `[blackjack]` table of the settings file.

use std::fmt;
use std::path::PathBuf;

use oddsroom_blackjack::counting::{DeckEstimate, Ramp, System};
use oddsroom_blackjack::{Penetration, Rules};
use oddsroom_core::Credits;
use oddsroom_input::Spanned;
use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor, value::SeqAccessDeserializer};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    pub(super) rules: Option<Rules>,
    #[serde(default, deserialize_with = "share")]
    pub(super) penetration: Option<Penetration>,
    pub(super) strategy: Option<Spanned<String>>,
    pub(super) count: Option<Spanned<System>>,
    pub(super) deck_estimate: Option<DeckEstimate>,
    pub(super) indices: Option<PathBuf>,
    pub(super) ramp: Option<Ramp>,
    pub(super) seats: Option<Spanned<Seats>>,
}

/// The seats, as `--seats` takes them or with a table for each.
pub(super) enum Seats {
    Listed(String),
    Described(Vec<Spanned<SeatSettings>>),
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[blackjack.seats]] table")]
pub(super) struct SeatSettings {
    pub(super) name: Option<String>,
    pub(super) person: Option<bool>,
    pub(super) strategy: Option<Spanned<String>>,
    pub(super) count: Option<Spanned<System>>,
    pub(super) indices: Option<PathBuf>,
    pub(super) ramp: Option<Ramp>,
    pub(super) bank: Option<Credits>,
    pub(super) bet: Option<u32>,
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // An untagged enum would lose the line of each seat.
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Seats;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(
                    "a list such as \"you,basic\", or a [[blackjack.seats]] table for each seat",
                )
            }

            fn visit_str<E>(self, list: &str) -> Result<Seats, E> {
                Ok(Seats::Listed(list.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, seats: A) -> Result<Seats, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(seats)).map(Seats::Described)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

fn share<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Penetration>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "write the penetration like 0.75 or \"234/312\"")]
    enum Written {
        Number(f64),
        Text(String),
    }
    let penetration = match Written::deserialize(deserializer)? {
        Written::Number(share) => share.try_into(),
        Written::Text(text) => text.parse(),
    };
    penetration.map(Some).map_err(de::Error::custom)
}
