//! Predictors that count what followed a situation, and differ in which count they trust.

use std::sync::LazyLock;

use crate::experts::{Echoes, NGrams, Runs, Signal, Votes};
use crate::predictor::follow;
use crate::{GuessRound, Past, Predictor};

/// Aaronson's oracle: the commoner follower of the last five choices.
#[derive(Clone, Debug)]
pub struct Aaronson(NGrams);

impl Aaronson {
    const CONTEXT: usize = 5;
}

impl Default for Aaronson {
    fn default() -> Self {
        Self(NGrams::new(Signal::Sides, Self::CONTEXT))
    }
}

impl Predictor for Aaronson {
    fn predict(&self, _: &Past) -> f64 {
        follow(self.0.votes(Self::CONTEXT).margin)
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}

/// Trusts the longest context, up to six, that has come up three times and is not tied.
#[derive(Clone, Debug)]
pub struct BackOff(NGrams);

impl Default for BackOff {
    fn default() -> Self {
        Self(NGrams::new(Signal::Sides, 6))
    }
}

impl Predictor for BackOff {
    fn predict(&self, _: &Past) -> f64 {
        let telling = self.0.all().rfind(|votes| votes.total >= 3.0 && votes.margin != 0.0);
        follow(telling.unwrap_or_default().margin)
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}

/// Lee and Barraclough's first algorithm: of the contexts of 0 to 4 choices whose counts a fair
/// coin would not explain, it takes the most lopsided, and guesses heads as often as heads
/// followed it.
#[derive(Clone, Debug)]
pub struct LeeBarraclough(NGrams);

impl Default for LeeBarraclough {
    fn default() -> Self {
        Self(NGrams::new(Signal::Sides, 4))
    }
}

impl Predictor for LeeBarraclough {
    fn predict(&self, _: &Past) -> f64 {
        (1.0 + strongest(self.0.all().filter(is_significant).map(|votes| votes.lean(0.0)))) / 2.0
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}

/// The two-sided binomial test at 5%: exact for up to 1,000 votes, and normal beyond.
fn is_significant(votes: &Votes) -> bool {
    static WIDEST_FAIR_MARGINS: LazyLock<Vec<f64>> =
        LazyLock::new(|| (0..=1000).map(widest_fair_margin).collect());
    let exact = WIDEST_FAIR_MARGINS.get(votes.total as usize).copied();
    votes.margin.abs() > exact.unwrap_or_else(|| 1.96 * votes.total.sqrt() + 1.0)
}

fn widest_fair_margin(tosses: u32) -> f64 {
    let tosses = f64::from(tosses);
    let (mut fewer, mut chance) = (0.0, libm::exp2(-tosses));
    let mut tail = chance;
    while 2.0 * tail < 0.05 {
        chance *= (tosses - fewer) / (fewer + 1.0);
        fewer += 1.0;
        tail += chance;
    }
    tosses - 2.0 * fewer
}

/// Predicts that a run goes on if most runs that got this far did.
#[derive(Clone, Debug, Default)]
pub struct RunLength(Runs);

impl Predictor for RunLength {
    fn predict(&self, _: &Past) -> f64 {
        follow(self.0.votes().margin)
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}

/// Looks for a beat: the distance, up to twelve, at which choices have lately agreed or
/// disagreed the most.
#[derive(Clone, Debug, Default)]
pub struct Periodic(Echoes);

impl Predictor for Periodic {
    fn predict(&self, _: &Past) -> f64 {
        follow(strongest(self.0.leans()))
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}

fn strongest(leans: impl Iterator<Item = f64>) -> f64 {
    leans.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn significance_follows_the_table_of_the_sign_test() {
        let significant = |heads: u32, tails: u32| {
            let (heads, tails) = (f64::from(heads), f64::from(tails));
            is_significant(&Votes { margin: heads - tails, total: heads + tails })
        };
        for (heads, tails) in [(6, 0), (9, 1), (15, 5), (61, 39), (5099, 4901)] {
            assert!(significant(heads, tails) && significant(tails, heads), "{heads} to {tails}");
            assert!(!significant(heads - 1, tails + 1), "nearly {heads} to {tails}");
        }
        assert!(!significant(0, 0) && !significant(5, 0));
    }
}
