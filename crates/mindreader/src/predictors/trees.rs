//! Predictors that weigh every context tree at once, and so need not choose a context size.

use crate::experts::{Leaf, Signal, Tree};
use crate::predictor::follow;
use crate::{GuessRound, Past, Predictor};

/// Context-tree weighting on heads and tails: a Bayesian average over all trees to depth 8.
#[derive(Clone, Debug)]
pub struct ContextTree(Tree);

impl Default for ContextTree {
    fn default() -> Self {
        Self(Tree::new(Signal::Sides, Leaf::Estimate))
    }
}

impl Predictor for ContextTree {
    fn predict(&self, _: &Past) -> f64 {
        follow(self.0.lean())
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}

/// Context-tree weighting on whether each choice was the same as the one before.
#[derive(Clone, Debug)]
pub struct ContextTreeOnChanges(Tree);

impl Default for ContextTreeOnChanges {
    fn default() -> Self {
        Self(Tree::new(Signal::Changes, Leaf::Estimate))
    }
}

impl Predictor for ContextTreeOnChanges {
    fn predict(&self, _: &Past) -> f64 {
        follow(self.0.lean())
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}

/// Freund and Schapire's weighted majority of all trees whose leaves say same or different.
#[derive(Clone, Debug)]
pub struct ExpertTree(Tree);

impl Default for ExpertTree {
    fn default() -> Self {
        Self(Tree::new(Signal::Changes, Leaf::Label))
    }
}

impl Predictor for ExpertTree {
    fn predict(&self, _: &Past) -> f64 {
        follow(self.0.lean())
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }
}
