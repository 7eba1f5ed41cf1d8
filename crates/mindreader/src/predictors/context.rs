//! Predictors that read only the reader's context and memory.

use crate::predictor::heavier;
use crate::{Past, Predictor};

/// Predicts the side that more often followed this context.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeSeries;

impl Predictor for TimeSeries {
    fn predict(&self, past: &Past) -> f64 {
        let followers = past.after(past.context());
        heavier(followers.heads(), followers.tails())
    }

    fn why(&self, past: &Past) -> Option<String> {
        let context = past.context();
        let (heads, tails) = (past.after(context).heads(), past.after(context).tails());
        Some(match heads + tails {
            0 => format!("I had not yet seen what you do after {context}."),
            _ => format!("After {context} you had picked {heads} heads and {tails} tails."),
        })
    }
}

/// Predicts the side that is commoner in the context itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoreRecent;

impl Predictor for MoreRecent {
    fn predict(&self, past: &Past) -> f64 {
        heavier(past.context().heads(), past.context().tails())
    }

    fn why(&self, past: &Past) -> Option<String> {
        let (heads, tails) = (past.context().heads(), past.context().tails());
        Some(format!("Your latest choices were {heads} heads and {tails} tails."))
    }
}
