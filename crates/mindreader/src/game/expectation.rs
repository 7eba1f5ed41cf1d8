use serde::Serialize;

use super::Score;
use crate::report::split_p;

/// A player's points beside those of a fair coin, which no predictor can read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Expectation {
    /// How many rounds were scored.
    pub rounds: u32,
    /// The player's points.
    pub points: u32,
    /// A coin's points on average: half the rounds.
    pub expected: f64,
    /// The standard deviation of a coin's points.
    pub std_dev: f64,
    /// The chance that a coin's score is at least this uneven after as many rounds.
    pub p: f64,
}

impl Expectation {
    pub(super) fn of(Score { player, computer }: Score) -> Self {
        let rounds = player + computer;
        Self {
            rounds,
            points: player,
            expected: f64::from(rounds) / 2.0,
            std_dev: f64::from(rounds).sqrt() / 2.0,
            p: split_p(player as usize, rounds as usize),
        }
    }
}
