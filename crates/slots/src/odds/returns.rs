//! A machine's return, for those who want nothing else of its sheet.

use num_rational::BigRational;
use oddsroom_core::UNWATCHED;

use super::count::Counter;
use super::figures::Counts;
use super::means::{Means, to_f64};
use super::moments::whole;
use super::report::ParSheet;
use crate::machine::Machine;
use crate::rules::Phase;

/// The most steps for a return that no census tells: about a second's work.
const QUICK_STEPS: u64 = 250_000_000;
/// The most units of money in a stake for which the ranges of a round's pay are quick to find.
const QUICK_STAKE: u64 = 250;

impl ParSheet {
    /// The sheet, if it takes no more than a moment.
    pub fn if_quick(machine: &Machine) -> Option<Self> {
        (machine.cap.is_none() && machine.money.stake <= QUICK_STAKE).then_some(())?;
        Counts::new(machine, &mut Counter::new(machine, QUICK_STEPS / 4, UNWATCHED)).ok()?;
        Self::new(machine, UNWATCHED).ok()
    }
}

impl Machine {
    /// The exact return to player: the mean pay of a round, free spins included, per credit staked.
    ///
    /// On lines and ways it takes no time to speak of, however long the strips. There is none with
    /// a cap or sticky wilds, or if counting would take over about a second; a [`ParSheet`] goes
    /// on for longer, and simulates what it cannot count.
    pub fn known_rtp(&self) -> Option<BigRational> {
        let work_out = || {
            self.cap.is_none().then_some(())?;
            self.census_rtp().or_else(|| {
                let counts =
                    Counts::new(self, &mut Counter::new(self, QUICK_STEPS, UNWATCHED)).ok()?;
                Some(counts.round(self)?.mean / whole(self.money.stake))
            })
        };
        self.known_rtp.get_or_init(work_out).clone()
    }

    /// The return in floating point: the [known](Machine::known_rtp) one, or else the sheet's.
    pub fn rtp(&self) -> f64 {
        let from_sheet = || ParSheet::new(self, UNWATCHED).map_or(f64::NAN, |sheet| sheet.rtp);
        self.known_rtp().map_or_else(from_sheet, |rtp| to_f64(&rtp))
    }

    /// The return without any cap, if a census tells it.
    pub(crate) fn census_rtp(&self) -> Option<BigRational> {
        let paid = Means::<BigRational>::of(self, Phase::Paid).filter(|_| !self.is_sticky())?;
        let pay = match self.has_free_spins() {
            true => paid.round_pay(self, &Means::of(self, Phase::Free)?)?,
            false => paid.pay,
        };
        Some(pay / whole(self.money.stake))
    }
}
