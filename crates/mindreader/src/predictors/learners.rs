//! Predictors that adjust weights or beliefs as they play, starting from nothing.

use super::{BackOff, LongestMatch, Majority, MoreRecent, Repeat, RunLength, TimeSeries};
use crate::experts::{NGrams, Signal, sign};
use crate::predictor::{TOSS, follow};
use crate::{GuessRound, Past, Predictor};

/// A weighted sum of the last eight choices, corrected whenever it is wrong or unsure.
#[derive(Clone, Debug, Default)]
pub struct Perceptron {
    weights: [f64; 9],
}

impl Perceptron {
    /// A sum nearer to 0 than this is trained on even when it is right.
    const SURE: f64 = 16.0;

    /// A constant, then the choices from the newest back.
    fn inputs(past: &Past) -> impl Iterator<Item = f64> {
        [1.0].into_iter().chain(past.rounds().iter().rev().map(|round| sign(round.choice)))
    }

    fn sum(&self, past: &Past) -> f64 {
        self.weights.iter().zip(Self::inputs(past)).map(|(weight, input)| weight * input).sum()
    }
}

impl Predictor for Perceptron {
    fn predict(&self, past: &Past) -> f64 {
        follow(self.sum(past))
    }

    fn learn(&mut self, past: &Past, round: GuessRound) {
        if self.sum(past) * sign(round.choice) < Self::SURE {
            for (weight, input) in self.weights.iter_mut().zip(Self::inputs(past)) {
                *weight += input * sign(round.choice);
            }
        }
    }
}

/// An average of twelve counting experts, each weighted by how likely it found the choices so far.
#[derive(Clone, Debug)]
pub struct Mixture {
    experts: [NGrams; 2],
    weights: [f64; Self::EXPERTS],
}

impl Mixture {
    const DEPTH: usize = 5;
    const EXPERTS: usize = 2 * (Self::DEPTH + 1);
    /// The share of all weight that is dealt out evenly each round, so an expert can come back.
    const SHARED: f64 = 0.02;

    fn leans(experts: &[NGrams]) -> impl Iterator<Item = f64> {
        experts.iter().flat_map(NGrams::all).map(|votes| votes.lean(2.0))
    }
}

impl Default for Mixture {
    fn default() -> Self {
        let experts = [Signal::Sides, Signal::Changes].map(|on| NGrams::new(on, Self::DEPTH));
        Self { experts, weights: [1.0; Self::EXPERTS] }
    }
}

impl Predictor for Mixture {
    fn predict(&self, _: &Past) -> f64 {
        follow(
            Self::leans(&self.experts).zip(self.weights).map(|(lean, weight)| lean * weight).sum(),
        )
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        for (weight, lean) in self.weights.iter_mut().zip(Self::leans(&self.experts)) {
            *weight *= 1.0 + lean * sign(round.choice);
        }
        let mean = self.weights.iter().sum::<f64>() / Self::EXPERTS as f64;
        self.weights =
            self.weights.map(|weight| (1.0 - Self::SHARED) * weight / mean + Self::SHARED);
        self.experts.iter_mut().for_each(|expert| expert.learn(round.choice));
    }
}

/// Egnor's Iocaine Powder: runs several predictors and their opposites, and follows whichever has
/// the best record.
pub struct Iocaine {
    /// Each with its right guesses less its wrong ones. The opposite's record is the negative.
    rivals: Vec<(Box<dyn Predictor>, f64)>,
}

impl Default for Iocaine {
    fn default() -> Self {
        let rivals: [Box<dyn Predictor>; 7] = [
            Box::new(MoreRecent),
            Box::new(Majority::default()),
            Box::new(Repeat),
            Box::new(LongestMatch::default()),
            Box::new(RunLength::default()),
            Box::new(TimeSeries),
            Box::new(BackOff::default()),
        ];
        Self { rivals: rivals.into_iter().map(|rival| (rival, 0.0)).collect() }
    }
}

impl Predictor for Iocaine {
    fn predict(&self, past: &Past) -> f64 {
        let best = self.rivals.iter().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        best.map_or(TOSS, |(rival, record)| follow((rival.predict(past) - TOSS) * record))
    }

    fn learn(&mut self, past: &Past, round: GuessRound) {
        for (rival, record) in &mut self.rivals {
            *record += 2.0 * round.choice.with_chance(rival.predict(past)) - 1.0;
            rival.learn(past, round);
        }
    }
}

/// Devaine's 0-ToM: tracks the player's log-odds of heads and its own doubt, allowing for drift.
#[derive(Clone, Copy, Debug)]
pub struct ZeroTom {
    log_odds: f64,
    variance: f64,
}

impl ZeroTom {
    /// The variance that the log-odds are taken to gain in a round.
    const DRIFT: f64 = 0.135;
}

impl Default for ZeroTom {
    fn default() -> Self {
        Self { log_odds: 0.0, variance: 1.0 }
    }
}

impl Predictor for ZeroTom {
    fn predict(&self, _: &Past) -> f64 {
        follow(self.log_odds)
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        let heads = 1.0 / (1.0 + libm::exp(-self.log_odds));
        self.variance = 1.0 / (1.0 / (self.variance + Self::DRIFT) + heads * (1.0 - heads));
        self.log_odds += self.variance * (round.choice.with_chance(1.0) - heads);
    }
}
