//! Random columns for a batch of spins.

use oddsroom_core::Dice;

use crate::reel::Faces;
use crate::rules::{Column, Rules};

/// The spins in a batch.
pub(crate) const BATCH: usize = 256;
/// The largest weight of a reel for which every ticket is listed.
const MAX_TICKETS: u64 = 1 << 16;
/// The largest cycle for which one random word turns every reel.
const MAX_ONE_WORD: u64 = 1 << 60;

/// A machine's reels, ready to be turned.
pub(super) struct Sampler {
    pub(super) reels: Vec<ReelSampler>,
    /// The cycle and Lemire's threshold for it, if it is small enough.
    one_word: Option<(u64, u64)>,
}

/// Turns a ticket, below a reel's weight, into one of its different columns.
pub(super) struct ReelSampler {
    pub(super) columns: Vec<Faces>,
    weight: u64,
    /// A column for each ticket, or, if `bounds` is not empty, for each bound.
    picks: Vec<Pick>,
    bounds: Vec<u64>,
}

/// A column, by its number on its reel, and the scatters in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Pick {
    pub(super) column: u16,
    pub(super) scatters: u16,
}

impl Pick {
    pub(super) fn new(number: usize, column: &Column) -> Option<Self> {
        Some(Self { column: number.try_into().ok()?, scatters: column.counts.scatters(0) as u16 })
    }
}

impl Sampler {
    /// The samplers, unless a reel can show too many different columns.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let reels = rules.reels.iter().enumerate();
        Self::of(reels.map(|(number, reel)| rules.columns(number, reel)).collect::<Option<_>>()?)
    }

    /// The same for these columns of each reel, with their weights.
    pub(super) fn of(reels: Vec<Vec<(Column, u64)>>) -> Option<Self> {
        let reels: Vec<_> = reels.into_iter().map(ReelSampler::new).collect::<Option<_>>()?;
        let cycle = reels.iter().try_fold(1u64, |cycle, reel| cycle.checked_mul(reel.weight));
        let cycle = cycle.filter(|&cycle| cycle <= MAX_ONE_WORD);
        Some(Self { reels, one_word: cycle.map(|cycle| (cycle, cycle.wrapping_neg() % cycle)) })
    }

    /// Gives each reel a random pick for each spin.
    pub(super) fn turn(&self, dice: &mut Dice, picks: &mut [[Pick; BATCH]]) {
        let reels = self.reels.iter().zip(picks);
        let Some((cycle, threshold)) = self.one_word else {
            return reels
                .for_each(|(reel, picks)| reel.fill(picks, |_| dice.below_u64(reel.weight)));
        };
        // Each word is an even draw from the whole cycle, whose digits are the reels' tickets.
        let mut words = [0; BATCH];
        let mut own = dice.clone();
        words.fill_with(|| {
            loop {
                let word = own.word();
                if word.wrapping_mul(cycle) >= threshold {
                    break word;
                }
            }
        });
        *dice = own;
        for (reel, picks) in reels {
            let weight = u128::from(reel.weight);
            reel.fill(picks, |spin| {
                let product = u128::from(words[spin]) * weight;
                words[spin] = product as u64;
                (product >> 64) as u64
            });
        }
    }
}

impl ReelSampler {
    fn new(columns: Vec<(Column, u64)>) -> Option<Self> {
        let (weight, mut picks, mut bounds) = (columns.iter().map(|it| it.1).sum(), vec![], vec![]);
        for (number, &(shown, share)) in columns.iter().enumerate() {
            let pick = Pick::new(number, &shown)?;
            if weight <= MAX_TICKETS {
                picks.extend(std::iter::repeat_n(pick, share as usize));
            } else {
                picks.push(pick);
                bounds.push(bounds.last().unwrap_or(&0) + share);
            }
        }
        Some(Self { columns: columns.iter().map(|it| it.0.shown).collect(), weight, picks, bounds })
    }

    #[inline]
    fn fill(&self, picks: &mut [Pick; BATCH], mut ticket: impl FnMut(usize) -> u64) {
        let (spins, listed) = (picks.iter_mut().enumerate(), &self.picks[..]);
        match &self.bounds[..] {
            [] => spins.for_each(|(spin, pick)| *pick = listed[ticket(spin) as usize]),
            bounds => spins.for_each(|(spin, pick)| {
                let ticket = ticket(spin);
                *pick = listed[bounds.partition_point(|&bound| bound <= ticket)];
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_column_has_as_many_tickets_as_its_weight() {
        for heavy in [100, 70_000] {
            let columns = [heavy, 1, 2].map(|weight| (Column::default(), weight));
            let mut picks = [Pick::default(); BATCH];
            let ticket = |spin: usize| heavy - 1 + spin as u64 % 4;
            ReelSampler::new(columns.into()).unwrap().fill(&mut picks, ticket);
            assert_eq!([0, 1, 2, 3].map(|spin| picks[spin].column), [0, 1, 2, 2]);
        }
    }
}
