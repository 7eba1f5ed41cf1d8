//! Works out a [`Dealer`]'s formula for many shoes at once, one to a vector lane.
//!
//! Every CPU does the same multiplications and additions in the same order, none of them fused,
//! so the chances are the same to the last bit everywhere.

use std::array::from_fn;

use super::{Dealer, DealerChances, ENDS, Term};
use crate::Value;
use crate::odds::Unseen;

const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

impl Lanes {
    const ZERO: Self = Self([0.0; LANES]);
    const ONE: Self = Self([1.0; LANES]);

    #[inline(always)]
    fn new(lane: impl FnMut(usize) -> f64) -> Self {
        Self(from_fn(lane))
    }
}

#[allow(unsafe_code)]
pub(super) fn chances(dealer: &Dealer, shoes: &[Unseen]) -> Vec<DealerChances> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn wide(dealer: &Dealer, shoes: &[Unseen]) -> Vec<DealerChances> {
            in_batches(dealer, shoes)
        }
        // SAFETY: the CPU has AVX2, as was just checked.
        return unsafe { wide(dealer, shoes) };
    }
    in_batches(dealer, shoes)
}

#[inline(always)]
fn in_batches(dealer: &Dealer, shoes: &[Unseen]) -> Vec<DealerChances> {
    let mut chances = Vec::with_capacity(shoes.len());
    let mut ways = vec![Lanes::ONE; 1 + dealer.picks.len()];
    for batch in shoes.chunks(LANES) {
        let shoes: [Unseen; LANES] = from_fn(|lane| batch[lane.min(batch.len() - 1)]);
        count_ways(dealer, &shoes, &mut ways);
        let ends = add_up(dealer, &shoes, &ways);
        let of_lane = |lane| DealerChances { ends: from_fn(|end| ends[end].0[lane]) };
        chances.extend((0..batch.len()).map(of_lane));
    }
    chances
}

/// The ways to draw each pick's cards in one order.
#[inline(always)]
fn count_ways(dealer: &Dealer, shoes: &[Unseen; LANES], ways: &mut [Lanes]) {
    let mut left = [Lanes::ZERO; 10];
    for (left, card) in left.iter_mut().zip(Value::ALL) {
        *left = Lanes::new(|lane| shoes[lane].count(card).into());
    }
    for (before, pick) in dealer.picks.iter().enumerate() {
        let (earlier, left) = (&ways[usize::from(pick.earlier)], &left[pick.card.index()]);
        ways[before + 1] = Lanes::new(|lane| earlier.0[lane] * (left.0[lane] - pick.taken));
    }
}

/// Sums from the longest hands to the shortest, dividing at each step by the cards then left.
#[inline(always)]
fn add_up(dealer: &Dealer, shoes: &[Unseen; LANES], ways: &[Lanes]) -> [Lanes; ENDS] {
    let size = Lanes::new(|lane| shoes[lane].size().into());
    let mut ends = [Lanes::ZERO; ENDS];
    for (drawn, terms) in dealer.terms.iter().enumerate().rev() {
        // A hand longer than the shoe has no ways, so any divisor but zero will do for it.
        let share = Lanes::new(|lane| 1.0 / (size.0[lane] - drawn as f64).max(1.0));
        for (end, terms) in ends.iter_mut().zip(terms) {
            let mut sum = *end;
            for &Term { orders, low, high } in terms {
                let (low, high) = (&ways[usize::from(low)], &ways[usize::from(high)]);
                let orders = f64::from(orders);
                sum = Lanes::new(|lane| sum.0[lane] + orders * low.0[lane] * high.0[lane]);
            }
            *end = Lanes::new(|lane| sum.0[lane] * share.0[lane]);
        }
    }
    ends
}
