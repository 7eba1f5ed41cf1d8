use std::fmt;
use std::str::FromStr;

use oddsroom_core::{Chance, Dice};
use oddsroom_input::{InputError, parse_share};
use serde::{Deserialize, Serialize};

use crate::Card;
use crate::counting::Seen;

/// Whole decks, shuffled together.
///
/// The cards have no order until they are drawn: each draw asks chance for one of those left.
/// That is as good as a shuffle, and leaves no secret order to leak or to store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shoe {
    decks: u8,
    /// How many of each card, by [`Card::index`], are still to be dealt.
    undealt: [u8; 52],
    /// Their sum.
    left: u16,
    /// What was undealt when this round began, so that the rest are the discards.
    at_round_start: [u8; 52],
    ran_dry: bool,
    seen: Seen,
    shown_this_round: Vec<Card>,
}

impl Shoe {
    /// A full shoe of 1 to 8 decks.
    pub(crate) fn new(decks: u8) -> Self {
        Self {
            decks,
            undealt: [decks; 52],
            left: 52 * u16::from(decks),
            at_round_start: [decks; 52],
            ran_dry: false,
            seen: Seen::none(decks),
            shown_this_round: Vec::new(),
        }
    }

    /// The cards in a full shoe.
    pub fn size(&self) -> u16 {
        52 * u16::from(self.decks)
    }

    /// The cards still to be dealt.
    pub fn left(&self) -> u16 {
        self.left
    }

    /// The cards that were shown and are out of the shoe.
    pub fn seen(&self) -> &Seen {
        &self.seen
    }

    /// Takes a card, face down, from a shoe that is not empty.
    pub(crate) fn draw(&mut self, chance: &mut Chance<Card>) -> Card {
        let fit = |card: Card, _: &mut Dice| match self.undealt[card.index()] {
            0 => Err(InputError::new(format!("the shoe has no {card} left"))),
            _ => Ok(card),
        };
        let card = chance.decide(|dice| self.card_at(dice.below(self.left().into())), fit);
        self.undealt[card.index()] -= 1;
        self.left -= 1;
        card
    }

    /// The card at a place among those left, taken in order: first its rank, then its suit.
    fn card_at(&self, place: usize) -> Card {
        let ranks = self.undealt.as_chunks::<4>().0;
        let (rank, place) = locate(ranks.iter().map(|suits| suits.iter().sum()), place);
        let (suit, _) = locate(ranks[usize::from(rank)].into_iter(), place);
        Card::at(4 * rank + suit)
    }

    /// Notes that a card which was drawn is now face up.
    pub(crate) fn show(&mut self, card: Card) {
        self.seen.note(card);
        self.shown_this_round.push(card);
    }

    /// Refills an empty shoe from the discards, and tells which shown cards stay out of it.
    pub(crate) fn reuse_discards(&mut self) -> Vec<Card> {
        self.undealt = self.at_round_start.map(|left| self.decks - left);
        self.left = self.undealt.iter().copied().map(u16::from).sum();
        self.at_round_start = [self.decks; 52];
        if self.left() == 0 {
            // Every card is on the table, so the dealer opens new decks.
            *self = Self::new(self.decks);
        }
        self.ran_dry = true;
        self.seen = Seen::none(self.decks);
        self.shown_this_round.iter().for_each(|&card| self.seen.note(card));
        self.shown_this_round.clone()
    }

    /// Discards the round's cards, and shuffles if `cut` have been dealt. Tells whether it did.
    pub(crate) fn end_round(&mut self, cut: u16) -> bool {
        let shuffles = self.ran_dry || self.size() - self.left() >= cut;
        if shuffles {
            let shown_this_round = std::mem::take(&mut self.shown_this_round);
            *self = Self { shown_this_round, ..Self::new(self.decks) };
        }
        self.at_round_start = self.undealt;
        self.shown_this_round.clear();
        shuffles
    }
}

/// Which of some piles a place falls in, and how far into it. No branch depends on the place.
fn locate(piles: impl Iterator<Item = u8>, place: usize) -> (u8, usize) {
    let (mut end, mut pile, mut start) = (0, 0, 0);
    for size in piles {
        end += usize::from(size);
        pile += u8::from(end <= place);
        start = std::hint::select_unpredictable(end <= place, end, start);
    }
    (pile, place - start)
}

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

    fn deal(shoe: &mut Shoe, cards: usize) -> Vec<Card> {
        let mut chance = Chance::new(Dice::new(1));
        let mut dealt: Vec<Card> = (0..cards).map(|_| shoe.draw(&mut chance)).collect();
        dealt.iter().for_each(|&card| shoe.show(card));
        dealt.sort();
        dealt
    }

    #[test]
    fn a_dry_shoe_goes_on_from_the_discards_and_then_from_new_decks() {
        let mut shoe = Shoe::new(1);
        let discards = deal(&mut shoe, 40);
        assert!(!shoe.end_round(52));
        deal(&mut shoe, 12);
        assert_eq!(shoe.reuse_discards().len(), 12);
        assert_eq!(shoe.seen().cards_unseen(), 40);
        assert_eq!(deal(&mut shoe, 40), discards);

        assert_eq!(shoe.reuse_discards(), []);
        assert!(deal(&mut shoe, 52).into_iter().eq(Card::all()));
        assert!(shoe.end_round(52));
    }

    #[test]
    fn a_cut_given_in_cards_falls_on_that_card() {
        for (decks, cards) in (1..=8).flat_map(|d| (0..=52 * u16::from(d)).map(move |c| (d, c))) {
            let written = format!("{cards}/{}", 52 * u16::from(decks));
            assert_eq!(written.parse::<Penetration>().unwrap().cut(decks), cards);
        }
    }
}
