use std::fmt;

use crate::Side;

/// A count of heads and of tails. It prints as `[h:2, t:1]`.
///
/// ```
/// use oddsroom_mindreader::HtCounter;
///
/// let mut counter = HtCounter::of(1, 1);
/// counter.increment_heads();
/// assert_eq!((counter.heads(), counter.to_string()), (2, "[h:2, t:1]".to_owned()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HtCounter {
    heads: usize,
    tails: usize,
}

impl HtCounter {
    /// A counter at zero.
    pub fn new() -> Self {
        Self::default()
    }

    /// A counter that has counted so many already.
    pub fn of(heads: usize, tails: usize) -> Self {
        Self { heads, tails }
    }

    /// How many heads were counted.
    pub fn heads(&self) -> usize {
        self.heads
    }

    /// How many tails were counted.
    pub fn tails(&self) -> usize {
        self.tails
    }

    /// Counts one more heads.
    pub fn increment_heads(&mut self) {
        self.heads += 1;
    }

    /// Counts one more tails.
    pub fn increment_tails(&mut self) {
        self.tails += 1;
    }

    /// Counts one more of a side.
    pub fn increment(&mut self, side: Side) {
        match side {
            Side::Heads => self.increment_heads(),
            Side::Tails => self.increment_tails(),
        }
    }
}

impl fmt::Display for HtCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[h:{}, t:{}]", self.heads, self.tails)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counter_starts_at_zero_and_prints_both_sides() {
        let mut counter = HtCounter::new();
        assert_eq!((counter.heads(), counter.tails()), (0, 0));
        counter.increment_heads();
        counter.increment_tails();
        counter.increment(Side::Heads);
        assert_eq!(counter.to_string(), "[h:2, t:1]");
    }
}
