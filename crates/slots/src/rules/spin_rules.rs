use std::sync::Arc;

use super::cascade::Cascade;
use super::hold::Hold;
use super::line_screen::LineScreen;
use super::line_table::LineTable;
use super::pays::{Combination, Pays, Reading};
use super::stacks::Stacks;
use super::window::Column;
use crate::draw::{Draw, Weights, by_count, prize};
use crate::reel::{Face, Reel};
use crate::symbols::Symbols;

/// Whether a spin is the one that was paid for, or one of the free spins that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Paid,
    Free,
}

/// Everything about one kind of spin, paid or free.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(crate) reels: Vec<Reel>,
    /// For each reel, the weights of its stops.
    pub(crate) stops: Vec<Weights>,
    /// For each reel, its column at each stop; none if anything else is drawn as it lands.
    pub(crate) settled: Vec<Vec<Column>>,
    pub(crate) heights: Vec<Draw>,
    /// The face below a reel that is shorter than the window.
    pub(crate) empty: Face,
    pub(crate) pays: Pays,
    /// Set on a machine with lines, unless they can be read in too many ways.
    pub(crate) line_table: Option<Arc<LineTable>>,
    pub(crate) line_screens: Vec<LineScreen>,
    pub(crate) scatters: Vec<Scatter>,
    /// Free spins for 1, 2, 3... of the first scatter.
    pub(crate) awarded: Vec<Draw>,
    /// Whether this kind of spin gets them.
    pub(crate) awards: bool,
    /// What every pay of the spin is multiplied by.
    pub(crate) multiplier: Draw,
    pub(crate) stacks: Option<Stacks>,
    pub(crate) cascade: Option<Cascade>,
    pub(crate) hold: Option<Hold>,
}

#[derive(Clone, Debug)]
pub(crate) struct Scatter {
    pub(crate) name: String,
    pub(crate) symbol: Symbols,
    /// For 1, 2, 3... anywhere in the window.
    pub(crate) pays: Vec<Draw>,
}

impl Rules {
    /// The free spins that so many of the first scatter award.
    #[inline]
    pub(crate) fn award(&self, scatters: usize) -> Option<&Draw> {
        prize(&self.awarded, scatters).filter(|_| self.awards)
    }

    /// The number of a scatter past which more make no difference.
    pub(crate) fn most_scatters(&self, scatter: usize) -> usize {
        let pays = self.scatters.get(scatter).map_or(0, |it| it.pays.len());
        if scatter == 0 { pays.max(self.awarded.len()) } else { pays }
    }

    /// The row of the pay table that a combination falls in: counts past a list's end share one.
    pub(crate) fn listed(&self, combination: Combination) -> Combination {
        match combination {
            Combination::Run { run, length } => {
                Combination::Run { run, length: length.min(self.pays.runs[run].pays.len()) }
            }
            Combination::Scatters { scatter, count } => {
                Combination::Scatters { scatter, count: count.min(self.most_scatters(scatter)) }
            }
            other => other,
        }
    }

    /// The pay table's entry for a combination.
    pub(crate) fn entry(&self, combination: Combination) -> Option<&Draw> {
        match combination {
            Combination::Pattern(index) => Some(&self.pays.patterns[index].pay),
            Combination::Run { run, length } | Combination::Book { run, reels: length } => {
                by_count(&self.pays.runs[run].pays, length)
            }
            Combination::Scatters { scatter, count } => {
                by_count(&self.scatters[scatter].pays, count)
            }
            Combination::Hold => None,
        }
    }

    /// A combination's name and how many of it there are; for a pattern, its places.
    pub(crate) fn describe(&self, combination: Combination) -> (String, Option<usize>) {
        let name = |run: usize| &self.pays.runs[run].name;
        match combination {
            Combination::Pattern(index) => (self.pays.patterns[index].name.clone(), None),
            Combination::Run { run, length } => (name(run).clone(), Some(length)),
            Combination::Scatters { scatter, count } => {
                (self.scatters[scatter].name.clone(), Some(count))
            }
            Combination::Book { run, reels } => (format!("{} (book)", name(run)), Some(reels)),
            Combination::Hold => ("Hold and win".to_owned(), None),
        }
    }

    /// About how long one window takes to read, in steps of a few nanoseconds.
    pub(crate) fn window_steps(&self) -> u64 {
        let pays = &self.pays;
        let each = if self.line_table.is_some() { 1 } else { 4 * pays.runs.len() + 1 };
        let on_lines = pays.reading.lines().len() * pays.reels * each;
        let cells = pays.reels * pays.rows * if pays.reading == Reading::Clusters { 4 } else { 1 };
        (25 + if on_lines > 0 { on_lines / 5 } else { cells }) as u64
    }
}
