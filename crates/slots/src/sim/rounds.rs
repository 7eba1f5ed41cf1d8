//! Whole rounds, from the kernel's spins.

use oddsroom_core::{Dice, Moments, Overflow, Tally, Total};

use super::SpinTally;
use super::kernel::{BATCH, Kernel};
use crate::Machine;
use crate::pays::Phase;

/// The pay and the free spins for each number of scatters.
type Extras = [(u64, u64); 1 << u8::BITS];

pub(super) struct Rounds<'a> {
    paid: Kernel<'a>,
    /// Set if free spins have reels of their own.
    free: Option<Kernel<'a>>,
    paid_extras: Extras,
    free_extras: Extras,
    multiplier: u64,
}

impl<'a> Rounds<'a> {
    pub(super) fn new(machine: &'a Machine) -> Self {
        let pays = &machine.pays;
        let extras = |phase| std::array::from_fn(|n| (pays.scatter_pay(n), pays.award(n, phase)));
        Self {
            paid: Kernel::new(machine, Phase::Paid),
            free: machine.has_free_reels().then(|| Kernel::new(machine, Phase::Free)),
            paid_extras: extras(Phase::Paid),
            free_extras: extras(Phase::Free),
            multiplier: pays.free_multiplier,
        }
    }

    pub(super) fn play(&self, rounds: u64, mut dice: Dice) -> Result<SpinTally, Overflow> {
        let mut free_spins = self.free.as_ref().unwrap_or(&self.paid).spins(Dice::new(dice.word()));
        let (mut tally, mut batch) = (SpinTally::default(), self.paid.batch());
        for done in (0..rounds).step_by(BATCH) {
            self.paid.play(&mut dice, &mut batch);
            // A spin's pay is limited, so one batch of rounds without free spins cannot overflow.
            let (mut count, mut hits, mut sum, mut squares) = (0u64, 0u64, 0u64, 0u128);
            for (on_lines, scatters) in
                batch.spins().take((rounds - done).min(BATCH as u64) as usize)
            {
                let (scattered, awarded) = self.paid_extras[usize::from(scatters)];
                let pay = on_lines + scattered;
                if awarded > 0 {
                    tally.add(self.triggered(pay, awarded, &mut free_spins)?)?;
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

    /// A round whose paid spin paid so much and awarded so many.
    #[inline(never)]
    fn triggered(
        &self,
        mut pay: u64,
        mut left: u64,
        spins: &mut impl Iterator<Item = (u64, u8)>,
    ) -> Result<SpinTally, Overflow> {
        let mut tally = SpinTally { hits: Total(1), triggers: Total(1), ..SpinTally::default() };
        while left > 0
            && let Some((on_lines, scatters)) = spins.next()
        {
            let (scattered, awarded) = self.free_extras[usize::from(scatters)];
            pay = pay.saturating_add((on_lines + scattered) * self.multiplier);
            left = left - 1 + awarded;
            tally.free_spins.0 += 1;
        }
        tally.paid.note(pay.try_into().map_err(|_| Overflow)?)?;
        Ok(tally)
    }
}
