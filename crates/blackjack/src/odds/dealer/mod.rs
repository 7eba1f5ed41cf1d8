//! The dealer's chances of each total, which depend only on the upcard and the cards left.

mod kernel;

use std::sync::OnceLock;

use serde::Serialize;

use super::Unseen;
use super::hands::{self, EMPTY, HANDS, Id};
use crate::{Rules, Value};

/// How the dealer's hand may end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DealerChances {
    /// Of 17 to 21 without a natural, then of a natural.
    ends: [f64; ENDS],
}

const ENDS: usize = 6;
const NATURAL: usize = 5;

impl DealerChances {
    /// Each way to end, named `17` to `21`, `natural` and `bust`, with its chance.
    pub fn ends(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let bust = (1.0 - self.ends.iter().sum::<f64>()).max(0.0);
        let names = ["17", "18", "19", "20", "21", "natural"];
        names.into_iter().zip(self.ends).chain([("bust", bust)])
    }

    /// The chances once a peek has ruled out a natural.
    pub(super) fn after_peek(mut self) -> Self {
        let no_natural = 1.0 - std::mem::take(&mut self.ends[NATURAL]);
        Self { ends: self.ends.map(|chance| chance / no_natural) }
    }

    /// What a stake of one on a total brings back: two for a win and one for a push.
    #[inline]
    pub(super) fn payback(&self, total: u8) -> f64 {
        /// What the player misses of two at each end, for totals up to 16, then 17 to 21.
        const MISSED: [[f64; ENDS]; 6] = [
            [2.0, 2.0, 2.0, 2.0, 2.0, 2.0],
            [1.0, 2.0, 2.0, 2.0, 2.0, 2.0],
            [0.0, 1.0, 2.0, 2.0, 2.0, 2.0],
            [0.0, 0.0, 1.0, 2.0, 2.0, 2.0],
            [0.0, 0.0, 0.0, 1.0, 2.0, 2.0],
            [0.0, 0.0, 0.0, 0.0, 1.0, 2.0],
        ];
        let missed = MISSED[usize::from(total.saturating_sub(16))];
        2.0 - self.ends.iter().zip(missed).map(|(chance, missed)| chance * missed).sum::<f64>()
    }
}

impl Serialize for DealerChances {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.ends())
    }
}

/// The dealer's chances under one upcard, as a formula in the cards left.
///
/// Every order of the same draws is equally likely, so each set of draws that ends without
/// busting is one [`Term`]: its number of orders, times the ways to pick its low cards, times
/// the ways to pick its high cards, over the ways to pick so many cards at all.
pub(super) struct Dealer {
    /// Number 0 is the pick of no cards, and each of these adds a card to an earlier one.
    picks: Vec<Pick>,
    /// By the number of cards drawn, less one, and then by how the hand ends.
    terms: Vec<[Vec<Term>; ENDS]>,
}

/// A set of cards: an earlier set, and a card of which that already holds `taken`.
struct Pick {
    earlier: u16,
    card: Value,
    taken: f64,
}

struct Term {
    orders: f32,
    low: u16,
    high: u16,
}

/// Cards of up to so many pips are low. Parting them here needs the fewest picks.
const LOW: u8 = 3;

impl Dealer {
    pub(super) fn showing(upcard: Value, rules: Rules) -> &'static Self {
        static DEALERS: [[OnceLock<Dealer>; 10]; 2] =
            [const { [const { OnceLock::new() }; 10] }; 2];
        let dealer = &DEALERS[usize::from(rules.hits_soft_17())][upcard.index()];
        dealer.get_or_init(|| Self::new(upcard, rules))
    }

    fn new(upcard: Value, rules: Rules) -> Self {
        let mut dealer = Self { picks: Vec::new(), terms: Vec::new() };
        let mut picked = vec![0; HANDS.len()];
        let mut orders = vec![0u32; HANDS.len()];
        orders[EMPTY] = 1;
        for (id, drawn) in HANDS.iter().enumerate() {
            let points = drawn.points.with(upcard);
            if orders[id] == 0 || points.is_bust() {
                continue;
            }
            if rules.dealer_hits(points) {
                drawn.draws().for_each(|(_, next)| orders[next] += orders[id]);
                continue;
            }
            let [low, high] = [true, false].map(|low| {
                let part = hands::find(drawn.cards().filter(|card| (card.pips() <= LOW) == low));
                dealer.pick(part.unwrap_or(EMPTY), &mut picked)
            });
            let size = usize::from(drawn.size);
            let is_natural = size == 1 && points.total() == 21;
            let end = if is_natural { NATURAL } else { usize::from(points.total() - 17) };
            dealer.terms.resize_with(size.max(dealer.terms.len()), Default::default);
            // No set of draws has even 2^16 orders, so the count is exact as a float.
            dealer.terms[size - 1][end].push(Term { orders: orders[id] as f32, low, high });
        }
        dealer
    }

    /// The number of the pick that is a hand's cards. `picked` holds those given so far.
    fn pick(&mut self, id: Id, picked: &mut [u16]) -> u16 {
        if id != EMPTY && picked[id] == 0 {
            let (card, rest) = HANDS[id].lowest;
            let earlier = self.pick(rest.into(), picked);
            let taken = f64::from(HANDS[id].counts[card.index()] - 1);
            self.picks.push(Pick { earlier, card, taken });
            picked[id] = self.picks.len() as u16;
        }
        picked[id]
    }

    /// The chances for each of many shoes, none of which the dealer can use up.
    pub(super) fn chances(&self, shoes: &[Unseen]) -> Vec<DealerChances> {
        kernel::chances(self, shoes)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Points;

    /// The plain version of the kernel: draws card by card, as the table does.
    fn draw(rules: Rules, points: Points, held: u8, shoe: Unseen, chance: f64, ends: &mut [f64]) {
        if rules.dealer_hits(points) {
            for (card, next, rest) in shoe.draws() {
                draw(rules, points.with(card), held + 1, rest, chance * next, ends);
            }
        } else if held == 2 && points.total() == 21 {
            ends[NATURAL] += chance;
        } else {
            ends[if points.is_bust() { ENDS } else { usize::from(points.total() - 17) }] += chance;
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]
        #[test]
        fn the_kernel_agrees_with_drawing_card_by_card(
            rules in "[1268]D (S17|H17)",
            upcard in 0..10usize,
            gone in prop::collection::vec(0..10usize, 0..40),
        ) {
            let (rules, upcard): (Rules, _) = (rules.parse().unwrap(), Value::ALL[upcard]);
            let take = |shoe: &mut Unseen, card: &usize| {
                *shoe = shoe.without(Value::ALL[*card]).unwrap_or(*shoe);
                Some(*shoe)
            };
            let shoes: Vec<_> = gone.iter().scan(Unseen::full(rules), take).collect();
            let found = Dealer::showing(upcard, rules).chances(&shoes);
            prop_assert_eq!(found.len(), shoes.len());
            for (shoe, found) in shoes.into_iter().zip(found) {
                let mut ends = [0.0; ENDS + 1];
                draw(rules, Points::default().with(upcard), 1, shoe, 1.0, &mut ends);
                prop_assert!(found.ends().zip(ends).all(|((_, a), b)| (a - b).abs() < 1e-12));
            }
        }
    }
}
