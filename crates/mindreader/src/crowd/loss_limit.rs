use crate::predictor::TOSS;

/// How many right guesses `crowd` may still give up, compared with a coin.
///
/// Each guess is a bet from this margin, and a thin margin bets less than it holds. It therefore
/// never runs out, and over any `n` choices at all the expected number of right guesses is at
/// least `n / 2 - OPENING - n * ALLOWANCE`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LossLimit(f64);

impl LossLimit {
    const OPENING: f64 = 7.0;
    /// With this much or more, a hunch is followed outright.
    const COMFORTABLE: f64 = 3.0;
    /// Paid in each round, so that a player who drops their guard is soon read again.
    const ALLOWANCE: f64 = 0.002;

    /// How far to follow a hunch rather than toss, from 0 to 1.
    pub fn stake(self) -> f64 {
        (self.0 / Self::COMFORTABLE).min(1.0)
    }

    /// Takes in the chance that the last guess had of being right.
    pub fn settle(&mut self, right: f64) {
        self.0 += right - TOSS + Self::ALLOWANCE;
    }
}

impl Default for LossLimit {
    fn default() -> Self {
        Self(Self::OPENING)
    }
}
