//! Works out a [`Formula`] for many standing hands at once, one to a vector lane.

use super::chances::{BUST, NATURAL};
use super::formula::Formula;
use super::lanes::{LANES, Lanes};
use crate::odds::hands::{HANDS, Id};
use crate::odds::resplits::{RUNS, RunWeights};
use crate::odds::unseen::Unseen;
use crate::{Points, Value};

/// More cards than a dealer ever draws.
const DRAWS: usize = 16;

/// A hand that stands.
#[derive(Clone, Copy)]
pub(in crate::odds) struct Stand {
    /// The hand whose cards are out of the shoe.
    pub(super) gone: u16,
    pub(super) total: u8,
}

impl Stand {
    pub(in crate::odds) fn new(gone: Id, points: Points) -> Self {
        Self { gone: gone as u16, total: points.total() }
    }
}

/// The value of a split pair, and each hand's weights.
type Weighing<'a> = Option<(Value, &'a [RunWeights])>;

impl Formula {
    /// What a stake of one on each hand brings back: two for a win and one for a push.
    ///
    /// Hands in order of total go fastest. One that the shoe cannot deal gets some finite number.
    pub(in crate::odds) fn paybacks(&self, shoe: Unseen, stands: &[Stand]) -> Vec<f64> {
        self.on_this_cpu(shoe, stands, None)
    }

    /// As [`Formula::paybacks`], but added up by each hand's weights over the runs of `card`.
    ///
    /// A run is as likely to come after the dealer's cards as before them. Taken so, it changes
    /// no hand and only weights each term by the cards that it leaves: one pass serves all runs.
    pub(in crate::odds) fn weighted_paybacks(
        &self,
        shoe: Unseen,
        stands: &[Stand],
        card: Value,
        weights: &[RunWeights],
    ) -> Vec<f64> {
        self.on_this_cpu(shoe, stands, Some((card, weights)))
    }

    #[allow(unsafe_code, reason = "vector code is chosen at run time")]
    fn on_this_cpu(&self, shoe: Unseen, stands: &[Stand], weighing: Weighing) -> Vec<f64> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the CPU has AVX2, as was just checked.
            return unsafe { self.with_avx2(shoe, stands, weighing) };
        }
        self.in_batches(shoe, stands, weighing)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn with_avx2(&self, shoe: Unseen, stands: &[Stand], weighing: Weighing) -> Vec<f64> {
        self.in_batches(shoe, stands, weighing)
    }

    #[inline(always)]
    fn in_batches(&self, shoe: Unseen, stands: &[Stand], weighing: Weighing) -> Vec<f64> {
        let mut paybacks = Vec::with_capacity(stands.len());
        let mut batch = Batch::new(self);
        for stands in stands.chunks(LANES) {
            batch.load(shoe, stands);
            batch.count_ways();
            let lanes = match weighing {
                None => batch.paybacks(None),
                Some((card, weights)) => {
                    batch.load_weights(&weights[paybacks.len()..][..stands.len()]);
                    batch.paybacks(Some(card))
                }
            };
            paybacks.extend_from_slice(&lanes.0[..stands.len()]);
        }
        paybacks
    }
}

/// One hand to a lane.
struct Batch<'a> {
    formula: &'a Formula,
    /// The cards left, by [`Value::index`] and in all.
    left: [Lanes; 10],
    size: Lanes,
    totals: Lanes,
    lowest_total: u8,
    weights: [Lanes; RUNS],
    /// By pick, the ways to draw its cards in one order.
    ways: Vec<Lanes>,
    /// By cards drawn, one over the cards then left.
    shares: [Lanes; DRAWS + RUNS],
    /// By how many of the pair's cards a term draws, its weight.
    term_weights: [Lanes; DRAWS],
}

impl<'a> Batch<'a> {
    #[inline(always)]
    fn new(formula: &'a Formula) -> Self {
        let one = Lanes::all(1.0);
        Self {
            formula,
            left: [one; _],
            size: one,
            totals: one,
            lowest_total: 0,
            weights: [one; _],
            ways: vec![one; 1 + formula.picks.len()],
            shares: [one; _],
            term_weights: [one; _],
        }
    }

    #[inline(always)]
    fn load(&mut self, shoe: Unseen, stands: &[Stand]) {
        let (mut gone, mut sizes, mut totals) = ([[0; LANES]; 10], [0; LANES], [21; LANES]);
        let hands = &HANDS[..];
        for (lane, stand) in stands.iter().enumerate().take(LANES) {
            let hand = &hands[usize::from(stand.gone)];
            gone.iter_mut().zip(hand.counts).for_each(|(gone, count)| gone[lane] = count);
            (sizes[lane], totals[lane]) = (hand.size, stand.total);
        }
        for ((left, gone), card) in self.left.iter_mut().zip(&gone).zip(Value::ALL) {
            *left = Lanes::all(shoe.count(card).into()) - Lanes::new(|lane| gone[lane].into());
        }
        self.size = Lanes::all(shoe.size().into()) - Lanes::new(|lane| sizes[lane].into());
        self.totals = Lanes::new(|lane| totals[lane].into());
        self.lowest_total = totals.into_iter().fold(21, u8::min);
        self.count_shares(0..self.formula.by_size.len());
    }

    #[inline(always)]
    fn load_weights(&mut self, weights: &[RunWeights]) {
        for (lane, weights) in weights.iter().enumerate().take(LANES) {
            self.weights
                .iter_mut()
                .zip(weights)
                .for_each(|(lanes, &weight)| lanes.0[lane] = weight);
        }
        let longest = self.formula.by_size.len();
        self.count_shares(longest..longest + RUNS - 1);
    }

    #[inline(always)]
    fn count_shares(&mut self, drawn: std::ops::Range<usize>) {
        for drawn in drawn {
            // More draws than the shoe has cards have no ways, so any divisor but zero will do.
            let left = self.size - Lanes::all(drawn as f64);
            self.shares[drawn] = Lanes::new(|lane| 1.0 / left.0[lane].max(1.0));
        }
    }

    #[inline(always)]
    fn count_ways(&mut self) {
        let ways = &mut self.ways[..];
        for (before, pick) in self.formula.picks.iter().enumerate() {
            let left = self.left[pick.card.index()] - Lanes::all(pick.taken);
            ways[before + 1] = ways[usize::from(pick.earlier)] * left;
        }
    }

    /// The weight of a round in which the dealer draws so many cards, and so many of `card`.
    #[inline(always)]
    fn weight(&self, card: Value, drawn: usize, of_card: usize) -> Lanes {
        let mut weight = self.weights[RUNS - 1];
        for run in (0..RUNS - 1).rev() {
            let left = self.left[card.index()] - Lanes::all((of_card + run) as f64);
            weight = self.weights[run] + weight * (left * self.shares[drawn + run]);
        }
        weight
    }

    /// A win, less what the dealer's hands take from it. Those below every total take nothing.
    #[inline(always)]
    fn paybacks(&mut self, weighed: Option<Value>) -> Lanes {
        let mut taken = Lanes::all(0.0);
        for (before, terms) in self.formula.by_size.iter().enumerate().rev() {
            if let Some(card) = weighed {
                for count in 0..=usize::from(terms.most[card.index()]) {
                    self.term_weights[count] = self.weight(card, before + 1, count);
                }
            }
            for end in usize::from(self.lowest_total.saturating_sub(17))..BUST {
                let mut sum = Lanes::all(0.0);
                for term in &terms.by_end[end] {
                    let [low, high] = [term.low, term.high].map(usize::from);
                    let mut chance = Lanes::all(term.orders) * self.ways[low] * self.ways[high];
                    if let Some(card) = weighed {
                        chance = chance * self.term_weights[usize::from(term.counts[card.index()])];
                    }
                    sum = sum + chance;
                }
                taken = taken + sum * self.takes(end);
            }
            taken = taken * self.shares[before];
        }
        let whole =
            if let Some(card) = weighed { self.weight(card, 0, 0) } else { Lanes::all(1.0) };
        whole + whole - taken
    }

    /// What a dealer's end takes from a win: two if it beats the hand, and one if it ties.
    #[inline(always)]
    fn takes(&self, end: usize) -> Lanes {
        let dealer = if end == NATURAL { 22.0 } else { 17.0 + end as f64 };
        Lanes::new(|lane| (1.0 + dealer - self.totals.0[lane]).clamp(0.0, 2.0))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Rules;
    use crate::odds::dealer::chances::{DealerChances, ENDS};
    use crate::settlement::Finish;

    fn payback(rules: Rules, chances: DealerChances, total: u8) -> f64 {
        let pay = |dealer| rules.settle(Finish::Total(total), dealer, 1, true).tenths as f64 / 10.0;
        ENDS.into_iter().zip(chances.0).map(|(dealer, chance)| chance * (1.0 + pay(dealer))).sum()
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(48))]
        #[test]
        fn the_kernel_agrees_with_drawing_card_by_card_and_settling_by_the_rules(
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
                let from = |left| payback(rules, DealerChances::new(rules, upcard, left), stand.total);
                let runs = left.runs(card).zip(weights);
                let sum: f64 = runs.map(|((chance, left), weight)| weight * chance * from(left)).sum();
                prop_assert!((plain[place] - from(left)).abs() < 1e-12);
                prop_assert!((weighted[place] - sum).abs() < 1e-12);
            }
        }
    }
}
