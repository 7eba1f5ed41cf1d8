use crate::{Card, Value};

/// The cards that were shown since the shuffle: all that a counter has to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    decks: u8,
    by_value: [u16; 10],
    red_sevens: u16,
}

impl Seen {
    /// No cards yet, of a shoe of so many decks.
    pub const fn none(decks: u8) -> Self {
        Self { decks, by_value: [0; 10], red_sevens: 0 }
    }

    /// Takes in a card.
    pub fn note(&mut self, card: Card) {
        let seen = &mut self.by_value[card.value().index()];
        *seen = seen.saturating_add(1);
        self.red_sevens = self.red_sevens.saturating_add(card.is_red_seven().into());
    }

    /// Decks in the full shoe.
    pub const fn decks(&self) -> u8 {
        self.decks
    }

    /// How many cards of a value were seen.
    pub const fn of(&self, value: Value) -> u16 {
        self.by_value[value.index()]
    }

    /// How many cards of each value are unseen, in the order of [`Value::ALL`].
    pub fn unseen(&self) -> [u16; 10] {
        Value::ALL.map(|value| self.unseen_of(value))
    }

    /// How many cards are unseen: those in the shoe, and a hole card.
    pub fn cards_unseen(&self) -> u16 {
        Value::ALL.into_iter().map(|value| self.unseen_of(value)).sum()
    }

    fn unseen_of(&self, value: Value) -> u16 {
        (value.per_deck() * u16::from(self.decks)).saturating_sub(self.of(value))
    }

    pub(super) const fn red_sevens(&self) -> u16 {
        self.red_sevens
    }
}
