//! Which lines of a window may win, found with a few ANDs, so that the rest need not be read.

use super::pays::{Direction, Pays, Reading};
use super::window::Column;
use crate::reel::{MAX_REELS, MAX_ROWS};
use crate::symbols::bits;

/// The lines in a block: one for each bit of a word.
pub(super) const BLOCK: usize = u64::BITS as usize;

/// Some of a machine's lines.
#[derive(Clone, Debug)]
pub(crate) struct LineScreen {
    all: u64,
    /// For each reel, the runs that can pay without it, a bit each.
    ended: [u64; MAX_REELS],
    /// For each reel and row, the lines that pass through it. Only runs from the left are screened.
    through: Option<[[u64; MAX_ROWS]; MAX_REELS]>,
}

impl LineScreen {
    pub(crate) fn blocks(pays: &Pays) -> Vec<Self> {
        let is_screened =
            pays.patterns.is_empty() && matches!(pays.reading, Reading::Lines(_, Direction::Left));
        let ended = std::array::from_fn(|reel| {
            pays.runs.iter().rev().fold(0, |runs, run| runs << 1 | u64::from(run.fewest <= reel))
        });
        let block = |lines: &[Vec<usize>]| {
            let mut through = [[0; MAX_ROWS]; MAX_REELS];
            for (line, rows) in lines.iter().enumerate() {
                through.iter_mut().zip(rows).for_each(|(reel, &row)| reel[row] |= 1 << line);
            }
            Self {
                all: u64::MAX >> (BLOCK - lines.len()),
                ended,
                through: is_screened.then_some(through),
            }
        };
        pays.reading.lines().chunks(BLOCK).map(block).collect()
    }

    /// The lines on which some symbol runs far enough to pay, a bit each.
    #[inline]
    pub(super) fn open(&self, pays: &Pays, window: &[Column]) -> u64 {
        let Some(through) = &self.through else { return self.all };
        let reaching = window
            .iter()
            .zip(&self.ended)
            .fold(u64::MAX, |runs, (it, ended)| runs & (it.runs | ended));
        let lines = bits(reaching).map(|run| &pays.runs[run]).map(|run| {
            window.iter().zip(through).take(run.fewest).fold(
                self.all,
                |lines, (column, through)| {
                    let cells = column.shown[..pays.rows].iter().zip(through);
                    lines
                        & cells.fold(0, |open, (&face, lines)| {
                            open | (lines * (run.faces >> face & 1))
                        })
                },
            )
        });
        lines.fold(0, |open, lines| open | lines)
    }
}
