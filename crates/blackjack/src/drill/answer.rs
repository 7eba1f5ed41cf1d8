use std::fmt;

use serde::Serialize;

use crate::counting::Action;

/// An answer to a flash card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// A move.
    Action(Action),
    /// A count.
    Count(f64),
    /// A bet, in units.
    Units(f64),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Action(action) => action.fmt(f),
            Self::Count(0.0) => f.write_str("0"),
            Self::Count(count) => write!(f, "{count:+}"),
            Self::Units(1.0) => f.write_str("1 unit"),
            Self::Units(units) => write!(f, "{units} units"),
        }
    }
}
