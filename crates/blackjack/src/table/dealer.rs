use super::DealerView;
use super::verdict::Finish;
use crate::{Card, Hand, Value};

/// The house's hand. It has no bank and no choices, which is why it is no kind of player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Dealer {
    shown: Hand,
    hole: Option<Card>,
}

impl Dealer {
    pub(super) fn shown(&self) -> &Hand {
        &self.shown
    }

    pub(super) fn upcard(&self) -> Option<Value> {
        self.shown.iter().next().map(|card| card.value())
    }

    pub(super) fn take(&mut self, card: Card) {
        self.shown.take(card);
    }

    pub(super) fn take_hole(&mut self, card: Card) {
        self.hole = Some(card);
    }

    /// Under an ace or a ten, whether the hole card makes a natural.
    pub(super) fn peek(&self) -> Option<bool> {
        let upcard = self.upcard().filter(|&up| up == Value::ACE || up == Value::TEN)?;
        Some(upcard.pips() + self.hole?.value().pips() == 11)
    }

    /// Turns the hole card over, if there is one.
    pub(super) fn show_hole(&mut self) -> Option<Card> {
        self.hole.take().inspect(|&card| self.shown.take(card))
    }

    pub(super) fn finish(&self) -> Finish {
        if self.shown.is_two_card_21() { Finish::Natural } else { Finish::of(self.shown.points()) }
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
