//! A small gated recurrent network, and the gradient of its loss.
//!
//! It uses only sums, products, quotients and square roots, in a fixed order, so the same seed
//! trains the same model on every platform.

use std::array;

use oddsroom_core::Dice;

use crate::experts::{INPUTS, Inputs};

/// How many numbers the network remembers of a player.
const UNITS: usize = 24;

/// The network's memory of a player.
pub(crate) type State = [f32; UNITS];

/// For each unit, how far to open its gate; then for each, what to let in.
type Row = [f32; 2 * UNITS];

/// The output reads the inputs, the units' proposals and the new memory.
const OUTPUTS: usize = INPUTS + 2 * UNITS;

/// Weights: a [`Row`] for each input and each unit, then those of the output.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub weights: Vec<f32>,
}

/// One round's pass through the network.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    inputs: Inputs,
    before: State,
    gates: State,
    proposals: State,
    pub memory: State,
    /// The log-odds that the player picks the same side again.
    pub log_odds: f32,
}

impl Network {
    pub const WEIGHTS: usize = (INPUTS + UNITS) * 2 * UNITS + OUTPUTS;

    pub fn random(dice: &mut Dice) -> Self {
        Self { weights: (0..Self::WEIGHTS).map(|_| 0.2 * (dice.fraction() as f32 - 0.5)).collect() }
    }

    pub fn forward(&self, inputs: &Inputs, before: &State) -> Pass {
        let (rows, output) = self.parts();
        let mut sums: Row =
            array::from_fn(|unit| if unit < UNITS { resting_gate(unit) } else { 0.0 });
        for (row, &value) in rows.iter().zip(inputs) {
            add_scaled(&mut sums, row, value);
        }
        for (row, &value) in rows[INPUTS..].iter().zip(before) {
            add_scaled(&mut sums, row, value);
        }
        let sums = sums.map(squash);
        let gates: State = array::from_fn(|unit| (1.0 + sums[unit]) / 2.0);
        let proposals: State = array::from_fn(|unit| sums[UNITS + unit]);
        let memory = array::from_fn(|u| before[u] + gates[u] * (proposals[u] - before[u]));
        let log_odds = dot(&output[..INPUTS], inputs)
            + dot(&output[INPUTS..], &proposals)
            + dot(&output[INPUTS + UNITS..], &memory);
        Pass { inputs: *inputs, before: *before, gates, proposals, memory, log_odds }
    }

    /// Adds the gradient of a loss over consecutive passes, given its slope by each one's log-odds.
    pub fn backward(&self, passes: &[(Pass, f32)], gradient: &mut [f32]) {
        let (rows, output) = self.parts();
        let (by_rows, by_output) = gradient.split_at_mut(Self::WEIGHTS - OUTPUTS);
        let by_rows: &mut [Row] = by_rows.as_chunks_mut().0;
        let mut by_memory = State::default();
        for &(ref pass, slope) in passes.iter().rev() {
            add_scaled(&mut by_output[..INPUTS], &pass.inputs, slope);
            add_scaled(&mut by_output[INPUTS..], &pass.proposals, slope);
            add_scaled(&mut by_output[INPUTS + UNITS..], &pass.memory, slope);
            add_scaled(&mut by_memory, &output[INPUTS + UNITS..], slope);

            let mut by_sums: Row = [0.0; 2 * UNITS];
            for unit in 0..UNITS {
                let (gate, proposal) = (pass.gates[unit], pass.proposals[unit]);
                let by_gate = by_memory[unit] * (proposal - pass.before[unit]);
                let by_proposal = by_memory[unit] * gate + output[INPUTS + unit] * slope;
                by_sums[unit] = by_gate * squash_slope(2.0 * gate - 1.0) / 2.0;
                by_sums[UNITS + unit] = by_proposal * squash_slope(proposal);
            }
            for (by_row, &value) in by_rows.iter_mut().zip(pass.inputs.iter().chain(&pass.before)) {
                add_scaled(by_row, &by_sums, value);
            }
            by_memory = array::from_fn(|unit| {
                by_memory[unit] * (1.0 - pass.gates[unit]) + dot(&rows[INPUTS + unit], &by_sums)
            });
        }
    }

    fn parts(&self) -> (&[Row], &[f32]) {
        let (rows, output) = self.weights.split_at(Self::WEIGHTS - OUTPUTS);
        (rows.as_chunks().0, output)
    }
}

/// Gates rest from half open to nearly shut, so units remember from two rounds to about fifty.
fn resting_gate(unit: usize) -> f32 {
    -3.5 * unit as f32 / UNITS as f32
}

/// An S-curve from -1 to 1 that is much cheaper than `tanh`.
fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}

/// The slope of [`squash`], from its result.
fn squash_slope(squashed: f32) -> f32 {
    let rest = (1.0 - squashed * squashed).max(0.0);
    rest * rest.sqrt()
}

#[inline]
pub(crate) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// In eight lanes, which the compiler can run side by side. Lengths are multiples of eight.
#[inline]
pub(crate) fn dot(left: &[f32], right: &[f32]) -> f32 {
    const { assert!(INPUTS.is_multiple_of(8) && UNITS.is_multiple_of(8)) };
    let chunks = left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0);
    let lanes = chunks.fold([0.0; 8], |sums, (a, b)| array::from_fn(|at| sums[at] + a[at] * b[at]));
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_what_nudging_each_weight_shows() {
        let mut dice = Dice::new(1);
        let network = Network::random(&mut dice);
        let rounds: [Inputs; 5] =
            array::from_fn(|_| array::from_fn(|_| dice.fraction() as f32 - 0.5));
        // The loss is the sum of the log-odds, so every slope is 1.
        let run = |network: &Network| {
            let mut memory = State::default();
            rounds.map(|inputs| {
                let pass = network.forward(&inputs, &memory);
                memory = pass.memory;
                (pass, 1.0)
            })
        };
        let mut gradient = vec![0.0; Network::WEIGHTS];
        network.backward(&run(&network), &mut gradient);

        for (at, slope) in gradient.into_iter().enumerate() {
            let loss = |nudge: f32| {
                let mut nudged = network.clone();
                nudged.weights[at] += nudge;
                run(&nudged).iter().map(|(pass, _)| pass.log_odds).sum::<f32>()
            };
            let measured = (loss(0.01) - loss(-0.01)) / 0.02;
            assert!((measured - slope).abs() < 2e-4, "weight {at}: {measured} and {slope}");
        }
    }
}
