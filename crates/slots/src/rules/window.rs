//! What the reels show.

use std::iter::Sum;
use std::ops::BitOrAssign;

use crate::reel::{Faces, MAX_REELS};
use crate::symbols::{Symbols, bits};

/// The most scatters in a machine, which is what [`Counts`] has room for.
pub(crate) const MAX_SCATTERS: usize = 6;

/// One reel of a window, with what the rules ask of it worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Column {
    pub(crate) landed: Faces,
    /// The same after wilds have expanded. Runs are read from these.
    pub(crate) shown: Faces,
    /// The runs that some cell shows or stands for, a bit each.
    pub(crate) runs: u64,
    pub(crate) tally: Tally,
    pub(crate) counts: Counts,
    /// The symbols that landed in any cell.
    pub(crate) any: Symbols,
    /// The symbols that landed in every cell.
    pub(crate) all: Symbols,
}

/// How many of each scatter landed, how many coins, and how many cells a coin could lock in.
/// Each takes a byte, so that they all add at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Counts(u64);

/// How many cells show each run's symbol or stand for it. Runs past the sixteenth share a byte
/// with an earlier one, so it is a bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally([u8; 16]);

/// Some cells of a window: for each reel, a bit for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells(pub(crate) [u16; MAX_REELS]);

impl Counts {
    pub(crate) fn of_cell(scatters: impl Iterator<Item = bool>, coin: bool, cell: bool) -> Self {
        let scatters = scatters.zip(0..).map(|(shows, place)| u64::from(shows) << (8 * place));
        Self(scatters.sum::<u64>() | u64::from(coin) << 48 | u64::from(cell) << 56)
    }

    pub(crate) fn scatters(self, scatter: usize) -> usize {
        (self.0 >> (8 * scatter) & 0xff) as usize
    }

    pub(crate) fn coins(self) -> usize {
        self.scatters(MAX_SCATTERS)
    }

    pub(crate) fn cells(self) -> usize {
        self.scatters(MAX_SCATTERS + 1)
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        Self(counts.map(|counts| counts.0).sum())
    }
}

impl Tally {
    /// For one cell that serves these runs, a bit each.
    pub(crate) fn of_cell(runs: u64) -> Self {
        Self(std::array::from_fn(|place| bits(runs).any(|run| run % 16 == place).into()))
    }

    #[inline]
    pub(crate) fn of(self, run: usize) -> usize {
        self.0[run % 16].into()
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place].wrapping_add(other.0[place])))
    }

    #[inline]
    pub(crate) fn most(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place].max(other.0[place])))
    }
}

impl Cells {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|rows| rows.count_ones() as usize).sum()
    }

    /// The reel and row of each.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let reels = self.0.into_iter().enumerate();
        reels.flat_map(|(reel, rows)| bits(rows.into()).map(move |row| (reel, row)))
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(rows, more)| *rows |= more);
    }
}
