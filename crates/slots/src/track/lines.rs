use rustc_hash::FxHashMap;

use super::{LineTable, Node, Step, Track};
use crate::Machine;
use crate::reel::Column;

/// Follows every line through the [`LineTable`].
pub(crate) struct LineTrack<'a> {
    table: &'a LineTable,
    /// For each reel and line: its row, and the first line that takes the same rows afterwards.
    /// From there on the two are the same line, which lets more spins be counted together.
    paths: Vec<Vec<(usize, u32)>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OpenLine {
    line: u32,
    state: u32,
}

impl<'a> LineTrack<'a> {
    pub(crate) fn new(machine: &'a Machine) -> Self {
        let paths = (0..machine.pays.reels).map(|reel| {
            let mut firsts = FxHashMap::default();
            let lines = machine.pays.lines.iter().zip(0..);
            lines
                .map(|(rows, n)| (rows[reel], *firsts.entry(&rows[reel + 1..]).or_insert(n)))
                .collect()
        });
        Self { table: &machine.line_table, paths: paths.collect() }
    }
}

impl Track for LineTrack<'_> {
    type Open = OpenLine;

    fn start(&self) -> Vec<OpenLine> {
        let state = self.table.start();
        (0..self.paths[0].len() as u32).map(|line| OpenLine { line, state }).collect()
    }

    #[inline]
    fn step(&self, reel: usize, open: OpenLine, column: &Column) -> Step<OpenLine> {
        let (row, line) = self.paths[reel][open.line as usize];
        match self.table.states[open.state as usize].next[usize::from(column[row])] {
            Node::Open(state) => Step::Open(OpenLine { line, state }),
            Node::Settled(reading) => Step::Paid(self.table.pay(reading)),
        }
    }

    fn watch(&self, reel: usize, open: OpenLine, rows: &mut [u64]) {
        let (row, _) = self.paths[reel][open.line as usize];
        rows[row] |= self.table.states[open.state as usize].watched;
    }

    fn is_sure(&self, _: usize, open: OpenLine) -> bool {
        self.table.states[open.state as usize].is_sure
    }
}
