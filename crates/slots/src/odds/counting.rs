//! A count of windows under way: what its spins have come to, and how much work that was.

use oddsroom_core::Watch;
use rustc_hash::FxHashMap;

use super::counted::{Counted, Extras, Halt, MAX_OUTCOMES, Pending};
use crate::round::MAX_SPIN_PAY;
use crate::rules::{Column, Combination, Judged, Rules};

/// The steps between two looks at the watch, and at what the whole will take.
const UNWATCHED_STEPS: u64 = 2_000_000;

pub(super) struct Counting<'a> {
    pub(super) rules: &'a Rules,
    pub(super) book: Option<usize>,
    outcomes: FxHashMap<(u64, Extras, u128), u128>,
    combinations: FxHashMap<Combination, (f64, f64)>,
    /// The weight of the spins that are finished, and of all.
    pub(super) done: f64,
    pub(super) total: f64,
    pub(super) steps: u64,
    next_look: u64,
    pub(super) limit: u64,
    watch: Watch<'a>,
}

impl<'a> Counting<'a> {
    pub(super) fn new(rules: &'a Rules, book: Option<usize>, limit: u64, watch: Watch<'a>) -> Self {
        let (outcomes, combinations, done, total, steps, next_look) = Default::default();
        Self { rules, book, outcomes, combinations, done, total, steps, next_look, limit, watch }
    }

    /// Takes in a window that shows in spins of this weight. Gives what it is sure to pay, and
    /// adds the rest to `extras`.
    #[inline]
    pub(super) fn judge(
        &mut self,
        window: &[Column],
        number: usize,
        weight: f64,
        extras: &mut Extras,
    ) -> (u64, Judged<'a>) {
        let (rules, mut pay, mut has_scattered) = (self.rules, 0u64, false);
        let mut note = |hit, hits: f64, paid: f64| {
            let sums = self.combinations.entry(rules.listed(hit)).or_default();
            *sums = (sums.0 + weight * hits, sums.1 + weight * paid);
        };
        let judged = rules.judge(window, number, self.book, |hit| {
            pay = pay.saturating_add(extras.win(rules, hit.combination, hit.prize, hit.times));
            let mean = as_float(hit.prize.mean.0) / hit.prize.mean.1 as f64;
            note(hit.combination, hit.ways as f64, hit.times as f64 * mean);
            has_scattered |= matches!(hit.combination, Combination::Scatters { scatter: 0, .. });
        });
        if judged.award.is_some() {
            let count = window.iter().map(|it| it.counts.scatters(0)).sum();
            extras.award(rules, count);
            note(Combination::Scatters { scatter: 0, count }, (!has_scattered).into(), 0.0);
        }
        if let Some(counts) = judged.hold {
            extras.pend(Pending::Hold { coins: counts.coins(), cells: counts.cells() });
            note(Combination::Hold, 1.0, 0.0);
        }
        (pay, judged)
    }

    /// Takes in finished spins, whose weight is to be divided by `divisor`.
    #[inline]
    pub(super) fn end(
        &mut self,
        (pay, extras): (u64, Extras),
        weight: u128,
        divisor: u128,
    ) -> Result<(), Halt> {
        let spins = self.outcomes.entry((pay, extras, divisor)).or_default();
        let sum = spins.checked_add(weight).filter(|_| pay <= MAX_SPIN_PAY / 1_000);
        *spins = sum.ok_or(Halt::TooLarge)?;
        Ok(())
    }

    /// Counts some steps, and gives up as soon as it is clear that there will be too many.
    #[inline]
    pub(super) fn work(&mut self, steps: u64) -> Result<(), Halt> {
        self.steps += steps;
        if self.steps < self.next_look {
            return Ok(());
        }
        self.next_look = self.steps + UNWATCHED_STEPS.min(self.limit / 50);
        let done = self.done / self.total;
        (self.watch)(done)?;
        let allowed = self.limit as f64 * (0.02 + 3.0 * done).min(1.0);
        let is_too_much = self.steps as f64 > allowed || self.outcomes.len() > MAX_OUTCOMES;
        if is_too_much { Err(Halt::TooLarge) } else { Ok(()) }
    }

    pub(super) fn finish(self) -> Counted {
        let mut counted = Counted::new(self.rules.multiplier.clone(), self.outcomes);
        let (total, times) = (self.total, self.rules.multiplier.average());
        let each =
            |(hit, (hits, paid)): (_, (f64, f64))| (hit, (hits / total, times * paid / total));
        counted.combinations = self.combinations.into_iter().map(each).collect();
        counted
    }
}

/// Nearly every count fits a word, from which the conversion is one instruction.
pub(super) fn as_float(count: u128) -> f64 {
    i64::try_from(count).map_or_else(|_| count as f64, |count| count as f64)
}
