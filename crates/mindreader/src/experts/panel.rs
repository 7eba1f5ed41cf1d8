use super::{Echoes, Leaf, Matcher, NGrams, Runs, Signal, Tree, Votes, sign};
use crate::Side;

/// How many numbers the panel gives.
pub(crate) const INPUTS: usize = 72;

/// The panel's numbers, each from about -1 to 1.
pub(crate) type Inputs = [f32; INPUTS];

/// The share of the balance of heads and tails that each of three memories keeps per round.
const BALANCE_KEEPS: [f64; 3] = [0.7, 0.85, 0.95];

/// All the experts at once, as the inputs of the predictors that weigh them.
///
/// Leans are turned to point at *the same again* rather than at heads, so that what is learned of
/// a habit holds for its mirror image too. Trained models depend on the inputs and their order:
/// a change here needs a new model format.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    sides: NGrams,
    changes: NGrams,
    lately: [NGrams; 2],
    trees: [Tree; 3],
    runs: Runs,
    echoes: Echoes,
    matcher: Matcher,
    balances: [Votes; 3],
    rounds: usize,
}

impl Default for Panel {
    fn default() -> Self {
        Self {
            sides: NGrams::new(Signal::Sides, 6),
            changes: NGrams::new(Signal::Changes, 7),
            lately: [
                NGrams::fading(Signal::Sides, 4, 0.8),
                NGrams::fading(Signal::Changes, 5, 0.8),
            ],
            trees: [
                Tree::new(Signal::Sides, Leaf::Estimate),
                Tree::new(Signal::Changes, Leaf::Estimate),
                Tree::new(Signal::Changes, Leaf::Label),
            ],
            runs: Runs::default(),
            echoes: Echoes::default(),
            matcher: Matcher::default(),
            balances: Default::default(),
            rounds: 0,
        }
    }
}

impl Panel {
    /// The side that the inputs lean toward: the last choice, or heads at first.
    pub fn anchor(&self) -> Side {
        self.runs.side().unwrap_or(Side::Heads)
    }

    pub fn sides(&self) -> &NGrams {
        &self.sides
    }

    pub fn changes(&self) -> &NGrams {
        &self.changes
    }

    pub fn runs(&self) -> &Runs {
        &self.runs
    }

    pub fn inputs(&self) -> Inputs {
        let toward_same = sign(self.anchor());
        let mut inputs = [0.0; INPUTS];
        let numbers = self.leans().map(|lean| lean * toward_same).chain(self.circumstances());
        numbers.enumerate().for_each(|(at, number)| inputs[at] = number as f32);
        inputs
    }

    pub fn learn(&mut self, choice: Side) {
        self.sides.learn(choice);
        self.changes.learn(choice);
        self.lately.iter_mut().for_each(|ngrams| ngrams.learn(choice));
        self.trees.iter_mut().for_each(|tree| tree.learn(choice));
        self.runs.learn(choice);
        self.echoes.learn(choice);
        self.matcher.learn(choice);
        for (balance, keep) in self.balances.iter_mut().zip(BALANCE_KEEPS) {
            balance.cast(sign(choice), keep);
        }
        self.rounds += 1;
    }

    fn leans(&self) -> impl Iterator<Item = f64> {
        let counts = self.sides.all().chain(self.changes.all()).chain([self.runs.votes()]);
        let recent_counts = self.lately.iter().flat_map(NGrams::all).chain(self.balances);
        // A coin's longest match grows with the logarithm of the rounds; only the excess tells.
        let by_chance = f64::from((self.rounds + 1).ilog2());
        let matched = self.matcher.longest().map_or([0.0; 2], |(length, next)| {
            let excess = (length as f64 - by_chance).max(0.0);
            [0.5, excess / (excess + 6.0)].map(|strength| strength * sign(next))
        });
        (counts.map(|votes| votes.lean(4.0)))
            .chain(recent_counts.map(|votes| votes.lean(1.0)))
            .chain(self.trees.iter().map(Tree::lean))
            .chain(self.echoes.leans())
            .chain(self.echoes.signs()[1..9].iter().map(|sign| sign / 2.0))
            .chain(matched)
            .chain([0.25]) // A constant lean toward heads, which people favour.
    }

    fn circumstances(&self) -> impl Iterator<Item = f64> {
        let [run, before, earlier] = self.runs.lengths();
        let flags = [
            true,
            run == 0,
            run == 1,
            run == 2,
            run == 3,
            run == 4,
            run == before,
            run == earlier,
            run > before,
            run > earlier,
            before == earlier,
        ];
        let growths = [(run, 6), (before, 6), (self.rounds, 10), (self.rounds, 60)];
        let growths = growths.map(|(count, half)| count as f64 / (count + half) as f64);
        flags.into_iter().map(f64::from).chain(growths).chain([self
            .changes
            .votes(0)
            .lean(4.0)
            .abs()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_is_filled() {
        let panel = Panel::default();
        assert_eq!(panel.leans().chain(panel.circumstances()).count(), INPUTS);
    }
}
