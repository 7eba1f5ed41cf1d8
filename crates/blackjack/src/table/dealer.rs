use oddsroom_core::Chance;

use super::view::DealerView;
use crate::settlement::Finish;
use crate::side::DealerEnd;
use crate::{Card, Hand, Rules, Shoe, Value};

/// The house's hand. It has no bank and no choices, which is why it is no kind of player.
///
/// ```
/// use oddsroom_blackjack::{Dealer, Rules};
///
/// let mut dealer = Dealer::new(Rules::default());
/// dealer.take("10s".parse()?);
/// dealer.take_hole("6h".parse()?);
/// assert_eq!(dealer.peek(), Some(false));
/// dealer.show_hole();
/// assert!(dealer.must_hit());
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rules: Rules,
    shown: Hand,
    hole: Option<Card>,
}

impl Dealer {
    /// A dealer with no cards.
    pub fn new(rules: Rules) -> Self {
        Self { rules, shown: Hand::default(), hole: None }
    }

    /// The cards that are face up.
    pub fn hand(&self) -> &Hand {
        &self.shown
    }

    /// What the first card counts for.
    pub fn upcard(&self) -> Option<Value> {
        self.shown.iter().next().map(|card| card.value())
    }

    /// Takes a card, face up.
    pub fn take(&mut self, card: Card) {
        self.shown.push(card);
    }

    /// Takes the hole card, face down.
    pub fn take_hole(&mut self, card: Card) {
        self.hole = Some(card);
    }

    /// Under an ace or a ten, whether the hole card makes a natural.
    pub fn peek(&self) -> Option<bool> {
        let upcard = self.upcard().filter(|&up| self.rules.peeks_under(up))?;
        Some(upcard.pips() + self.hole?.value().pips() == 11)
    }

    /// Turns the hole card over, if there is one.
    pub fn show_hole(&mut self) -> Option<Card> {
        self.hole.take().inspect(|&card| self.shown.push(card))
    }

    /// Whether the rules make it draw to the cards that are face up.
    pub fn must_hit(&self) -> bool {
        self.rules.dealer_hits(self.shown.points())
    }

    /// Shows its second card, and draws on as the rules say if any bet `depends` on its total.
    pub fn play(&mut self, shoe: &mut Shoe, chance: &mut Chance<Card>, depends: bool) {
        self.show_hole().into_iter().for_each(|card| shoe.show(card));
        while self.wants_card(depends) {
            self.take(shoe.deal(chance));
        }
    }

    /// Gives up its cards.
    pub fn clear(&mut self) {
        self.shown.clear();
        self.hole = None;
    }

    pub(super) fn wants_card(&self, depends: bool) -> bool {
        self.shown.len() < 2 || (depends && self.must_hit())
    }

    pub(super) fn finish(&self) -> Finish {
        if self.shown.is_two_card_21() { Finish::Natural } else { Finish::of(self.shown.points()) }
    }

    pub(super) fn end(&self) -> DealerEnd {
        match self.finish() {
            Finish::Natural => DealerEnd::Natural,
            Finish::Bust => DealerEnd::Bust { cards: self.shown.len() as u8 },
            _ => DealerEnd::Stood,
        }
    }

    pub(super) fn view(&self, revealing: bool) -> DealerView {
        let points = self.shown.points();
        DealerView {
            cards: self.shown.clone(),
            total: points.total(),
            soft: points.is_soft(),
            natural: self.shown.is_two_card_21(),
            face_down: self.hole.is_some(),
            revealed: self.hole.filter(|_| revealing),
        }
    }
}
