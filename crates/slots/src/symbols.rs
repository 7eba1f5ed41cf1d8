use std::ops::BitOr;

/// The most symbols in a machine, and the most different stops: each takes a bit of a word.
pub(crate) const MAX_SYMBOLS: usize = u64::BITS as usize;

/// A set of a machine's symbols: what one stop shows, or what one place of a pattern accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symbols(u64);

impl Symbols {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ANY: Self = Self(u64::MAX);

    /// The set that holds only the machine's symbol of this number.
    pub(crate) fn only(symbol: usize) -> Self {
        Self(1 << symbol)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Symbols {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
