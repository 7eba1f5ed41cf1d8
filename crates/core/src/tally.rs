use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Estimate;

/// Whole-number results that add up the same in any order. The default is the empty tally.
pub trait Tally: Default + Serialize + DeserializeOwned + Send {
    /// Adds another tally to this one.
    fn add(&mut self, other: Self) -> Result<(), Overflow>;
}

/// A sum outgrew 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the totals are too large to add up")]
pub struct Overflow;

/// A 128-bit sum. In JSON it is a string, which no other program will round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Total(pub i128);

impl From<Total> for String {
    fn from(total: Total) -> Self {
        total.0.to_string()
    }
}

impl TryFrom<String> for Total {
    type Error = std::num::ParseIntError;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl Tally for Total {
    fn add(&mut self, other: Self) -> Result<(), Overflow> {
        self.0 = self.0.checked_add(other.0).ok_or(Overflow)?;
        Ok(())
    }
}

/// Adds place by place, growing to the longer of the two.
impl<T: Tally> Tally for Vec<T> {
    fn add(&mut self, other: Self) -> Result<(), Overflow> {
        self.resize_with(self.len().max(other.len()), T::default);
        self.iter_mut().zip(other).try_for_each(|(mine, theirs)| mine.add(theirs))
    }
}

/// Adds key by key.
impl<K: Ord + Serialize + DeserializeOwned + Send, T: Tally> Tally for BTreeMap<K, T> {
    fn add(&mut self, other: Self) -> Result<(), Overflow> {
        other.into_iter().try_for_each(|(key, theirs)| self.entry(key).or_default().add(theirs))
    }
}

/// Enough of a series of whole numbers to give its mean and variance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moments {
    /// How many numbers there were.
    pub count: Total,
    /// Their sum.
    pub sum: Total,
    /// The sum of their squares.
    pub squares: Total,
}

impl Moments {
    /// Takes in one number.
    #[inline]
    pub fn note(&mut self, value: i64) -> Result<(), Overflow> {
        let value = i128::from(value);
        self.add(Self { count: Total(1), sum: Total(value), squares: Total(value * value) })
    }

    /// The mean with its standard error.
    pub fn mean(&self) -> Estimate {
        let count = self.count.0 as f64;
        Estimate { value: self.sum.0 as f64 / count, std_error: (self.variance() / count).sqrt() }
    }

    /// The sample variance, which is NaN for fewer than two numbers.
    pub fn variance(&self) -> f64 {
        if self.count.0 < 2 {
            return f64::NAN;
        }
        let [count, sum, squares] =
            [self.count, self.sum, self.squares].map(|total| total.0 as f64);
        (squares - sum * sum / count).max(0.0) / (count - 1.0)
    }
}

impl Tally for Moments {
    #[inline]
    fn add(&mut self, other: Self) -> Result<(), Overflow> {
        self.count.add(other.count)?;
        self.sum.add(other.sum)?;
        self.squares.add(other.squares)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn moments(values: &[i64]) -> Moments {
        let mut moments = Moments::default();
        values.iter().for_each(|&value| moments.note(value).unwrap());
        moments
    }

    #[test]
    fn a_sum_past_128_bits_is_an_error() {
        assert_eq!(Total(i128::MAX).add(Total(1)), Err(Overflow));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn parts_add_up_to_the_whole(values in prop::collection::vec(-999..999i64, 2..40), cut in 0..40usize) {
            let (left, right) = values.split_at(cut.min(values.len()));
            let mut joined = moments(left);
            joined.add(moments(right)).unwrap();
            prop_assert_eq!(joined, moments(&values));

            let plain = Estimate::mean_of(&values.iter().map(|&v| v as f64).collect::<Vec<_>>());
            prop_assert!((joined.mean().std_error - plain.std_error).abs() < 1e-6);
        }
    }
}
