//! Gradient descent on the chance given to what people really chose.
//!
//! A few hundred people are soon learned by heart, so most of this file guards against that.

use oddsroom_core::{Dice, Stopped, Watch};

use super::network::{Network, State, add_scaled, dot};
use crate::Side;
use crate::experts::{INPUTS, Inputs, Panel};

/// The most choices in one lesson. A longer sequence gives a different stretch each time.
const LESSON: usize = 160;

/// The share of lessons that start where the person did, which teach how people open.
const FROM_THE_START: f64 = 0.3;

/// Lessons for each step of descent.
const BATCH: usize = 8;

/// The most steps, which bounds the time of training whatever the size of the data.
const MAX_STEPS: usize = 4000;

/// The share of its inputs that the network is made to do without in training.
const DROPOUT: f32 = 0.1;

/// A round's inputs, and whether the player then picked the same side again.
type Example = (Inputs, bool);

/// Trains a network on these people.
pub(super) fn network(
    people: &[&[Side]],
    dice: &mut Dice,
    watch: Watch,
) -> Result<Network, Stopped> {
    let mut network = Network::random(dice);
    let steps = steps(people, 50);
    let mut descent = Descent::new(Network::WEIGHTS, steps, 0.006, 0.2);
    let mut passes = Vec::with_capacity(LESSON);
    for step in 0..steps {
        watch(step as f64 / steps as f64)?;
        let mut gradient = vec![0.0; Network::WEIGHTS];
        for _ in 0..BATCH {
            let mut memory = State::default();
            passes.clear();
            for (inputs, same) in lesson(people, dice) {
                let pass = network.forward(&thinned(inputs, dice), &memory);
                memory = pass.memory;
                passes.push((pass, loss_slope(pass.log_odds, same)));
            }
            network.backward(&passes, &mut gradient);
        }
        descent.step(&mut network.weights, &gradient);
    }
    Ok(network)
}

/// Trains a plain weighted sum of the inputs.
pub(super) fn logistic(people: &[&[Side]], dice: &mut Dice) -> Vec<f32> {
    let mut weights = vec![0.0; INPUTS];
    let steps = steps(people, 10);
    let mut descent = Descent::new(INPUTS, steps, 0.02, 0.01);
    for _ in 0..steps {
        let mut gradient = vec![0.0; INPUTS];
        for (inputs, same) in (0..BATCH).flat_map(|_| lesson(people, dice)) {
            add_scaled(&mut gradient, &inputs, loss_slope(dot(&weights, &inputs), same));
        }
        descent.step(&mut weights, &gradient);
    }
    weights
}

fn steps(people: &[&[Side]], lessons_each: usize) -> usize {
    (lessons_each * people.len() / BATCH).clamp(100, MAX_STEPS)
}

/// A stretch of one person's choices, as if the game began there.
///
/// Starting anywhere, and half the time reading backwards, shows the same habits with counts that
/// the network has not seen.
fn lesson(people: &[&[Side]], dice: &mut Dice) -> Vec<Example> {
    let all = people[dice.below(people.len())];
    let anywhere = dice.fraction() >= FROM_THE_START;
    let last_start = (all.len() / 2).max(all.len().saturating_sub(LESSON));
    let start = if anywhere { dice.below(last_start + 1) } else { 0 };
    let mut choices: Vec<Side> = all[start..].iter().copied().take(LESSON).collect();
    if anywhere && dice.below(2) == 0 {
        choices.reverse();
    }
    let mut panel = Panel::default();
    let example = |choice| {
        let example = (panel.inputs(), choice == panel.anchor());
        panel.learn(choice);
        example
    };
    choices.into_iter().map(example).collect()
}

/// The inputs with some set to nothing, and the rest grown to keep the mean.
fn thinned(mut inputs: Inputs, dice: &mut Dice) -> Inputs {
    for eight in inputs.chunks_mut(8) {
        for (input, byte) in eight.iter_mut().zip(dice.word().to_le_bytes()) {
            *input *= f32::from(f32::from(byte) >= 256.0 * DROPOUT) / (1.0 - DROPOUT);
        }
    }
    inputs
}

/// The slope of the log loss by the log-odds.
fn loss_slope(log_odds: f32, same: bool) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds)) - f32::from(same)
}

/// Adam with decoupled weight decay, at a rate that falls evenly to nothing.
struct Descent {
    /// For each weight, running means of its gradient and of the square.
    moments: Vec<(f32, f32)>,
    taken: usize,
    steps: usize,
    rate: f32,
    decay: f32,
}

impl Descent {
    const KEEP: (f32, f32) = (0.9, 0.99);

    fn new(weights: usize, steps: usize, rate: f32, decay: f32) -> Self {
        Self { moments: vec![(0.0, 0.0); weights], taken: 0, steps, rate, decay }
    }

    fn step(&mut self, weights: &mut [f32], gradient: &[f32]) {
        let rate = self.rate * (1.0 - self.taken as f32 / self.steps as f32);
        self.taken += 1;
        let filled = |keep| 1.0 - libm::powf(keep, self.taken as f32);
        let filled = (filled(Self::KEEP.0), filled(Self::KEEP.1));
        for ((weight, (mean, square)), slope) in
            weights.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            *mean += (1.0 - Self::KEEP.0) * (slope - *mean);
            *square += (1.0 - Self::KEEP.1) * (slope * slope - *square);
            let direction = *mean / filled.0 / ((*square / filled.1).sqrt() + 1e-6);
            *weight -= rate * (direction + self.decay * *weight);
        }
    }
}
