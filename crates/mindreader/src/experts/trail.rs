use super::sign;
use crate::Side;

/// What a habit is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    /// Heads and tails.
    Sides,
    /// Same and different. A habit then shows in half the time, since `hht` and `tth` are one.
    Changes,
}

/// The latest bits of a signal, where 1 is heads or the same again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trail {
    signal: Signal,
    bits: usize,
    length: usize,
    /// The lean of a 1 next, or 0 before the first choice of [`Signal::Changes`].
    anchor: f64,
}

impl Trail {
    pub fn new(signal: Signal) -> Self {
        Self { signal, bits: 0, length: 0, anchor: f64::from(signal == Signal::Sides) }
    }

    /// Turns a lean toward a 1 into a lean toward heads, as a factor.
    pub fn anchor(&self) -> f64 {
        self.anchor
    }

    /// The bit that a choice would be, as 1 or -1. A first choice is neither same nor different.
    pub fn vote(&self, choice: Side) -> Option<f64> {
        (self.anchor != 0.0).then(|| self.anchor * sign(choice))
    }

    /// The longest context that has been seen whole, up to a limit.
    pub fn depth(&self, limit: usize) -> usize {
        self.length.min(limit)
    }

    /// The place of the current context of that length, in a table of [`Trail::nodes`].
    pub fn node(&self, depth: usize) -> usize {
        1 << depth | self.bits & ((1 << depth) - 1)
    }

    /// The size of a table with a place for every context up to that length.
    pub fn nodes(depth: usize) -> usize {
        2 << depth
    }

    pub fn push(&mut self, choice: Side) {
        if let Some(vote) = self.vote(choice) {
            self.bits = self.bits << 1 | usize::from(vote > 0.0);
            self.length += 1;
        }
        if self.signal == Signal::Changes {
            self.anchor = sign(choice);
        }
    }
}
