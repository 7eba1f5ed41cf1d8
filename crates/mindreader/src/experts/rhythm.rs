//! Habits of timing: how long runs last, and whether choices come round again.

use super::{Votes, sign};
use crate::Side;

/// Runs of this length or more are counted together.
const LONG_RUN: usize = 12;

/// How often a run of each length went on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Runs {
    side: Option<Side>,
    /// The current run, then the two before it.
    lengths: [usize; 3],
    went_on: [Votes; LONG_RUN + 1],
}

impl Runs {
    /// The side of the current run.
    pub fn side(&self) -> Option<Side> {
        self.side
    }

    /// The lengths of the current run and of the two before it.
    pub fn lengths(&self) -> [usize; 3] {
        self.lengths
    }

    /// The votes for heads from earlier runs that got as far as this one.
    pub fn votes(&self) -> Votes {
        self.went_on[self.lengths[0].min(LONG_RUN)].times(self.side.map_or(0.0, sign))
    }

    pub fn learn(&mut self, choice: Side) {
        let [run, before, earlier] = self.lengths;
        if let Some(side) = self.side {
            self.went_on[run.min(LONG_RUN)].cast(sign(side) * sign(choice), 1.0);
        }
        let goes_on = self.side == Some(choice);
        self.lengths = if goes_on { [run + 1, before, earlier] } else { [1, run, before] };
        self.side = Some(choice);
    }
}

/// How well the choices have lately agreed with those a fixed number of rounds before.
#[derive(Clone, Debug, Default)]
pub(crate) struct Echoes {
    /// The latest choices as signs, newest first.
    signs: [f64; Self::LAGS],
    agreed: [Votes; Self::LAGS],
}

impl Echoes {
    pub const LAGS: usize = 12;
    const KEEP: f64 = 0.95;

    /// The latest choices as signs, newest first, with 0 for those not yet made.
    pub fn signs(&self) -> &[f64] {
        &self.signs
    }

    /// The lean of each lag, from 1.
    pub fn leans(&self) -> impl Iterator<Item = f64> {
        self.agreed.iter().zip(self.signs).map(|(agreed, sign)| agreed.lean(4.0) * sign)
    }

    pub fn learn(&mut self, choice: Side) {
        for (agreed, then) in self.agreed.iter_mut().zip(self.signs) {
            if then != 0.0 {
                agreed.cast(then * sign(choice), Self::KEEP);
            }
        }
        self.signs.rotate_right(1);
        self.signs[0] = sign(choice);
    }
}
