//! Winning symbols leave, and others fall into their places.

use crate::draw::by_count;
use crate::reel::{Face, Reel};

/// The most windows in one spin.
pub(crate) const MAX_WINDOWS: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Cascade {
    /// For the runs of the first, second, third... window.
    pub(crate) multipliers: Vec<u64>,
    /// Whether scatters count on every window, rather than on the last.
    pub(crate) scatters_each: bool,
}

impl Cascade {
    /// The multiplier of a window, counted from 0.
    pub(crate) fn multiplier(&self, window: usize) -> u64 {
        by_count(&self.multipliers, window + 1).copied().unwrap_or(1)
    }

    /// An earlier window, but not the first, that is read just as this one is; or else itself.
    pub(crate) fn same_as(&self, window: usize) -> usize {
        if window + 1 < MAX_WINDOWS { window.min(self.multipliers.len().max(1)) } else { window }
    }

    /// Takes these rows out of a reel's cells, and fills the top from the stops before `top`,
    /// which then moves up. Gives the number of new cells.
    #[inline]
    pub(crate) fn fall(reel: &Reel, top: &mut usize, cells: &mut [Face], rows: u16) -> usize {
        let mut filled = cells.len();
        for row in (0..cells.len()).rev() {
            cells[filled - 1] = cells[row];
            filled -= usize::from(rows >> row & 1 == 0);
        }
        for cell in cells[..filled].iter_mut().rev() {
            *top = top.checked_sub(1).unwrap_or(reel.len() - 1);
            *cell = reel.faces[*top];
        }
        filled
    }
}
