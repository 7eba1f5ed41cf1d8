use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};

use crate::Side;

/// A context: the last few choices, oldest first, with `*` where none has been made yet.
///
/// It never changes, so it is safe as a key.
///
/// ```
/// use oddsroom_mindreader::{ShiftBuffer, Side};
///
/// let context: ShiftBuffer = "*hht".parse()?;
/// assert_eq!(context.shift(Side::Tails).to_string(), "hhtt");
/// assert_eq!(context.to_string(), "*hht");
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShiftBuffer {
    // A bit for each mark, the newest lowest. An asterisk is in neither word.
    heads: u64,
    tails: u64,
    size: u8,
}

impl ShiftBuffer {
    /// The most marks that a buffer holds.
    pub const MAX_SIZE: usize = 64;

    /// A buffer of asterisks. Panics if `size` is over [`ShiftBuffer::MAX_SIZE`].
    pub fn blank(size: usize) -> Self {
        assert!(size <= Self::MAX_SIZE, "a context holds at most {} marks", Self::MAX_SIZE);
        Self { heads: 0, tails: 0, size: size as u8 }
    }

    /// A new buffer without the leftmost mark and with the choice on the right.
    #[must_use]
    pub fn shift(&self, choice: Side) -> Self {
        self.shift_mark(Some(choice))
    }

    /// How many marks are heads.
    pub fn heads(&self) -> usize {
        self.heads.count_ones() as usize
    }

    /// How many marks are tails.
    pub fn tails(&self) -> usize {
        self.tails.count_ones() as usize
    }

    /// Three times the heads plus the tails.
    ///
    /// Equal buffers have equal codes, which is all that a hash must promise. It is a poor one,
    /// since sixteen full contexts of four share five codes, so the memory uses [`Hash`].
    pub fn hash_code(&self) -> usize {
        3 * self.heads() + self.tails()
    }

    fn shift_mark(&self, mark: Option<Side>) -> Self {
        let kept = u64::MAX.checked_shr(64 - u32::from(self.size)).unwrap_or(0);
        let shift = |bits: u64, side| (bits << 1 | u64::from(mark == Some(side))) & kept;
        let (heads, tails) = (shift(self.heads, Side::Heads), shift(self.tails, Side::Tails));
        Self { heads, tails, size: self.size }
    }
}

impl FromStr for ShiftBuffer {
    type Err = InputError;
    fn from_str(marks: &str) -> Result<Self, InputError> {
        let refuse = || {
            InputError::new(format!("{} is not a context", quote(marks)))
                .mend(format!("write up to {} of h, t and *", Self::MAX_SIZE))
        };
        if marks.len() > Self::MAX_SIZE {
            return Err(refuse());
        }
        marks.chars().try_fold(Self::blank(marks.len()), |buffer, mark| match mark {
            'h' | 'H' => Ok(buffer.shift(Side::Heads)),
            't' | 'T' => Ok(buffer.shift(Side::Tails)),
            '*' => Ok(buffer.shift_mark(None)),
            _ => Err(refuse()),
        })
    }
}

impl fmt::Display for ShiftBuffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |age| match (self.heads >> age & 1, self.tails >> age & 1) {
            (1, _) => 'h',
            (_, 1) => 't',
            _ => '*',
        };
        f.pad(&(0..self.size).rev().map(mark).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn the_hash_code_is_three_times_heads_plus_tails() {
        let [one, other] = ["hhtt", "thth"].map(|marks| marks.parse::<ShiftBuffer>().unwrap());
        assert_eq!((one.hash_code(), other.hash_code()), (8, 8));
        assert_ne!(one, other);
    }

    #[test]
    fn other_marks_and_too_many_are_refused() {
        assert!("hx".parse::<ShiftBuffer>().is_err());
        assert!("h".repeat(65).parse::<ShiftBuffer>().is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_buffer_shifts_as_its_string_would(marks in "[ht*]{0,64}") {
            let shifted = marks.parse::<ShiftBuffer>().unwrap().shift(Side::Heads);
            let expected = &format!("{marks}h")[1..];
            prop_assert_eq!(shifted.to_string(), expected);
            prop_assert_eq!(shifted, expected.parse().unwrap());
            prop_assert_eq!(shifted.tails(), expected.matches('t').count());
        }
    }
}
