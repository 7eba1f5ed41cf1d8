use oddsroom_core::Credits;

use super::seat_view::HandView;
use crate::rules::Held;
use crate::settlement::{Finish, HandResult, insurance_tenths};
use crate::{Card, Hand, Play, Rules, Value};

/// A hand with money on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stake {
    pub hand: Hand,
    /// The seat's spot that it is on, and how many hands that holds.
    pub spot: usize,
    pub hands_on_spot: u8,
    /// The spot's bet, in whole credits, so that every pay is whole tenths.
    pub bet: i64,
    /// Whether it is the spot's first hand, which holds the original bet and any insurance.
    pub is_first: bool,
    pub is_insured: bool,
    pub insurance_net: Option<Credits>,
    /// Its first two cards, which outlast a split.
    pub dealt: Option<[Card; 2]>,
    /// Whether it has asked for a card that has not come.
    pub is_owed_card: bool,
    /// The play that ended it.
    pub ended_by: Option<Play>,
    pub result: Option<(HandResult, Credits)>,
}

impl Stake {
    pub(super) fn new(spot: usize, bet: i64) -> Self {
        Self {
            hand: Hand::default(),
            spot,
            hands_on_spot: 1,
            bet,
            is_first: true,
            is_insured: false,
            insurance_net: None,
            dealt: None,
            is_owed_card: false,
            ended_by: None,
            result: None,
        }
    }

    pub(super) fn take(&mut self, card: Card) {
        self.hand.push(card);
        self.is_owed_card = false;
        if self.hand.len() == 2 {
            self.dealt.get_or_insert([self.hand[0], card]);
        }
    }

    pub(super) fn needs_card(&self) -> bool {
        self.is_owed_card || self.hand.len() < 2
    }

    /// Gives up the second card, as a hand of its own.
    pub(super) fn split(&mut self) -> Self {
        let hand = Hand::from_iter([self.hand.remove(1)]);
        Self {
            hand,
            is_first: false,
            hands_on_spot: self.hands_on_spot,
            ..Self::new(self.spot, self.bet)
        }
    }

    pub(super) fn held(&self, early_against: Option<Value>) -> Held {
        Held::new(self.hand.iter().map(|card| card.value()), self.hands_on_spot, early_against)
    }

    pub(super) fn half_bet(&self) -> Credits {
        Credits::from_tenths(5 * self.bet)
    }

    fn bets(&self) -> i64 {
        if self.ended_by == Some(Play::Double) { 2 } else { 1 }
    }

    pub(super) fn finish(&self, rules: Rules, upcard: Option<Value>) -> Finish {
        let held = self.held(None);
        match (self.ended_by, upcard) {
            (Some(Play::Surrender), Some(upcard)) => rules.surrender(upcard),
            _ if held.is_natural() => Finish::Natural,
            _ => rules.finish(held.points, held.cards),
        }
    }

    /// Settles the hand and its insurance, and tells what they won.
    pub(super) fn settle(&mut self, rules: Rules, own: Finish, dealer: Finish) -> Credits {
        let settled = rules.settle(own, dealer, self.bets(), self.is_first);
        let [net, insurance] = [settled.tenths, insurance_tenths(dealer)]
            .map(|it| Credits::from_tenths(self.bet * it));
        self.result = Some((settled.result, net));
        self.insurance_net = self.is_insured.then_some(insurance);
        net + self.insurance_net.unwrap_or_default()
    }

    pub(super) fn view(&self) -> HandView {
        let held = self.held(None);
        HandView {
            cards: self.hand.clone(),
            total: held.points.total(),
            soft: held.points.is_soft(),
            natural: held.is_natural(),
            bust: held.points.is_bust(),
            doubled: self.ended_by == Some(Play::Double),
            surrendered: self.ended_by == Some(Play::Surrender),
            stake: Credits::whole(self.bet * self.bets()),
            result: self.result.map(|(result, _)| result),
            net: self.result.map(|(_, net)| net),
            spot: self.spot,
        }
    }
}
