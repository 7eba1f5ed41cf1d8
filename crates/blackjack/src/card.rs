use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use crate::Value;

const RANK_NAMES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/// What is printed in a card's corner: A, 2 to 10, J, Q or K.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// Every rank, from the ace to the king.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    /// Its place in [`Rank::all`], from 1: a jack is 11.
    pub(crate) const fn number(self) -> u8 {
        self.0 + 1
    }

    /// What the rank counts for.
    pub fn value(self) -> Value {
        Value::ALL[usize::from(self.0.min(9))]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(RANK_NAMES[usize::from(self.0)])
    }
}

impl FromStr for Rank {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let name = if text.eq_ignore_ascii_case("T") { "10" } else { text };
        let named = |rank: &Self| RANK_NAMES[usize::from(rank.0)].eq_ignore_ascii_case(name);
        Self::all().find(named).ok_or_else(|| not_a_card(text))
    }
}

/// A card's suit, which matters only to side bets and to the Red Seven count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
}

impl Suit {
    /// Every suit, black and red in turn.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    /// Whether it is hearts or diamonds.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    /// The suit's sign.
    pub const fn symbol(self) -> char {
        ['♠', '♥', '♣', '♦'][self as usize]
    }

    const fn letter(self) -> char {
        ['s', 'h', 'c', 'd'][self as usize]
    }
}

/// A playing card. It parses from and prints as its rank and its suit's letter: `Ks`, `10h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card {
    rank: Rank,
    suit: Suit,
}

impl Card {
    /// The card of a rank and a suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit }
    }

    /// The 52 different cards.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..52).map(Self::at)
    }

    /// The card at a place in [`Card::all`].
    pub(crate) fn at(index: u8) -> Self {
        Self::new(Rank(index / 4), Suit::ALL[usize::from(index % 4)])
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        self.suit
    }

    /// What the card counts for.
    pub fn value(self) -> Value {
        self.rank.value()
    }

    pub(crate) fn is_red_seven(self) -> bool {
        self.value().pips() == 7 && self.suit.is_red()
    }

    /// The place in [`Card::all`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.rank.0) * 4 + self.suit as usize
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.rank, self.suit.letter()))
    }
}

impl FromStr for Card {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let suited = |suit: Suit| {
            let marks = [suit.letter(), suit.letter().to_ascii_uppercase(), suit.symbol()];
            Some(Self::new(text.strip_suffix(marks)?.parse().ok()?, suit))
        };
        Suit::ALL.into_iter().find_map(suited).ok_or_else(|| not_a_card(text))
    }
}

serde_as_text!(Card);

fn not_a_card(text: &str) -> InputError {
    InputError::new(format!("{} is not a card", quote(text)))
        .mend("use A, 2 to 10, T, J, Q or K, and s, h, c or d for a suit, as in 7h")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_read_back_from_its_name() {
        assert!(Card::all().map(Card::index).eq(0..52));
        assert!(Card::all().all(|card| card.to_string().parse() == Ok(card)));
        assert_eq!("t♥".parse::<Card>().unwrap().to_string(), "10h");
    }
}
