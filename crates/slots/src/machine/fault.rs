//! Faults in a machine, and the lines of its file where they stand.

use std::fmt::Display;
use std::ops::RangeInclusive;

use oddsroom_input::{InputError, decode};
use toml::de::{DeTable, DeValue};

use super::spelling::Whole;

/// The keys and list places that lead to a value in a machine file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Path(Vec<String>);

/// What is wrong with a machine, and with which of its values.
#[derive(Debug)]
pub(crate) struct Fault {
    path: Path,
    error: InputError,
}

pub(super) fn at(key: &str) -> Path {
    Path::default().then(key)
}

impl Path {
    pub(super) fn then(&self, step: impl Display) -> Self {
        Self(self.0.iter().cloned().chain([step.to_string()]).collect())
    }

    pub(super) fn fault(&self, cause: impl Display, mend: impl Display) -> Fault {
        self.blame(InputError::new(cause).mend(mend))
    }

    pub(super) fn blame(&self, error: InputError) -> Fault {
        Fault { path: self.clone(), error }
    }

    /// The number at this path, if it is within its limits.
    pub(super) fn within(
        &self,
        what: &str,
        Whole(number): Whole,
        limits: RangeInclusive<u64>,
    ) -> Result<u64, Fault> {
        if limits.contains(&number) {
            return Ok(number);
        }
        let mend = format!("use {} to {}", limits.start(), limits.end());
        Err(self.fault(format!("{what} cannot be {number}"), mend))
    }

    /// The line of the last value on this path that the file spells out.
    fn line_in(&self, text: &str) -> Option<usize> {
        let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
        let (mut value, mut start) = (&root, None);
        for step in &self.0 {
            let inner = match value {
                DeValue::Array(items) => step.parse().ok().and_then(|at: usize| items.get(at)),
                // One table stands where a list of them could.
                DeValue::Table(table) if step == "0" && table.contains_key("symbol") => continue,
                DeValue::Table(table) => table.get(step.as_str()).or_else(|| {
                    let respelled = |key: &str| key.replace('-', "_").eq_ignore_ascii_case(step);
                    table.iter().find(|(key, _)| respelled(key.get_ref())).map(|(_, value)| value)
                }),
                _ => None,
            };
            let Some(inner) = inner else { break };
            (value, start) = (inner.get_ref(), Some(inner.span().start));
        }
        start.map(|start| 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count())
    }
}

impl Fault {
    /// The error, at its line in the machine file that these bytes hold.
    pub(super) fn located(self, bytes: &[u8]) -> InputError {
        let text = decode(bytes).unwrap_or_default().replace('\u{a0}', " ");
        self.path.line_in(&text).into_iter().fold(self.error, InputError::at_line)
    }
}

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}
