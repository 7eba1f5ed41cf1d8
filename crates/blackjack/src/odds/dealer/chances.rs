use serde::Serialize;

use crate::odds::hands::{EMPTY, HANDS};
use crate::odds::unseen::Unseen;
use crate::settlement::Finish;
use crate::{Points, Rules, Value};

/// The ways to end without busting are numbered: 17 to 21, then a natural.
pub(super) const NATURAL: usize = 5;
pub(super) const BUST: usize = 6;
/// Those ends and the bust, as the rules settle them.
pub(in crate::odds) const ENDS: [Finish; BUST + 1] = {
    use Finish::{Bust, Natural, Total};
    [Total(17), Total(18), Total(19), Total(20), Total(21), Natural, Bust]
};

/// How a dealer's hand that takes no more cards has ended.
pub(super) fn end(points: Points, drawn: u8) -> usize {
    match points.total() {
        22.. => BUST,
        21 if drawn == 1 => NATURAL,
        total => usize::from(total - 17),
    }
}

/// How the dealer's hand may end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DealerChances(pub(in crate::odds) [f64; BUST + 1]);

impl DealerChances {
    /// The chances before any peek, with cards left that the dealer cannot use up.
    pub(in crate::odds) fn new(rules: Rules, upcard: Value, left: Unseen) -> Self {
        let mut chances = Self([0.0; BUST + 1]);
        chances.draw(rules, Points::default().with(upcard), 0, left, 1.0);
        chances
    }

    fn draw(&mut self, rules: Rules, points: Points, drawn: u8, left: Unseen, chance: f64) {
        if !rules.dealer_hits(points) {
            return self.0[end(points, drawn)] += chance;
        }
        for (card, next, left) in left.draws() {
            self.draw(rules, points.with(card), drawn + 1, left, chance * next);
        }
    }

    /// The chances once a peek has ruled out a natural.
    pub(in crate::odds) fn after_peek(mut self) -> Self {
        let no_natural = 1.0 - std::mem::take(&mut self.0[NATURAL]);
        Self(self.0.map(|chance| chance / no_natural))
    }

    /// Each way to end, named `17` to `21`, `natural` and `bust`, with its chance.
    pub fn ends(&self) -> impl Iterator<Item = (&'static str, f64)> {
        ["17", "18", "19", "20", "21", "natural", "bust"].into_iter().zip(self.0)
    }
}

impl Serialize for DealerChances {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.ends())
    }
}

/// The most cards that a dealer's bust is told apart by. More count as this many.
pub(crate) const MOST_CARDS: usize = 8;

/// By its number of cards, the chance that a dealer's hand from a shoe busts.
pub(crate) fn busts_by_cards(rules: Rules, shoe: Unseen) -> [f64; MOST_CARDS + 1] {
    let (mut busts, mut reached) = ([0.0; _], vec![0.0; HANDS.len()]);
    reached[EMPTY] = 1.0;
    for (id, hand) in HANDS.iter().enumerate().filter(|(_, hand)| rules.dealer_hits(hand.points)) {
        let each = reached[id] * shoe.share_after(hand);
        for card in Value::ALL {
            let bust = &mut busts[MOST_CARDS.min(usize::from(hand.size) + 1)];
            *hand.with(card).map_or(bust, |next| &mut reached[next]) +=
                each * shoe.left_after(hand, card);
        }
    }
    busts
}
