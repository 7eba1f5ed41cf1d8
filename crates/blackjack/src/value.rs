use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

/// What a card counts for: an ace, 2 to 9, or a ten. Jacks, queens and kings are tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Value(u8);

impl Value {
    /// An ace.
    pub const ACE: Self = Self(1);
    /// A ten, jack, queen or king.
    pub const TEN: Self = Self(10);
    /// Every value, from the ace to the ten.
    pub const ALL: [Self; 10] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10)];

    /// The value with so many pips, an ace having one.
    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=10) { Some(Self(pips)) } else { None }
    }

    /// The pips, an ace having one.
    pub const fn pips(self) -> u8 {
        self.0
    }

    /// The place in [`Value::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// How many cards of this value one deck has.
    pub const fn per_deck(self) -> u16 {
        if self.0 == 10 { 16 } else { 4 }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ACE { f.pad("A") } else { self.0.fmt(f) }
    }
}

impl FromStr for Value {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let value = match text.trim().to_lowercase().as_str() {
            "a" | "ace" => Some(Self::ACE),
            "t" | "j" | "q" | "k" | "ten" | "jack" | "queen" | "king" => Some(Self::TEN),
            number => number.parse().ok().filter(|&pips| pips > 1).and_then(Self::new),
        };
        value.ok_or_else(|| {
            InputError::new(format!("{} is not a card", quote(text)))
                .mend("use A, 2 to 10, T, J, Q or K")
        })
    }
}

serde_as_text!(Value);

/// What some cards add up to. The default is no cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points {
    pips: u8,
    has_ace: bool,
}

impl Points {
    /// The points with one more card.
    #[must_use]
    pub const fn with(self, card: Value) -> Self {
        Self { pips: self.pips.saturating_add(card.0), has_ace: self.has_ace || card.0 == 1 }
    }

    /// The best total: one ace counts eleven if that does not bust.
    pub const fn total(self) -> u8 {
        if self.is_soft() { self.pips + 10 } else { self.pips }
    }

    /// Whether an ace counts eleven.
    pub const fn is_soft(self) -> bool {
        self.has_ace && self.pips <= 11
    }

    /// Whether the total is over 21.
    pub const fn is_bust(self) -> bool {
        self.pips > 21
    }
}

impl FromIterator<Value> for Points {
    fn from_iter<I: IntoIterator<Item = Value>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), Self::with)
    }
}
