//! The positions of one seat's round, and what each card makes of them.

use crate::chart::Row;
use crate::settlement::{Finish, insurance_tenths};
use crate::sim::decisions::{Decisions, Spot};
use crate::sim::plain::is_natural;
use crate::{Play, Points, Rules, Value};

/// All that matters of a round so far, named for the card that it waits for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Position {
    Opening,
    Upcard {
        first: Value,
    },
    SecondCard {
        first: Value,
        upcard: Value,
    },
    Hole {
        hand: Dealt,
        upcard: Value,
        insured: bool,
    },
    Hit {
        points: Points,
        upcard: Value,
        dealer: Dealer,
        insured: bool,
    },
    Double {
        points: Points,
        dealer: Dealer,
        insured: bool,
    },
    DealersCard {
        own: Finish,
        units: i64,
        dealer: Dealer,
        insured: bool,
    },
    /// The round is over, and one unit won so many tenths.
    Settled {
        net: i64,
    },
    /// Several hands would multiply the positions many times over, so these are not followed.
    Split,
}

/// The seat's first two cards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Dealt {
    spot: Spot,
    points: Points,
}

/// The dealer's cards, the hole card among them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Dealer {
    Upcard(Value),
    Natural,
    Holding(Points),
}

impl Dealer {
    fn with(self, card: Value) -> Self {
        match self {
            Self::Upcard(upcard) if is_natural([upcard, card]) => Self::Natural,
            Self::Upcard(upcard) => Self::Holding(merged([upcard, card].into_iter().collect())),
            Self::Holding(points) => Self::Holding(merged(points.with(card))),
            Self::Natural => self,
        }
    }
}

/// The same points for all hands of a total, which keeps the table small enough for the cache.
fn merged(points: Points) -> Points {
    if points.is_bust() { points } else { Row::total(points).points() }
}

pub(super) struct Walk<'a> {
    rules: Rules,
    decisions: &'a Decisions,
    thresholds: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(rules: Rules, decisions: &'a Decisions) -> Self {
        Self { rules, decisions, thresholds: decisions.thresholds().collect() }
    }

    /// The slots at which [`Walk::after`] may differ from the slot below.
    pub(super) fn thresholds(&self) -> impl Iterator<Item = usize> {
        self.thresholds.iter().copied()
    }

    /// The position after a card, when the count that the seat then has is in a slot.
    pub(super) fn after(&self, position: Position, card: Value, slot: usize) -> Position {
        match position {
            Position::Opening => Position::Upcard { first: card },
            Position::Upcard { first } => Position::SecondCard { first, upcard: card },
            Position::SecondCard { first, upcard } => {
                let spot = self.decisions.spot_of_two(first, card, 1);
                let hand = Dealt { spot, points: merged([first, card].into_iter().collect()) };
                let insured = upcard == Value::ACE && self.decisions.insures(slot);
                match self.rules.peeks() {
                    true => Position::Hole { hand, upcard, insured },
                    false => self.open(hand, upcard, Dealer::Upcard(upcard), insured, slot),
                }
            }
            Position::Hole { hand, upcard, insured } => {
                self.open(hand, upcard, Dealer::Upcard(upcard).with(card), insured, slot)
            }
            Position::Hit { points, upcard, dealer, insured } => {
                let points = merged(points.with(card));
                let play = |spot| self.decisions.play(spot, upcard, slot);
                match !points.is_bust() && play(self.decisions.spot_of_more(points)) == Play::Hit {
                    true => Position::Hit { points, upcard, dealer, insured },
                    false => self.face(Finish::of(points), 1, dealer, insured),
                }
            }
            Position::Double { points, dealer, insured } => {
                self.face(Finish::of(points.with(card)), 2, dealer, insured)
            }
            Position::DealersCard { own, units, dealer, insured } => {
                self.face(own, units, dealer.with(card), insured)
            }
            Position::Settled { .. } | Position::Split => position,
        }
    }

    /// Makes the seat's first play.
    fn open(
        &self,
        hand: Dealt,
        upcard: Value,
        dealer: Dealer,
        insured: bool,
        slot: usize,
    ) -> Position {
        let Dealt { spot, points } = hand;
        match self.decisions.play(spot, upcard, slot) {
            _ if points.total() == 21 => self.face(Finish::Natural, 1, dealer, insured),
            _ if dealer == Dealer::Natural => self.face(Finish::of(points), 1, dealer, insured),
            Play::Stand => self.face(Finish::of(points), 1, dealer, insured),
            Play::Surrender => self.face(Finish::Surrendered, 1, dealer, insured),
            Play::Hit => Position::Hit { points, upcard, dealer, insured },
            Play::Double => Position::Double { points, dealer, insured },
            Play::Split => Position::Split,
        }
    }

    /// Settles a finished hand, unless the dealer must first take a card.
    fn face(&self, own: Finish, units: i64, dealer: Dealer, insured: bool) -> Position {
        let finish = match dealer {
            Dealer::Natural => Finish::Natural,
            Dealer::Holding(points) if !(own.needs_beating() && self.rules.dealer_hits(points)) => {
                Finish::of(points)
            }
            _ => {
                // The dealer never stands below 17, so all lower totals fare alike.
                let own = if let Finish::Total(..17) = own { Finish::Total(16) } else { own };
                return Position::DealersCard { own, units, dealer, insured };
            }
        };
        let insurance = if insured { insurance_tenths(finish) } else { 0 };
        Position::Settled { net: self.rules.settle(own, finish, units, true).tenths + insurance }
    }
}
