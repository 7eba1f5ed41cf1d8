use std::fmt;
use std::ops::Index;

use serde::Serialize;

use crate::{Card, Points, Value};

/// Some cards held together, by a player or the dealer.
///
/// ```
/// use oddsroom_blackjack::Hand;
///
/// let mut hand = Hand::default();
/// hand.push("6d".parse()?);
/// hand.insert(0, "As".parse()?);
/// assert_eq!(hand.to_string(), "As 6d (soft 17)");
/// assert!(hand.contains(hand[1]));
/// assert_eq!(hand.remove(0).to_string(), "As");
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

    /// Whether it holds a card.
    pub fn contains(&self, card: Card) -> bool {
        self.cards.contains(&card)
    }

    /// Adds a card after the others.
    pub fn push(&mut self, card: Card) {
        self.cards.push(card);
    }

    /// Adds a card at a place, from 0. Panics if the place is past the end.
    pub fn insert(&mut self, place: usize, card: Card) {
        self.cards.insert(place, card);
    }

    /// Gives up the card at a place, from 0. Panics if there is none.
    pub fn remove(&mut self, place: usize) -> Card {
        self.cards.remove(place)
    }

    /// Gives up every card.
    pub fn clear(&mut self) {
        self.cards.clear();
    }

    /// Whether two cards make 21, which is a natural unless they came from a split.
    pub(crate) fn is_two_card_21(&self) -> bool {
        self.len() == 2 && self.points().total() == 21
    }
}

/// The cards and their total, such as `As 6d (soft 17)`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|card| write!(f, "{card} "))?;
        let points = self.points();
        write!(f, "({}{})", if points.is_soft() { "soft " } else { "" }, points.total())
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
