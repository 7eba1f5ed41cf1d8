//! Wilds, and what each face of a cell means under them.

use serde::{Deserialize, Serialize};

use super::window::{Counts, Tally};
use crate::draw::Draw;
use crate::reel::Face;
use crate::symbols::Symbols;

#[derive(Clone, Debug)]
pub(crate) struct Wild {
    pub(crate) symbol: Symbols,
    pub(crate) stands_for: Symbols,
    pub(crate) multiplier: Draw,
    pub(crate) expands: bool,
    pub(crate) is_sticky: bool,
}

/// How the multipliers of several wilds in one win combine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Combine {
    #[default]
    Highest,
    Product,
    Sum,
}

/// What a cell shows. The stops of the strips come first; a wild that draws its multiplier turns
/// into a further face for each value as it lands.
#[derive(Clone, Debug, Default)]
pub(crate) struct FaceRule {
    pub(crate) name: String,
    pub(crate) shown: Symbols,
    /// The first of the wilds that it shows.
    pub(crate) wild: Option<usize>,
    pub(crate) stands_for: Symbols,
    pub(crate) multiplier: u64,
    /// The face for each multiplier that it may draw on landing.
    pub(crate) landings: Vec<(u64, Face)>,
    /// Its wild alone, with its multiplier, if that expands.
    pub(crate) expands_as: Option<Face>,
    /// The same, if that is sticky.
    pub(crate) sticks_as: Option<Face>,
    /// The runs that it shows or stands for, a bit each.
    pub(crate) runs: u64,
    pub(crate) tally: Tally,
    pub(crate) counts: Counts,
}

impl Combine {
    /// A factor of 1 is no multiplier at all, and so adds nothing to a sum.
    #[inline]
    pub(crate) fn join(self, one: u64, other: u64) -> u64 {
        match self {
            Self::Product => one.saturating_mul(other),
            Self::Sum if one > 1 && other > 1 => one + other,
            _ => one.max(other),
        }
    }
}
