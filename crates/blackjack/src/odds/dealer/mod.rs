//! The dealer's hand, whose chances depend only on the upcard and the cards left.
//!
//! [`DealerChances`] draws it card by card, as the table does. That explains one hand and is too
//! slow for the fifty thousand that a house edge needs, so `formula` writes the same sum once
//! for each upcard, and `kernel` works it out for many hands at a time.

mod formula;
mod kernel;
mod lanes;

use serde::Serialize;

pub(super) use formula::Formula;
pub(super) use kernel::Stand;

use super::Unseen;
use crate::{Points, Rules, Value};

/// The ways to end without busting are numbered: 17 to 21, then a natural.
const NATURAL: usize = 5;
const BUST: usize = 6;

/// How a dealer's hand that takes no more cards has ended.
fn end(points: Points, drawn: u8) -> usize {
    match points.total() {
        22.. => BUST,
        21 if drawn == 1 => NATURAL,
        total => usize::from(total - 17),
    }
}

/// How the dealer's hand may end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DealerChances([f64; BUST + 1]);

impl DealerChances {
    /// The chances before any peek, with cards left that the dealer cannot use up.
    pub(super) fn new(rules: Rules, upcard: Value, left: Unseen) -> Self {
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
    pub(super) fn after_peek(mut self) -> Self {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::odds::hands::HANDS;

    fn payback(chances: DealerChances, total: u8) -> f64 {
        let paid = |(dealer, chance): (u8, &f64)| chance * f64::from(1 + total.cmp(&dealer) as i8);
        (17..=21).zip(&chances.0).map(paid).sum::<f64>() + 2.0 * chances.0[BUST]
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(48))]
        #[test]
        fn the_kernel_agrees_with_drawing_card_by_card(
            rules in "[1268]D (S17|H17)",
            [upcard, card] in prop::array::uniform2(prop::sample::select(&Value::ALL[..])),
            mut ids in prop::collection::vec(0..HANDS.len(), 0..40),
            weights in prop::array::uniform5(-1.0..1.0),
        ) {
            let rules: Rules = rules.parse().unwrap();
            let (shoe, formula) = (Unseen::full(rules), Formula::showing(upcard, rules));
            ids.retain(|&id| shoe.without_hand(&HANDS[id]).is_some());
            ids.sort_unstable();
            let stands: Vec<_> = ids.into_iter().map(|id| Stand::new(id, HANDS[id].points)).collect();
            let plain = formula.paybacks(shoe, &stands);
            let weighted = formula.weighted_paybacks(shoe, &stands, card, &vec![weights; stands.len()]);
            for (place, stand) in stands.iter().enumerate() {
                let left = shoe.without_hand(&HANDS[usize::from(stand.gone)]).unwrap();
                let from = |left| payback(DealerChances::new(rules, upcard, left), stand.total);
                let runs = left.runs(card).zip(weights);
                let sum: f64 = runs.map(|((chance, left), weight)| weight * chance * from(left)).sum();
                prop_assert!((plain[place] - from(left)).abs() < 1e-12);
                prop_assert!((weighted[place] - sum).abs() < 1e-12);
            }
        }
    }
}
