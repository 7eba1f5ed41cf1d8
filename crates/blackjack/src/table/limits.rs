use std::fmt;

use oddsroom_core::figures::grouped;
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

/// The lowest bet at a table that sets no limits, in credits.
pub const MIN_BET: u32 = 5;
/// The highest bet at such a table.
pub const MAX_BET: u32 = 500;
/// The places at a table. A seat takes one for each spot that it plays.
pub const MAX_SEATS: usize = 7;
/// The most spots that one seat may play.
pub const MAX_SPOTS: usize = 3;

/// The highest limit that a table may set.
const HIGHEST: u32 = 100_000_000;

/// The lowest and the highest bet on a spot, in credits. It prints as `25 to 2,000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[u32; 2]", try_from = "[u32; 2]")]
pub struct BetLimits {
    min: u32,
    max: u32,
}

impl BetLimits {
    /// Limits, unless no bet is within them.
    pub fn new(min: u32, max: u32) -> Result<Self, InputError> {
        let refusal = InputError::new(format!("bets cannot be from {}", Self { min, max }));
        match min {
            _ if min > max => Err(refusal.mend("raise the highest bet, or lower the lowest")),
            1.. if max <= HIGHEST => Ok(Self { min, max }),
            _ => Err(refusal.mend(format!("use limits from 1 to {}", grouped(HIGHEST)))),
        }
    }

    /// The lowest bet.
    pub fn min(self) -> u32 {
        self.min
    }

    /// The highest bet.
    pub fn max(self) -> u32 {
        self.max
    }

    /// Whether the table takes a bet.
    pub fn contains(self, bet: u32) -> bool {
        (self.min..=self.max).contains(&bet)
    }

    /// Up to six round bets to offer, from the lowest to the highest.
    pub fn chips(self) -> Vec<u32> {
        let round = (0..8).flat_map(|power| [10, 25, 50].map(|chip| chip * 10u32.pow(power)));
        let between =
            [2, 5].into_iter().chain(round).filter(|&chip| self.min < chip && chip < self.max);
        let mut chips: Vec<_> =
            [self.min].into_iter().chain(between.take(4)).chain([self.max]).collect();
        chips.dedup();
        chips
    }

    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for BetLimits {
    fn default() -> Self {
        Self { min: MIN_BET, max: MAX_BET }
    }
}

impl fmt::Display for BetLimits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", grouped(self.min), grouped(self.max))
    }
}

impl From<BetLimits> for [u32; 2] {
    fn from(limits: BetLimits) -> Self {
        [limits.min, limits.max]
    }
}

impl TryFrom<[u32; 2]> for BetLimits {
    type Error = InputError;
    fn try_from([min, max]: [u32; 2]) -> Result<Self, InputError> {
        Self::new(min, max)
    }
}
