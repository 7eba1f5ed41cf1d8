use super::loss_limit::LossLimit;
use super::network::{State, dot};
use super::{Model, habit};
use crate::experts::{Panel, sign};
use crate::predictor::{TOSS, follow};
use crate::{GuessRound, Past, Predictor, Side};

/// Weighs dozens of counts of the player's habits as other people have taught it to, with small
/// networks that also remember what kind of player this is.
///
/// It tosses more and more while it is losing, so knowing how it works is of little help: on any
/// 1,000 choices it can expect at least 491 right guesses.
#[derive(Clone, Debug)]
pub struct Crowd {
    model: Model,
    panel: Panel,
    states: Vec<State>,
    /// The log-odds of heads next.
    log_odds: f64,
    limit: LossLimit,
}

impl Crowd {
    /// A predictor that has yet to meet the player.
    pub fn new(model: &Model) -> Self {
        let mut crowd = Self {
            model: model.clone(),
            panel: Panel::default(),
            states: vec![State::default(); model.members().len()],
            log_odds: 0.0,
            limit: LossLimit::default(),
        };
        crowd.think();
        crowd
    }

    /// Hears a choice. Tells the chance that the guess was right, and how many bits likelier the
    /// networks had found that choice than a coin would.
    pub(crate) fn hear(&mut self, choice: Side) -> (f64, f64) {
        let right = choice.with_chance(self.guess());
        let bits = 1.0 - libm::log2(1.0 + libm::exp(-self.log_odds * sign(choice)));
        self.limit.settle(right);
        self.panel.learn(choice);
        self.think();
        (right, bits)
    }

    fn guess(&self) -> f64 {
        TOSS + self.limit.stake() * (follow(self.log_odds) - TOSS)
    }

    fn think(&mut self) {
        let inputs = self.panel.inputs();
        let mut for_same = 0.0;
        for (member, memory) in self.model.members().iter().zip(&mut self.states) {
            let pass = member.network.forward(&inputs, memory);
            *memory = pass.memory;
            for_same += f64::from(pass.log_odds);
        }
        self.log_odds = sign(self.panel.anchor()) * for_same / self.states.len() as f64;
    }
}

impl Default for Crowd {
    fn default() -> Self {
        Self::new(Model::shipped())
    }
}

impl Predictor for Crowd {
    fn predict(&self, _: &Past) -> f64 {
        self.guess()
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.hear(round.choice);
    }

    fn why(&self, past: &Past) -> Option<String> {
        Some(if self.limit.stake() < 1.0 {
            "You have been outguessing me, so I trust my hunches less until they pay.".to_owned()
        } else {
            habit::behind(Side::heads_if(self.log_odds > 0.0), &self.panel, past)
        })
    }
}

/// The counts that [`Crowd`] reads, in one weighted sum that was fitted to other people.
#[derive(Clone, Debug)]
pub struct LogisticMix {
    model: Model,
    panel: Panel,
}

impl LogisticMix {
    /// A predictor that has yet to meet the player.
    pub fn new(model: &Model) -> Self {
        Self { model: model.clone(), panel: Panel::default() }
    }
}

impl Default for LogisticMix {
    fn default() -> Self {
        Self::new(Model::shipped())
    }
}

impl Predictor for LogisticMix {
    fn predict(&self, _: &Past) -> f64 {
        let inputs = self.panel.inputs();
        let for_same: f32 = self.model.members().iter().map(|m| dot(&m.logistic, &inputs)).sum();
        self.panel.anchor().with_chance(follow(for_same.into()))
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.panel.learn(round.choice);
    }
}
