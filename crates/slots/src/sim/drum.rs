//! Random columns for a batch of spins.

use oddsroom_core::Dice;

use super::kernel::BATCH;
use crate::pays::Pays;
use crate::reel::{self, Column, Reel};

/// The largest weight of a reel for which every ticket is listed.
const MAX_TICKETS: u64 = 1 << 16;
/// The largest cycle for which one random word turns every reel.
const MAX_ONE_WORD: u64 = 1 << 60;

/// A machine's reels, ready to be turned.
pub(super) struct Drums {
    pub(super) drums: Vec<Drum>,
    /// The cycle and Lemire's threshold for it, if it is small enough.
    one_word: Option<(u64, u64)>,
}

/// Turns a ticket, below a reel's weight, into one of its different columns.
pub(super) struct Drum {
    pub(super) columns: Vec<Column>,
    weight: u64,
    /// A column for each ticket, or, if `bounds` is not empty, for each bound.
    picks: Vec<Pick>,
    bounds: Vec<u64>,
}

/// A column, by its number on its drum, and the scatters in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Pick {
    pub(super) column: u16,
    pub(super) scatters: u16,
}

impl Drums {
    pub(super) fn new(pays: &Pays, reels: &[Reel]) -> Self {
        let cycle = u64::try_from(reel::cycle(reels)).ok().filter(|&cycle| cycle <= MAX_ONE_WORD);
        Self {
            drums: reels.iter().map(|reel| Drum::new(pays, reel)).collect(),
            one_word: cycle.map(|cycle| (cycle, cycle.wrapping_neg() % cycle)),
        }
    }

    /// Gives each reel a random pick for each spin.
    pub(super) fn turn(&self, dice: &mut Dice, picks: &mut [[Pick; BATCH]]) {
        let reels = self.drums.iter().zip(picks);
        let Some((cycle, threshold)) = self.one_word else {
            return reels
                .for_each(|(drum, picks)| drum.fill(picks, |_| dice.below_u64(drum.weight)));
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
        for (drum, picks) in reels {
            let weight = u128::from(drum.weight);
            drum.fill(picks, |spin| {
                let product = u128::from(words[spin]) * weight;
                words[spin] = product as u64;
                (product >> 64) as u64
            });
        }
    }
}

impl Drum {
    fn new(pays: &Pays, reel: &Reel) -> Self {
        let (columns, shares): (Vec<_>, Vec<_>) = reel.columns(pays.rows).into_iter().unzip();
        let (weight, mut picks, mut bounds) = (reel.total_weight(), Vec::new(), Vec::new());
        for ((&shown, share), column) in columns.iter().zip(shares).zip(0..) {
            let pick = Pick { column, scatters: pays.scatters(&[shown]) as u16 };
            if weight <= MAX_TICKETS {
                picks.extend(std::iter::repeat_n(pick, share as usize));
            } else {
                picks.push(pick);
                bounds.push(bounds.last().unwrap_or(&0) + share);
            }
        }
        Self { columns, weight, picks, bounds }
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
    use crate::Machine;

    #[test]
    fn each_column_has_as_many_tickets_as_its_weight() {
        for heavy in [100, 70_000] {
            let reel = Reel { faces: vec![0, 1, 2, 3], weights: vec![heavy, 1, 0, 2] };
            let mut picks = [Pick::default(); BATCH];
            let ticket = |spin: usize| heavy - 1 + spin as u64 % 4;
            Drum::new(&Machine::default().pays, &reel).fill(&mut picks, ticket);
            assert_eq!([0, 1, 2, 3].map(|spin| picks[spin].column), [0, 1, 2, 2]);
        }
    }
}
