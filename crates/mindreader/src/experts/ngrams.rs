use super::{Signal, Trail, Votes};
use crate::Side;

/// What followed each context, for every length up to a depth.
#[derive(Clone, Debug)]
pub(crate) struct NGrams {
    trail: Trail,
    depth: usize,
    keep: f64,
    followers: Vec<Votes>,
}

impl NGrams {
    pub fn new(signal: Signal, depth: usize) -> Self {
        Self::fading(signal, depth, 1.0)
    }

    /// Each time a context comes up, only the share `keep` of its earlier counts stays.
    pub fn fading(signal: Signal, depth: usize, keep: f64) -> Self {
        let followers = vec![Votes::default(); Trail::nodes(depth)];
        Self { trail: Trail::new(signal), depth, keep, followers }
    }

    /// The votes for heads after the current context of that length.
    pub fn votes(&self, length: usize) -> Votes {
        if length > self.trail.depth(self.depth) {
            return Votes::default();
        }
        self.followers[self.trail.node(length)].times(self.trail.anchor())
    }

    /// The votes for heads by length of context, from none up.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Votes> {
        (0..=self.depth).map(|length| self.votes(length))
    }

    pub fn learn(&mut self, choice: Side) {
        if let Some(vote) = self.trail.vote(choice) {
            for length in 0..=self.trail.depth(self.depth) {
                self.followers[self.trail.node(length)].cast(vote, self.keep);
            }
        }
        self.trail.push(choice);
    }
}
