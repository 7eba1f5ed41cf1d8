use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

/// One of a run's equal parts, written `3/8` and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Part {
    pub(super) number: u32,
    pub(super) count: u32,
}

impl Part {
    pub(super) const WHOLE: Self = Self { number: 1, count: 1 };

    /// This part's share of the chunks.
    pub(super) fn of(self, chunks: u64) -> Range<u64> {
        let edge =
            |number| (u128::from(chunks) * u128::from(number) / u128::from(self.count)) as u64;
        edge(self.number - 1)..edge(self.number)
    }
}

impl FromStr for Part {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let parse = |(number, count): (&str, &str)| {
            Some(Self { number: number.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        let part = text.split_once('/').and_then(parse);
        part.filter(|part| (1..=part.count).contains(&part.number)).ok_or_else(|| {
            InputError::new(format!("{} is not a shard", quote(text)))
                .mend("write I/N, with I from 1 to N, such as 3/8")
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl From<Part> for String {
    fn from(part: Part) -> Self {
        part.to_string()
    }
}

impl TryFrom<String> for Part {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}
