//! A machine's main figures where they can be counted, before any cap.

use super::count::{Counter, FreeCounts};
use super::counted::{Counted, Halt};
use super::means::to_f64;
use super::moments::{Moments, RoundMoments};
use crate::machine::Machine;
use crate::rules::{Combination, Phase, Rules};

/// The spins of one kind, for each book symbol with its weight.
pub(super) struct Spins {
    pub(super) counted: FreeCounts,
    pub(super) moments: Vec<(u64, Moments)>,
}

/// Every spin of a machine.
pub(crate) struct Counts {
    pub(super) paid: Spins,
    pub(super) free: Spins,
}

impl Spins {
    pub(super) fn new(rules: &Rules, mut counted: FreeCounts) -> Result<Self, Halt> {
        let moments = counted.iter().map(|(weight, it)| Some((*weight, Moments::new(rules, it)?)));
        let moments: Vec<_> = moments.collect::<Option<_>>().ok_or(Halt::TooLarge)?;
        for ((_, counted), (_, moments)) in counted.iter_mut().zip(&moments) {
            // Hold and win is the one thing that no window prices, so it pays the rest.
            let priced: f64 = counted.combinations.values().map(|(_, paid)| paid).sum();
            let held = counted.combinations.get_mut(&Combination::Hold);
            held.into_iter().for_each(|(_, paid)| *paid += to_f64(&moments.pay) - priced);
        }
        Ok(Self { moments, counted })
    }

    pub(super) fn one(rules: &Rules, counted: Counted) -> Result<Self, Halt> {
        Self::new(rules, vec![(1, counted)])
    }

    /// Awards are the same for every book symbol, so the first speaks for all.
    pub(super) fn first(&self) -> &Moments {
        &self.moments[0].1
    }
}

impl Counts {
    pub(crate) fn new(machine: &Machine, counter: &mut Counter) -> Result<Self, Halt> {
        if machine.is_sticky() {
            return Err(Halt::TooLarge);
        }
        let (paid, free) = counter.paid(false)?;
        let free = match free {
            _ if !machine.has_free_spins() => Vec::new(),
            Some(free) => free,
            None => counter.free()?,
        };
        let paid = Spins::one(machine.rules(Phase::Paid), paid)?;
        Ok(Self { paid, free: Spins::new(machine.rules(Phase::Free), free)? })
    }

    pub(crate) fn paid(&self) -> &Moments {
        self.paid.first()
    }

    /// The chance that a paid spin starts hold and win.
    pub(crate) fn holds(&self) -> Option<f64> {
        self.paid.counted[0].1.combinations.get(&Combination::Hold).map(|&(hits, _)| hits)
    }

    pub(crate) fn round(&self, machine: &Machine) -> Option<RoundMoments> {
        RoundMoments::new(self.paid(), &self.free.moments, &machine.round_multiplier)
    }
}
