use super::{Step, Track};
use crate::pays::{Pays, Ways};
use crate::reel::{Column, Face};

/// Follows each symbol's ways until a reel lacks it.
pub(crate) struct WaysTrack<'a> {
    pays: &'a Pays,
    /// For each run, the faces that carry it on, a bit each.
    watched: Vec<u64>,
}

impl<'a> WaysTrack<'a> {
    pub(crate) fn new(pays: &'a Pays) -> Self {
        let watched = pays.runs.iter().map(|run| {
            let faces = 0..pays.faces.len() as Face;
            faces.filter(|&face| pays.fit(face, run.symbol).is_some()).map(|face| 1 << face).sum()
        });
        Self { pays, watched: watched.collect() }
    }
}

impl Track for WaysTrack<'_> {
    type Open = (usize, Ways);

    fn start(&self) -> Vec<Self::Open> {
        (0..self.pays.runs.len()).map(|run| (run, Ways::START)).collect()
    }

    #[inline]
    fn step(&self, reel: usize, (run, ways): Self::Open, column: &Column) -> Step<Self::Open> {
        let mut longer = ways.then(self.pays.ways(run, column));
        if self.pays.wild_multiplier == 1 {
            // Plain ways then pay like any others, and forgetting them merges more futures.
            longer.plain = 0;
        }
        match longer.all {
            0 => Step::Paid(self.pays.ways_pay(run, reel, ways)),
            _ if reel + 1 == self.pays.reels => {
                Step::Paid(self.pays.ways_pay(run, reel + 1, longer))
            }
            _ => Step::Open((run, longer)),
        }
    }

    fn watch(&self, _: usize, (run, _): Self::Open, rows: &mut [u64]) {
        rows.iter_mut().for_each(|row| *row |= self.watched[run]);
    }

    fn is_sure(&self, reel: usize, (run, ways): Self::Open) -> bool {
        ways.all > ways.wild && self.pays.runs[run].pays[reel..].iter().all(|&pay| pay > 0)
    }
}
