use super::{Signal, Trail, Votes};
use crate::Side;

/// The longest context.
const DEPTH: usize = 8;

/// A wrong label's weight is multiplied by this in Freund and Schapire's tree.
const PENALTY: f64 = 0.55;

/// No weight gets nearer than this to 0 or 1, from where rounding would never let it return.
const MARGIN: f64 = 1e-12;

/// How a context that ends a tree predicts, and what a mistake costs that tree.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Leaf {
    /// By the chance (k + 1/2) / (n + 1), weighed by Bayes' rule.
    Estimate,
    /// By a fixed label, which loses weight each time it is wrong.
    Label,
}

impl Leaf {
    fn lean(self, votes: Votes) -> f64 {
        match self {
            Self::Estimate => votes.lean(1.0),
            // The two labels' weights stand as 1 to PENALTY to the power of the margin.
            Self::Label => libm::tanh(-0.5 * libm::log(PENALTY) * votes.margin),
        }
    }

    /// The share of its weight that is left to an expert with this lean toward what came.
    fn reward(self, lean: f64) -> f64 {
        let right = (1.0 + lean) / 2.0;
        match self {
            Self::Estimate => right,
            Self::Label => right + PENALTY * (1.0 - right),
        }
    }
}

/// A weighted average over every context tree, at the cost of one path from the root.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    leaf: Leaf,
    trail: Trail,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    votes: Votes,
    lean: f64,
    /// Of the trees that reach this context, the weight of those that end here.
    ends: f64,
}

impl Node {
    fn mix(&self, deeper: Option<f64>) -> f64 {
        deeper.map_or(self.lean, |deeper| self.ends * self.lean + (1.0 - self.ends) * deeper)
    }
}

impl Tree {
    pub fn new(signal: Signal, leaf: Leaf) -> Self {
        let node = Node { votes: Votes::default(), lean: 0.0, ends: 0.5 };
        Self { leaf, trail: Trail::new(signal), nodes: vec![node; Trail::nodes(DEPTH)] }
    }

    pub fn lean(&self) -> f64 {
        let mixed = self.path().fold(None, |deeper, at| Some(self.nodes[at].mix(deeper)));
        mixed.unwrap_or(0.0) * self.trail.anchor()
    }

    pub fn learn(&mut self, choice: Side) {
        if let Some(vote) = self.trail.vote(choice) {
            let mut deeper = None;
            for at in self.path() {
                let node = &mut self.nodes[at];
                let mixed = node.mix(deeper);
                let gain = self.leaf.reward(node.lean * vote) / self.leaf.reward(mixed * vote);
                node.ends = (node.ends * gain).clamp(MARGIN, 1.0 - MARGIN);
                node.votes.cast(vote, 1.0);
                node.lean = self.leaf.lean(node.votes);
                deeper = Some(mixed);
            }
        }
        self.trail.push(choice);
    }

    /// The nodes of the current contexts, the longest first.
    fn path(&self) -> impl Iterator<Item = usize> + use<> {
        let trail = self.trail;
        (0..=trail.depth(DEPTH)).rev().map(move |depth| trail.node(depth))
    }
}
