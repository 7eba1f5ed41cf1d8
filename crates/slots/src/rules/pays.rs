//! The pay table, and what the ways of reading a window have in common.

use super::wild::{Combine, FaceRule, Wild};
use super::window::{Cells, Column};
use crate::draw::{Draw, prize};
use crate::reel::{Face, Faces};
use crate::symbols::Symbols;

/// What symbols pay, and how a window is read for them.
#[derive(Clone, Debug)]
pub(crate) struct Pays {
    pub(crate) reels: usize,
    /// The rows of the tallest reel. Shorter ones end in cells that show nothing.
    pub(crate) rows: usize,
    pub(crate) reading: Reading,
    pub(crate) faces: Vec<FaceRule>,
    pub(crate) wilds: Vec<Wild>,
    /// All the wilds' symbols.
    pub(crate) wild: Symbols,
    pub(crate) combine: Combine,
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) doubler: Symbols,
    /// Highest first.
    pub(crate) runs: Vec<RunPays>,
    /// Whether the longer of two equal wins on a line is taken, rather than the first in the
    /// table. It is so wherever the choice could change what is paid.
    pub(crate) prefers_longer: bool,
}

/// How a window is read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reading {
    /// Along lines, each given as its row on every reel.
    Lines(Vec<Vec<usize>>, Direction),
    /// By every way through adjacent reels.
    Ways(Direction),
    /// By the number of cells, wherever they are.
    Anywhere,
    /// By the number of cells in each group that is joined by edges.
    Clusters,
}

/// Where a run may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Both,
    Adjacent,
}

/// What each reel must show on a line, and the pay.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub(crate) name: String,
    pub(crate) places: Vec<Symbols>,
    pub(crate) pay: Draw,
}

/// What a symbol pays for 1, 2, 3... of it.
#[derive(Clone, Debug)]
pub(crate) struct RunPays {
    pub(crate) name: String,
    pub(crate) symbol: Symbols,
    pub(crate) pays: Vec<Draw>,
    /// The fewest that pay; if none do, more than a window holds.
    pub(crate) fewest: usize,
    /// The faces that show it or stand for it, a bit each.
    pub(crate) faces: u64,
}

/// A row of the pay table. Patterns, runs and scatters go by their place in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Combination {
    Pattern(usize),
    Run { run: usize, length: usize },
    Scatters { scatter: usize, count: usize },
    Book { run: usize, reels: usize },
    Hold,
}

/// A combination in the window, which pays its prize so many times.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit<'a> {
    pub(crate) combination: Combination,
    pub(crate) line: Option<usize>,
    /// How many ways it is won; 1 unless the machine has ways.
    pub(crate) ways: u64,
    pub(crate) prize: &'a Draw,
    pub(crate) times: u64,
    pub(crate) cells: Cells,
}

/// Some cells that all show a symbol or stand for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub(crate) length: usize,
    /// Without the symbol itself, wilds are read only as their own run.
    pub(crate) has_itself: bool,
    pub(crate) multiplier: u64,
}

impl Run {
    pub(crate) const NONE: Self = Self { length: 0, has_itself: false, multiplier: 1 };
}

impl Reading {
    pub(crate) fn lines(&self) -> &[Vec<usize>] {
        if let Self::Lines(lines, _) = self { lines } else { &[] }
    }
}

impl RunPays {
    pub(crate) fn prize(&self, length: usize) -> Option<&Draw> {
        prize(&self.pays, length)
    }
}

impl<'a> Hit<'a> {
    pub(crate) fn new(combination: Combination, prize: &'a Draw, times: u64, cells: Cells) -> Self {
        Self { combination, line: None, ways: 1, prize, times, cells }
    }
}

impl Pays {
    #[inline]
    pub(crate) fn face(&self, face: Face) -> &FaceRule {
        &self.faces[usize::from(face)]
    }

    pub(crate) fn shows(&self, face: Face, symbols: Symbols) -> bool {
        self.face(face).shown.meets(symbols)
    }

    /// The run with one more cell, if its face shows one of the wanted symbols or stands for it.
    #[inline]
    pub(crate) fn extend(&self, run: Run, face: Face, wanted: Symbols) -> Option<Run> {
        let (face, run) = (self.face(face), Run { length: run.length + 1, ..run });
        if face.shown.meets(wanted) {
            Some(Run { has_itself: true, ..run })
        } else if face.stands_for.meets(wanted.without(self.wild)) {
            Some(Run { multiplier: self.combine.join(run.multiplier, face.multiplier), ..run })
        } else {
            // A wild stands for another, but never multiplies its pay.
            face.stands_for.meets(wanted).then_some(run)
        }
    }

    /// The cells that show a run's symbol or stand for it.
    pub(crate) fn cells_of(&self, run: usize, window: &[Column]) -> Cells {
        self.cells(window.iter().map(|column| &column.shown), |face| face.runs >> run & 1 == 1)
    }

    /// The cells in which one of these symbols landed.
    pub(crate) fn cells_with(&self, symbols: Symbols, window: &[Column]) -> Cells {
        self.cells(window.iter().map(|column| &column.landed), |face| face.shown.meets(symbols))
    }

    #[inline]
    pub(crate) fn cells<'a>(
        &self,
        reels: impl Iterator<Item = &'a Faces>,
        test: impl Fn(&FaceRule) -> bool,
    ) -> Cells {
        let mut cells = Cells::default();
        for (rows, faces) in cells.0.iter_mut().zip(reels) {
            let faces = faces[..self.rows].iter().rev();
            *rows = faces.fold(0, |rows, &face| rows << 1 | u16::from(test(self.face(face))));
        }
        cells
    }
}
