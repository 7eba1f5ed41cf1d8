//! Fixed rules of thumb, which are the baselines for the rest.

use crate::predictor::{TOSS, expect, heavier};
use crate::{GuessRound, HtCounter, Past, Predictor};

/// Tosses a coin. It cannot beat anyone, and nobody can beat it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coin;

impl Predictor for Coin {
    fn predict(&self, _: &Past) -> f64 {
        TOSS
    }
}

/// Predicts the last choice again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeat;

impl Predictor for Repeat {
    fn predict(&self, past: &Past) -> f64 {
        expect(past.last_choice())
    }
}

/// Predicts the opposite of the last choice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Alternate;

impl Predictor for Alternate {
    fn predict(&self, past: &Past) -> f64 {
        expect(past.last_choice().map(|last| !last))
    }
}

/// Predicts the side that has been chosen more in all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Majority(HtCounter);

impl Predictor for Majority {
    fn predict(&self, _: &Past) -> f64 {
        heavier(self.0.heads(), self.0.tails())
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.increment(round.choice);
    }

    fn why(&self, _: &Past) -> Option<String> {
        Some(format!("You had picked {} heads and {} tails.", self.0.heads(), self.0.tails()))
    }
}

/// Expects the gambler's fallacy: a switch after three alike. Otherwise it tosses.
#[derive(Clone, Copy, Debug, Default)]
pub struct StreakBreaker;

impl Predictor for StreakBreaker {
    fn predict(&self, past: &Past) -> f64 {
        let latest = past.rounds().last_chunk().map(|rounds| rounds.map(|round| round.choice));
        expect(latest.and_then(|[a, b, c]| (a == b && b == c).then_some(!c)))
    }
}

/// Expects the player to stay with a side that won, and to leave one that lost.
#[derive(Clone, Copy, Debug, Default)]
pub struct WinStayLoseShift;

impl Predictor for WinStayLoseShift {
    fn predict(&self, past: &Past) -> f64 {
        expect(past.rounds().last().map(|last| if last.hit() { !last.choice } else { last.choice }))
    }
}
