use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use super::seen::Seen;
use super::system::System;

/// The furthest from zero that a ramp's step or an index may be.
pub const MAX_COUNT: i32 = 120;

/// Reads a count at which something changes, such as `3`, `+3` or `-1`.
pub fn parse_threshold(text: &str) -> Result<i32, InputError> {
    let count = text.trim().replace(['−', '–'], "-").parse::<f64>().ok();
    let whole = count.filter(|count| count.fract() == 0.0 && count.abs() <= MAX_COUNT.into());
    whole.map(|count| count as i32).ok_or_else(|| {
        InputError::new(format!("{} is not a count", quote(text)))
            .mend(format!("use a whole number from -{MAX_COUNT} to {MAX_COUNT}"))
    })
}

/// How finely a counter judges the decks that are left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeckEstimate {
    /// To the card.
    #[default]
    Exact,
    /// To the nearest half deck, and never less than one half.
    Half,
    /// To the nearest deck, and never less than one.
    Whole,
}

impl DeckEstimate {
    /// Every estimate, the finest first.
    pub const ALL: [Self; 3] = [Self::Exact, Self::Half, Self::Whole];

    /// The cards that so many unseen ones are taken for. A tie is rounded up.
    fn cards(self, unseen: u16) -> i32 {
        let step = [1, 26, 52][self as usize];
        ((i32::from(unseen) + step / 2) / step).max(1) * step
    }
}

impl fmt::Display for DeckEstimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["exact", "half", "whole"][*self as usize])
    }
}

impl FromStr for DeckEstimate {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let named = |estimate: &Self| estimate.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            InputError::new(format!("{} is not a deck estimate", quote(text)))
                .mend("use exact, half or whole")
        })
    }
}

/// A system, and the eye that keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counting {
    /// The tags.
    pub system: System,
    /// How the decks left are judged.
    pub deck_estimate: DeckEstimate,
}

/// The count at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// The starting count plus the tags of the cards shown.
    pub running: f64,
    /// The unseen cards in decks, as the counter judges them.
    pub decks_left: f64,
    /// The running count per deck left, floored. An unbalanced system has none.
    pub true_count: Option<i32>,
    /// What bets and plays go by: the true count, or failing that the running count, floored.
    pub value: i32,
}

impl Counting {
    /// The count after some cards.
    pub fn count(self, seen: &Seen) -> Count {
        let (halves, unseen) = (self.system.running_halves(seen), seen.cards_unseen());
        let value = self.value(halves, unseen);
        Count {
            running: f64::from(halves) / 2.0,
            decks_left: f64::from(self.deck_estimate.cards(unseen)) / 52.0,
            true_count: self.system.is_balanced().then_some(value),
            value,
        }
    }

    /// [`Count::value`] for a running count in halves.
    pub(crate) fn value(self, halves: i32, unseen: u16) -> i32 {
        (halves * 26).div_euclid(self.divisor(unseen))
    }

    /// The cards that the running count is spread over; one deck leaves it as it is.
    pub(crate) fn divisor(self, unseen: u16) -> i32 {
        if self.system.is_balanced() { self.deck_estimate.cards(unseen) } else { 52 }
    }
}

impl From<System> for Counting {
    fn from(system: System) -> Self {
        Self { system, deck_estimate: DeckEstimate::Exact }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_true_count_is_floored_and_not_truncated() {
        let hi_lo = Counting::default();
        assert_eq!([2, -2, 12].map(|halves| hi_lo.value(halves, 156)), [0, -1, 2]);
        assert_eq!(hi_lo.value(12, 157), 1);
    }

    #[test]
    fn an_eye_rounds_the_decks_left_but_never_to_none() {
        assert_eq!(DeckEstimate::ALL.map(|eye| eye.cards(70)), [70, 78, 52]);
        assert_eq!(DeckEstimate::ALL.map(|eye| eye.cards(0)), [1, 26, 52]);
    }

    #[test]
    fn an_unbalanced_system_goes_by_the_running_count() {
        let mut seen = Seen::none(6);
        seen.note("7s".parse().unwrap());
        let count = Counting::from("KO".parse::<System>().unwrap()).count(&seen);
        assert_eq!((count.running, count.true_count, count.value), (-19.0, None, -19));
    }
}
