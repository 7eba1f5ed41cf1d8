use serde::Serialize;

use super::chances::expected_runs_from;
use crate::Side;

/// Runs of this length or more are counted together.
const LONG_RUN: usize = 6;

/// How often something occurred, beside how often it does for a coin.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// What was counted: a pattern such as `hth`, or a length of run such as `2` or `6+`.
    pub label: String,
    /// How often it occurred.
    pub seen: usize,
    /// A coin's average in as many tosses.
    pub expected: f64,
}

pub(super) fn run_lengths(runs: &[usize], tosses: usize) -> Vec<Count> {
    let count = |length: usize| {
        let seen = runs.iter().filter(|&&run| run.min(LONG_RUN) == length).count();
        let (label, longer) = match length {
            LONG_RUN => (format!("{length}+"), 0.0),
            _ => (length.to_string(), expected_runs_from(length + 1, tosses)),
        };
        Count { label, seen, expected: expected_runs_from(length, tosses) - longer }
    };
    (1..=LONG_RUN).map(count).collect()
}

/// Every pattern of three, counted with overlaps, the commonest first.
pub(super) fn triples(choices: &[Side]) -> Vec<Count> {
    let count = |bits: u8| {
        let pattern = [4, 2, 1].map(|bit| Side::heads_if(bits & bit == 0));
        Count {
            label: pattern.iter().map(Side::to_string).collect(),
            seen: choices.windows(3).filter(|&three| three == pattern).count(),
            expected: choices.windows(3).len() as f64 / 8.0,
        }
    };
    let mut counts: Vec<Count> = (0..8).map(count).collect();
    counts.sort_by_key(|count| std::cmp::Reverse(count.seen));
    counts
}
