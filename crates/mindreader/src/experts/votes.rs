use crate::Side;

/// The lean of someone who is sure of a side.
pub(crate) fn sign(side: Side) -> f64 {
    2.0 * side.with_chance(1.0) - 1.0
}

/// Votes for and against something, of which the older may count for less.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Votes {
    /// Those for, less those against.
    pub margin: f64,
    pub total: f64,
}

impl Votes {
    /// Adds a vote of 1 or -1, keeping only a share of the earlier ones.
    pub fn cast(&mut self, vote: f64, keep: f64) {
        *self = Self { margin: keep * self.margin + vote, total: keep * self.total + 1.0 };
    }

    /// The same votes, seen from the other side if `sign` is -1.
    pub fn times(self, sign: f64) -> Self {
        Self { margin: self.margin * sign, ..self }
    }

    /// The margin as a share, drawn toward 0 by `doubt` imagined votes that split evenly.
    pub fn lean(self, doubt: f64) -> f64 {
        self.margin / (self.total + doubt)
    }

    /// How many were for.
    pub fn ayes(self) -> f64 {
        (self.total + self.margin) / 2.0
    }
}
