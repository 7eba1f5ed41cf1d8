//! What a symbol pays by every way through adjacent reels.

use super::{Combination, Fit, Hit, Pays};
use crate::reel::Column;

/// A symbol's ways through some reels. Ways through further reels multiply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ways {
    pub(crate) all: u64,
    /// Those in which no wild stands in.
    pub(crate) plain: u64,
    /// Those of wilds alone, which pay only as wilds.
    pub(crate) wild: u64,
}

impl Ways {
    /// The one way through no reels.
    pub(crate) const START: Self = Self { all: 1, plain: 1, wild: 1 };

    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            all: self.all * next.all,
            plain: self.plain * next.plain,
            wild: self.wild * next.wild,
        }
    }
}

impl Pays {
    pub(super) fn ways_hit(&self, run: usize, window: &[Column]) -> Option<Hit> {
        let reached = window.iter().map(|column| self.ways(run, column));
        let (length, ways) = reached
            .take_while(|ways| ways.all > 0)
            .fold((0, Ways::START), |(length, so_far), ways| (length + 1, so_far.then(ways)));
        let pay = self.ways_pay(run, length, ways);
        let combination = Combination::Run { run, length };
        (pay > 0).then_some(Hit { combination, line: None, ways: ways.all - ways.wild, pay })
    }

    /// A symbol's ways through one reel.
    pub(crate) fn ways(&self, run: usize, column: &Column) -> Ways {
        let (mut plain, mut wild) = (0, 0);
        for &face in &column[..self.rows] {
            match self.fit(face, self.runs[run].symbol) {
                Some(Fit::Itself) => plain += 1,
                Some(Fit::StandsIn) => wild += 1,
                None => {}
            }
        }
        Ways { all: plain + wild, plain, wild }
    }

    /// The pay for ways that end after `length` reels.
    pub(crate) fn ways_pay(&self, run: usize, length: usize, ways: Ways) -> u64 {
        match self.runs[run].pay(length) {
            0 => 0,
            pay => pay * (ways.plain + self.wild_multiplier * (ways.all - ways.plain - ways.wild)),
        }
    }
}
