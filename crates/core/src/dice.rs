use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// Random numbers from xoshiro256++, the same for a seed on every platform.
///
/// Ranges are computed here rather than by `rand`, which does not promise to keep its own.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of a seed's many independent streams, named by a path of numbers.
    pub fn stream(seed: u64, path: &[u64]) -> Self {
        let scramble = |word| SplitMix64::seed_from_u64(word).next_u64();
        Self::new(path.iter().fold(scramble(seed), |key, &part| scramble(key ^ part)))
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each equally likely. Panics if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    /// As [`Dice::below`], for a bound that may not fit a 32-bit platform's `usize`.
    #[inline]
    pub fn below_u64(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "there is nothing to choose from");
        // Lemire's method: the high half of a product, drawn again in the rare biased case.
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// A number from 0 up to, but never, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of the items, each equally likely, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values come from a separate implementation of the published algorithms.
    #[test]
    fn a_seed_always_gives_the_same_numbers() {
        let mut dice = Dice::new(42);
        assert_eq!(dice.word(), 15_021_278_609_987_233_951);
        assert_eq!([(); 6].map(|()| dice.below(52)), [16, 51, 36, 41, 30, 6]);
        assert_eq!(Dice::stream(42, &[1, 2]).word(), 5_769_939_639_384_579_832);
    }

    #[test]
    fn a_range_that_does_not_divide_the_word_is_still_even() {
        // Without the second draw, multiples of three would come up half the time.
        let mut dice = Dice::new(1);
        let thirds = (0..30_000).filter(|_| dice.below_u64(3 << 62).is_multiple_of(3)).count();
        assert!((9_700..10_300).contains(&thirds), "{thirds}");
    }
}
