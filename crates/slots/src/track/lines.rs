use rustc_hash::FxHashMap;

use super::follow::{Step, Track, is_separable};
use crate::reel::Faces;
use crate::round::MAX_SPIN_PAY;
use crate::rules::{LineTable, Rules};

/// Follows every line through the [`LineTable`].
pub(crate) struct LineTrack<'a> {
    pub(crate) table: &'a LineTable,
    /// What each of the table's endings pays.
    pub(crate) pays: Vec<u64>,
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
    /// The track, if these rules have lines and can be followed.
    pub(crate) fn new(rules: &'a Rules) -> Option<Self> {
        rules.cascade.is_none().then(|| Self::of_one_window(rules))?
    }

    /// The same for what a window pays, whether or not another follows.
    pub(crate) fn of_one_window(rules: &'a Rules) -> Option<Self> {
        let table = rules.line_table.as_deref().filter(|_| is_separable(rules))?;
        let lines = rules.pays.reading.lines();
        let paths = (0..rules.pays.reels).map(|reel| {
            let mut firsts = FxHashMap::default();
            let lines = lines.iter().zip(0..);
            lines
                .map(|(rows, n)| (rows[reel], *firsts.entry(&rows[reel + 1..]).or_insert(n)))
                .collect()
        });
        let pays = table.endings.iter().map(|wins| {
            let wins = wins.iter().flatten();
            let pays =
                wins.map(|it| u128::from(rules.pays.line_prize(it).top()) * u128::from(it.times));
            let pay = pays.fold(0, u128::saturating_add);
            let most = MAX_SPIN_PAY / lines.len() as u64 / rules.multiplier.top();
            (pay <= most.into()).then_some(pay as u64)
        });
        Some(Self { table, pays: pays.collect::<Option<_>>()?, paths: paths.collect() })
    }
}

impl Track for LineTrack<'_> {
    type Open = OpenLine;

    fn start(&self) -> Vec<OpenLine> {
        let state = self.table.start();
        (0..self.paths[0].len() as u32).map(|line| OpenLine { line, state }).collect()
    }

    #[inline]
    fn step(&self, reel: usize, open: OpenLine, faces: &Faces) -> Step<OpenLine> {
        let (row, line) = self.paths[reel][open.line as usize];
        let state = self.table.step(open.state, faces[row]);
        self.pays
            .get(state as usize)
            .map_or(Step::Open(OpenLine { line, state }), |&it| Step::Paid(it))
    }

    fn watch(&self, reel: usize, open: OpenLine, rows: &mut [u64]) {
        let (row, _) = self.paths[reel][open.line as usize];
        rows[row] |= self.table.watched[open.state as usize];
    }

    fn is_sure(&self, _: usize, open: OpenLine) -> bool {
        self.table.is_sure[open.state as usize]
    }
}
