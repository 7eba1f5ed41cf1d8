//! Whole rounds: from the kernel's spins where it can play them, and else as the game does.

use oddsroom_core::{Dice, Moments, Overflow, Tally, Total};
use serde::{Deserialize, Serialize};

use crate::kernel::{BATCH, Cascades, Extras, Kernels};
use crate::machine::Machine;
use crate::round::Round;
use crate::rules::Phase;

/// What some rounds came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpinTally {
    pub(super) paid: Moments,
    pub(super) hits: Total,
    pub(super) triggers: Total,
    pub(super) free_spins: Total,
}

pub(super) struct Rounds<'a> {
    machine: &'a Machine,
    kernels: Option<Kernels<'a>>,
    cascades: Option<[Cascades<'a>; 2]>,
    extras: [Extras; 2],
}

impl<'a> Rounds<'a> {
    pub(super) fn new(machine: &'a Machine) -> Self {
        Self {
            machine,
            kernels: Kernels::new(machine),
            cascades: Cascades::both(machine),
            extras: machine.rules.each_ref().map(Extras::new),
        }
    }

    pub(super) fn play(&self, rounds: u64, mut dice: Dice) -> Result<SpinTally, Overflow> {
        let (mut tally, [paid, free]) = (SpinTally::default(), &self.extras);
        if let Some([paid, free]) = &self.cascades {
            let mut free_spins = free.spins(Dice::new(dice.word()));
            let mut firsts = paid.spins(dice).take(rounds as usize);
            firsts.try_for_each(|first| self.go_on(first, &mut free_spins, &mut tally))?;
            return Ok(tally);
        }
        let Some(kernels) = &self.kernels else {
            for _ in 0..rounds {
                let mut round = Round::new(self.machine);
                let first = round.spin(&mut dice, &mut ());
                while round.phase().is_some() {
                    round.spin(&mut dice, &mut ());
                }
                tally.note(first, &round)?;
            }
            return Ok(tally);
        };
        let mut free_spins =
            kernels.of(Phase::Free).spins(Dice::new(dice.word())).map(|it| free.finish(it));
        let (kernel, cap) = (kernels.of(Phase::Paid), self.machine.cap.unwrap_or(u64::MAX));
        let mut batch = kernel.batch();
        for done in (0..rounds).step_by(BATCH) {
            kernel.play(&mut dice, &mut batch);
            // A spin's pay is limited, so one batch of rounds without free spins cannot overflow.
            let (mut count, mut hits, mut sum, mut squares) = (0u64, 0u64, 0u64, 0u128);
            for spin in batch.spins().take((rounds - done).min(BATCH as u64) as usize) {
                let (pay, awarded) = paid.finish(spin);
                if awarded > 0 || pay > cap {
                    self.go_on((pay, awarded), &mut free_spins, &mut tally)?;
                    continue;
                }
                (count, hits) = (count + 1, hits + u64::from(pay > 0));
                (sum, squares) = (sum + pay, squares + u128::from(pay) * u128::from(pay));
            }
            let [count, hits, sum] = [count, hits, sum].map(|total| Total(total.into()));
            let paid = Moments { count, sum, squares: Total(squares as i128) };
            tally.add(SpinTally { paid, hits, ..SpinTally::default() })?;
        }
        Ok(tally)
    }

    #[inline(never)]
    fn go_on(
        &self,
        first: (u64, u64),
        spins: &mut impl Iterator<Item = (u64, u64)>,
        tally: &mut SpinTally,
    ) -> Result<(), Overflow> {
        let mut round = Round::new(self.machine);
        round.add(first);
        while let Some(spin) = round.phase().and_then(|_| spins.next()) {
            round.add(spin);
        }
        tally.note(first, &round)
    }
}

impl SpinTally {
    /// Takes in a round that is over, whose paid spin paid and awarded so much.
    #[inline]
    fn note(&mut self, first: (u64, u64), round: &Round) -> Result<(), Overflow> {
        self.hits.0 += i128::from(first != (0, 0));
        self.triggers.0 += i128::from(first.1 > 0);
        self.free_spins.0 += i128::from(round.played - 1);
        self.paid.note(round.paid.try_into().map_err(|_| Overflow)?)
    }
}

impl Tally for SpinTally {
    fn add(&mut self, other: Self) -> Result<(), Overflow> {
        self.paid.add(other.paid)?;
        self.hits.add(other.hits)?;
        self.triggers.add(other.triggers)?;
        self.free_spins.add(other.free_spins)
    }
}
