//! What a window pays. These are the rules; every faster way of counting is tested against them.

mod line;
mod ways;

pub(crate) use line::{Reading, Run};
pub(crate) use ways::Ways;

use crate::reel::{Column, Face};
use crate::symbols::Symbols;

/// Everything about a machine but its strips. Pays are in credits at bet 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pays {
    pub(crate) reels: usize,
    pub(crate) rows: usize,
    pub(crate) cost: u64,
    /// The symbols on each face.
    pub(crate) faces: Vec<Symbols>,
    /// The row that each line takes on each reel. There are none on a machine with ways.
    pub(crate) lines: Vec<Vec<usize>>,
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) doubler: Symbols,
    /// Highest first.
    pub(crate) runs: Vec<RunPays>,
    pub(crate) wild: Symbols,
    pub(crate) wild_multiplier: u64,
    pub(crate) scatter: Symbols,
    /// Times the stake, for 1, 2, 3... scatters.
    pub(crate) scatter_pays: Vec<u64>,
    /// Free spins for 1, 2, 3... scatters.
    pub(crate) awarded: Vec<u64>,
    pub(crate) free_multiplier: u64,
    pub(crate) retrigger: bool,
}

/// What each reel must show on a line, and the pay.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub(crate) places: Vec<Symbols>,
    pub(crate) pay: u64,
}

/// What a symbol pays for 1, 2, 3... alike from the left.
#[derive(Clone, Debug)]
pub(crate) struct RunPays {
    pub(crate) name: String,
    pub(crate) symbol: Symbols,
    pub(crate) pays: Vec<u64>,
}

/// A row of the pay table. Patterns and runs go by their place in [`Pays`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Combination {
    Pattern(usize),
    Run { run: usize, length: usize },
    Scatters(usize),
}

/// A combination in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    pub(crate) combination: Combination,
    pub(crate) line: Option<usize>,
    /// How many ways it is won; 1 for a line or the scatters.
    pub(crate) ways: u64,
    pub(crate) pay: u64,
}

/// How a face serves where certain symbols are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    Itself,
    StandsIn,
}

impl RunPays {
    fn pay(&self, length: usize) -> u64 {
        by_count(&self.pays, length)
    }
}

impl Pays {
    pub(crate) fn has_ways(&self) -> bool {
        self.lines.is_empty()
    }

    /// Everything that a window wins.
    pub(crate) fn hits<'a>(&'a self, window: &'a [Column]) -> impl Iterator<Item = Hit> + 'a {
        let on_lines = (0..self.lines.len()).filter_map(|line| self.line_hit(line, window));
        let by_ways = if self.has_ways() { 0..self.runs.len() } else { 0..0 };
        let by_ways = by_ways.filter_map(|run| self.ways_hit(run, window));
        let scatters = self.scatters(window);
        let (combination, pay) = (Combination::Scatters(scatters), self.scatter_pay(scatters));
        let scattered = (pay > 0).then_some(Hit { combination, line: None, ways: 1, pay });
        on_lines.chain(by_ways).chain(scattered)
    }

    pub(crate) fn fit(&self, face: Face, wanted: Symbols) -> Option<Fit> {
        let shown = self.faces[usize::from(face)];
        if shown.meets(wanted) {
            Some(Fit::Itself)
        } else {
            (shown.meets(self.wild) && wanted != self.scatter).then_some(Fit::StandsIn)
        }
    }

    pub(crate) fn shows(&self, face: Face, symbols: Symbols) -> bool {
        self.faces[usize::from(face)].meets(symbols)
    }

    pub(crate) fn scatters(&self, window: &[Column]) -> usize {
        let cells = window.iter().flat_map(|column| &column[..self.rows]);
        cells.filter(|&&face| self.shows(face, self.scatter)).count()
    }

    /// The number of scatters past which more make no difference.
    pub(crate) fn most_scatters(&self) -> usize {
        self.scatter_pays.len().max(self.awarded.len())
    }

    pub(crate) fn scatter_pay(&self, scatters: usize) -> u64 {
        by_count(&self.scatter_pays, scatters) * self.cost
    }

    /// The free spins that so many scatters award.
    pub(crate) fn award(&self, scatters: usize, phase: Phase) -> u64 {
        if phase == Phase::Paid || self.retrigger { by_count(&self.awarded, scatters) } else { 0 }
    }

    /// What every pay is multiplied by.
    pub(crate) fn multiplier(&self, phase: Phase) -> u64 {
        if phase == Phase::Free { self.free_multiplier } else { 1 }
    }
}

/// Whether a spin is the one that was paid for, or one of the free spins that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Paid,
    Free,
}

/// The entry for a count from 1; past the list's end, its last.
fn by_count(list: &[u64], count: usize) -> u64 {
    list[..count.min(list.len())].last().copied().unwrap_or(0)
}
