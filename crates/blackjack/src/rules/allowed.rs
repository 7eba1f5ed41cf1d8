//! What the rules allow a hand, and why not.

use super::fields::{Doubling, Rules};
use crate::{Play, Plays, Points, Value};

/// All that the rules ask about a hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Held {
    pub points: Points,
    pub cards: u8,
    pub is_pair: bool,
    /// The hands on its spot. More than one means that it came from a split.
    pub hands: u8,
    pub is_split_ace: bool,
    /// The dealer's upcard, while early surrender may still be had against it.
    pub early_against: Option<Value>,
}

impl Held {
    /// A hand whose first card, after a split, is the split one.
    pub(crate) fn new(
        mut cards: impl ExactSizeIterator<Item = Value> + Clone,
        hands: u8,
        early_against: Option<Value>,
    ) -> Self {
        let (points, size) = (cards.clone().collect(), cards.len().min(22) as u8);
        let (first, second) = (cards.next(), cards.next());
        let (is_pair, is_split_ace) =
            (size == 2 && first == second, hands > 1 && first == Some(Value::ACE));
        Self { points, cards: size, is_pair, hands, is_split_ace, early_against }
    }

    /// A hand that has been hit, and that came from the split of a card if one is given.
    #[inline]
    pub(crate) fn drawn(points: Points, cards: u8, split: Option<Value>) -> Self {
        let (hands, is_split_ace) = (1 + u8::from(split.is_some()), split == Some(Value::ACE));
        Self { points, cards, is_pair: false, hands, is_split_ace, early_against: None }
    }

    /// Whether it is 21 as dealt.
    #[inline]
    pub(crate) fn is_natural(self) -> bool {
        self.cards == 2 && self.hands == 1 && self.points.total() == 21
    }
}

impl Rules {
    /// The plays open to a hand of two or more cards, on a spot that holds so many `hands`.
    ///
    /// More than one hand means that this one came from a split, its first card being the split
    /// one. A hand that may only stand has no choice to make; a bust one has no plays.
    pub fn plays_against(self, cards: &[Value], upcard: Value, hands: u8) -> Plays {
        self.open_to(Held::new(cards.iter().copied(), hands, Some(upcard)))
    }

    /// The plays open against any upcard but an ace, which only `ES10` sets apart.
    pub fn plays(self, cards: &[Value], hands: u8) -> Plays {
        self.plays_against(cards, Value::TEN, hands)
    }

    #[inline]
    pub(crate) fn open_to(self, hand: Held) -> Plays {
        Play::ALL.into_iter().filter(|&play| self.allows(play, hand)).collect()
    }

    #[inline]
    pub(crate) fn allows(self, play: Play, hand: Held) -> bool {
        self.why_barred(play, hand).is_none()
    }

    /// Whether so many cards win at once, unless they bust.
    #[inline]
    pub(crate) fn is_charlie(self, cards: u8) -> bool {
        self.charlie.is_some_and(|wins| cards >= wins)
    }

    /// The rule that keeps a hand from a play, if one does.
    #[inline(always)]
    pub(crate) fn why_barred(self, play: Play, hand: Held) -> Option<&'static str> {
        use Play::{Double, Hit, Split, Stand, Surrender};
        let Held { points, cards, is_pair, hands, is_split_ace, early_against } = hand;
        let may_improve = self.charlie.is_some() && points.is_soft() && !hand.is_natural();
        let surrenders =
            self.late_surrender || early_against.is_some_and(|up| self.surrenders_early(up));
        Some(match play {
            _ if points.is_bust() => "the hand is bust",
            Stand => return None,
            _ if self.is_charlie(cards) => "the hand has won already",
            _ if points.total() == 21 && !(play == Hit && may_improve) => "the hand has 21",

            Hit if is_split_ace && !self.hit_split_aces => "a split ace takes one card (NHSA)",
            Hit => return None,

            Surrender if !self.surrenders() => "this table has no surrender (NS)",
            _ if cards != 2 && !(play == Double && self.doubles_any_number && !is_split_ace) => {
                "that is only for a hand's first two cards"
            }
            Surrender if hands > 1 => "there is no surrender after a split",
            Surrender if !surrenders && early_against.is_some() => "not against an ace (ES10)",
            Surrender if !surrenders => "the dealer has peeked, and there is no late surrender",

            Double if is_split_ace && !self.double_split_aces => {
                "a split ace is not doubled (NDSA)"
            }
            Double if hands > 1 && !is_split_ace && !self.double_after_split => {
                "this table has no double after a split (NDAS)"
            }
            Double if !self.doubles_on(points) => "this table does not double on that total",

            Split if !is_pair => "the cards are not a pair",
            Split if hands >= self.max_hands => "the seat has all the hands it may",
            Split if is_split_ace && !self.resplit_aces => "aces are split only once (NRSA)",

            Surrender | Double | Split => return None,
        })
    }

    fn doubles_on(self, points: Points) -> bool {
        match self.doubling {
            Doubling::Any => true,
            Doubling::NineToEleven => (9..=11).contains(&points.total()),
            Doubling::TenAndEleven => (10..=11).contains(&points.total()),
        }
    }
}
