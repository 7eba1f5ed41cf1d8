use std::ops::Index;

use serde::Serialize;

use crate::{Card, Points, Value};

/// Some cards held together, by a player or the dealer.
///
/// ```
/// use oddsroom_blackjack::{Card, Hand};
///
/// let hand: Hand = ["As", "6d"].into_iter().map(str::parse::<Card>).collect::<Result<_, _>>()?;
/// assert_eq!(hand[0].to_string(), "As");
/// assert_eq!((hand.points().total(), hand.points().is_soft()), (17, true));
/// assert_eq!(hand.iter().filter(|card| card.suit().is_red()).count(), 1);
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Hand {
    cards: Vec<Card>,
}

impl Hand {
    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// The cards, in the order in which they came.
    pub fn iter(&self) -> std::slice::Iter<'_, Card> {
        self.cards.iter()
    }

    /// What each card counts for.
    pub fn values(&self) -> Vec<Value> {
        self.iter().map(|card| card.value()).collect()
    }

    /// What the cards add up to.
    pub fn points(&self) -> Points {
        self.iter().map(|card| card.value()).collect()
    }

    /// Whether two cards make 21, which is a natural unless they came from a split.
    pub(crate) fn is_two_card_21(&self) -> bool {
        self.len() == 2 && self.points().total() == 21
    }

    pub(crate) fn take(&mut self, card: Card) {
        self.cards.push(card);
    }

    /// Keeps the first card and gives up the rest, as a hand of their own.
    pub(crate) fn split(&mut self) -> Self {
        Self { cards: self.cards.split_off(1) }
    }
}

impl Index<usize> for Hand {
    type Output = Card;
    fn index(&self, place: usize) -> &Card {
        &self.cards[place]
    }
}

impl<'a> IntoIterator for &'a Hand {
    type Item = &'a Card;
    type IntoIter = std::slice::Iter<'a, Card>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self { cards: cards.into_iter().collect() }
    }
}
