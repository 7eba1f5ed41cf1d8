use oddsroom_core::{Chance, Dice};
use oddsroom_input::InputError;

use crate::Card;
use crate::counting::Seen;

/// Whole decks, shuffled together.
///
/// The cards have no order until they are drawn: each draw asks chance for one of those left.
/// That is as good as a shuffle, and leaves no secret order to leak or to store.
///
/// ```
/// use oddsroom_blackjack::{Chance, Dice, Shoe};
///
/// let (mut shoe, mut chance) = (Shoe::new(2), Chance::new(Dice::new(1)));
/// let card = shoe.deal(&mut chance);
/// assert_eq!((shoe.left(), shoe.seen().of(card.value())), (103, 1));
/// shoe.shuffle();
/// assert_eq!(shoe.left(), 104);
/// ```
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
    /// A full shoe. Panics unless it has 1 to 8 decks, as [`Rules`](crate::Rules) do.
    pub fn new(decks: u8) -> Self {
        assert!((1..=8).contains(&decks), "a shoe has 1 to 8 decks, not {decks}");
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

    /// Takes a card, face up.
    pub fn deal(&mut self, chance: &mut Chance<Card>) -> Card {
        let card = self.draw(chance);
        self.show(card);
        card
    }

    /// Takes a card, face down. An empty shoe goes on from the discards.
    pub fn draw(&mut self, chance: &mut Chance<Card>) -> Card {
        if self.left == 0 {
            self.reuse_discards();
        }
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
    pub fn show(&mut self, card: Card) {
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
    pub fn end_round(&mut self, cut: u16) -> bool {
        let shuffles = self.ran_dry || self.size() - self.left() >= cut;
        if shuffles {
            self.shuffle();
        }
        self.at_round_start = self.undealt;
        self.shown_this_round.clear();
        shuffles
    }

    /// Puts every card back.
    pub fn shuffle(&mut self) {
        self.shown_this_round.clear();
        let shown_this_round = std::mem::take(&mut self.shown_this_round);
        *self = Self { shown_this_round, ..Self::new(self.decks) };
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
}
