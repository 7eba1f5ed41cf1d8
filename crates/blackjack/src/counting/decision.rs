use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use crate::chart::Row;
use crate::{Play, Value};

/// What an index is about. It prints as `insurance`, `hard 16` or `pair 10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Situation {
    /// The offer of insurance.
    Insurance,
    /// The hands of a chart's row.
    Hand(Row),
}

/// What an index says to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    /// Make this play.
    Play(Play),
    /// Pass over the index's other play, and decide among the rest as usual.
    PlayOn,
    /// Take insurance.
    Insure,
    /// Take no insurance.
    Decline,
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Insurance => f.pad("insurance"),
            Self::Hand(row) => row.fmt(f),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(play) => play.fmt(f),
            Self::PlayOn => f.pad("play on"),
            Self::Insure => f.pad("insure"),
            Self::Decline => f.pad("decline"),
        }
    }
}

/// The one of `known` that prints as `text`, whatever its case and spacing.
fn printed_as<T: fmt::Display>(text: &str, mut known: impl Iterator<Item = T>) -> Option<T> {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
    let wanted = squeezed(text);
    known.find(|item| squeezed(&item.to_string()) == wanted)
}

impl FromStr for Situation {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let pair = || text.to_lowercase().strip_prefix("pair")?.parse::<Value>().ok();
        printed_as(text, Row::all().map(Self::Hand).chain([Self::Insurance]))
            .or_else(|| pair().map(|card| Self::Hand(Row::pair(card))))
            .ok_or_else(|| {
                InputError::new(format!("{} is not a hand", quote(text)))
                    .mend("write it like hard 16, soft 18, pair 10 or insurance")
            })
    }
}

impl FromStr for Action {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let others = [Self::PlayOn, Self::Insure, Self::Decline];
        printed_as(text, Play::ALL.map(Self::Play).into_iter().chain(others)).ok_or_else(|| {
            InputError::new(format!("{} is not a play", quote(text)))
                .mend("use hit, stand, double, split, surrender, play on, insure or decline")
        })
    }
}

serde_as_text!(Situation, Action);
