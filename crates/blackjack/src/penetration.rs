use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, parse_share};
use serde::{Deserialize, Serialize};

/// The share of a shoe that is dealt before it is shuffled, from 0 to 1. The default is 0.75.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Penetration(f64);

impl Penetration {
    /// The cards in front of the cut card in a shoe of so many decks.
    pub fn cut(self, decks: u8) -> u16 {
        // 244/312 of 312 cards must be 244, whichever way the division was rounded.
        (self.0 * 52.0 * f64::from(decks) - 1e-9).ceil() as u16
    }

    /// The share that leaves so many decks behind the cut card, as casino surveys give it.
    pub fn cutting_off(behind: f64, decks: u8) -> Result<Self, InputError> {
        Self::try_from(1.0 - behind / f64::from(decks)).map_err(|_| {
            InputError::new(format!("{behind} decks cannot be cut off a shoe of {decks}"))
                .mend(format!("use 0 to {decks}"))
        })
    }

    /// Such as `234 of 312 cards dealt`.
    pub fn in_words(self, decks: u8) -> String {
        match self.cut(decks) {
            0 => "shuffled every round".to_owned(),
            cut => format!("{cut} of {} cards dealt", 52 * u16::from(decks)),
        }
    }
}

impl Default for Penetration {
    fn default() -> Self {
        Self(0.75)
    }
}

impl fmt::Display for Penetration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Penetration {
    type Err = InputError;
    fn from_str(text: &str) -> Result<Self, InputError> {
        parse_share(text)?.try_into()
    }
}

impl From<Penetration> for f64 {
    fn from(penetration: Penetration) -> Self {
        penetration.0
    }
}

impl TryFrom<f64> for Penetration {
    type Error = InputError;

    fn try_from(share: f64) -> Result<Self, InputError> {
        (0.0..=1.0).contains(&share).then_some(Self(share.abs())).ok_or_else(|| {
            InputError::new("penetration is the share of the shoe that is dealt, from 0 to 1")
                .mend("write it like 0.75, 75% or 234/312")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_given_in_cards_falls_on_that_card() {
        for (decks, cards) in (1..=8).flat_map(|d| (0..=52 * u16::from(d)).map(move |c| (d, c))) {
            let written = format!("{cards}/{}", 52 * u16::from(decks));
            assert_eq!(written.parse::<Penetration>().unwrap().cut(decks), cards);
        }
    }
}
