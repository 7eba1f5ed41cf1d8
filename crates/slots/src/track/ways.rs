use super::follow::{Step, Track, is_separable};
use crate::reel::{Face, Faces};
use crate::rules::{Combine, Direction, Pays, Reading, Rules, Run};

/// Follows each symbol's ways from the left until a reel lacks it.
pub(crate) struct WaysTrack<'a> {
    pays: &'a Pays,
    /// The one multiplier that a way can have.
    multiplier: u64,
    /// For each run and face, the ways through a cell.
    cells: Vec<Vec<Ways>>,
}

/// A symbol's ways through some reels: all of them, those of wilds alone, and those of each kind
/// that have no multiplier. Ways add over the cells of a reel, and multiply over reels.
type Ways = [u64; 4];

impl<'a> WaysTrack<'a> {
    /// The track, if these rules have ways and can be followed.
    pub(crate) fn new(rules: &'a Rules) -> Option<Self> {
        let pays = &rules.pays;
        let multiplier = pays.faces.iter().map(|face| face.multiplier).max()?;
        let has_one = pays.faces.iter().all(|face| [1, multiplier].contains(&face.multiplier))
            && (multiplier == 1 || pays.combine == Combine::Highest);
        (has_one
            && pays.reading == Reading::Ways(Direction::Left)
            && is_separable(rules)
            && rules.cascade.is_none())
        .then_some(())?;
        let cells = pays.runs.iter().map(|run| {
            let cell = |face| {
                let run = pays.extend(Run::NONE, face, run.symbol)?;
                // Where no way has a multiplier, forgetting which lack one merges more futures.
                let is_plain = run.multiplier < multiplier;
                Some([true, !run.has_itself, is_plain, is_plain && !run.has_itself].map(u64::from))
            };
            (0..pays.faces.len() as Face).map(|face| cell(face).unwrap_or_default()).collect()
        });
        Some(Self { pays, multiplier, cells: cells.collect() })
    }

    fn pay(
        &self,
        run: usize,
        length: usize,
        [all, wild, plain, plain_wild]: Ways,
    ) -> Step<(usize, Ways)> {
        let pay = self.pays.runs[run].prize(length).map(|prize| {
            let plain = plain - plain_wild;
            prize.top() * (plain + self.multiplier * (all - wild - plain))
        });
        Step::Paid(pay.unwrap_or(0))
    }
}

impl Track for WaysTrack<'_> {
    type Open = (usize, Ways);

    fn start(&self) -> Vec<Self::Open> {
        (0..self.pays.runs.len()).map(|run| (run, [1; 4])).collect()
    }

    #[inline]
    fn step(&self, reel: usize, (run, ways): Self::Open, faces: &Faces) -> Step<Self::Open> {
        let cells = faces[..self.pays.rows].iter().map(|&face| self.cells[run][usize::from(face)]);
        let here = cells.fold([0; 4], |sum, cell| std::array::from_fn(|it| sum[it] + cell[it]));
        match [0, 1, 2, 3].map(|kind| ways[kind] * here[kind]) {
            [0, ..] => self.pay(run, reel, ways),
            longer if reel + 1 == self.pays.reels => self.pay(run, reel + 1, longer),
            longer => Step::Open((run, longer)),
        }
    }

    fn watch(&self, _: usize, (run, _): Self::Open, rows: &mut [u64]) {
        rows.iter_mut().for_each(|row| *row |= self.pays.runs[run].faces);
    }

    fn is_sure(&self, reel: usize, (run, [all, wild, ..]): Self::Open) -> bool {
        all > wild && self.pays.runs[run].pays[reel..].iter().all(|pay| pay.top() > 0)
    }
}
