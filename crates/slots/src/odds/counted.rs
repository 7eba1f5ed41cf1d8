//! Every spin of one kind, by what it pays and awards.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;
use oddsroom_core::Stopped;

use crate::draw::{Draw, prize};
use crate::rules::{Combination, Rules};

/// The most different outcomes of a spin.
pub(super) const MAX_OUTCOMES: usize = 2_000_000;
/// The steps that a look-up in a hash table counts for.
pub(super) const LOOK_UP: u64 = 6;

/// Why counting gave no answer.
#[derive(Debug)]
pub(crate) enum Halt {
    TooLarge,
    Stopped(Stopped),
}

/// So many spins with this pay on their lines or ways, and this many scatters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) pay: u64,
    pub(crate) scatters: usize,
    pub(crate) spins: u128,
}

/// A draw that a spin still has to make once its windows are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Pending {
    /// A combination's prize, so many times.
    Pay(Combination, u64),
    /// The free spins for so many scatters.
    Award(usize),
    Hold {
        coins: usize,
        cells: usize,
    },
}

/// All that a spin's windows settle besides its fixed pay.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Extras {
    pub(super) awarded: u64,
    /// In order.
    pub(super) pending: Vec<Pending>,
}

#[derive(Clone, Debug)]
pub(crate) struct Counted {
    /// The weight of each fixed pay, by what comes with it.
    pub(super) spins: BTreeMap<Extras, BTreeMap<u64, BigInt>>,
    pub(super) total: BigInt,
    /// What every pay is still to be multiplied by.
    pub(super) multiplier: Draw,
    /// Each combination's hits and pay in a spin, with multipliers, where no census has them.
    pub(super) combinations: BTreeMap<Combination, (f64, f64)>,
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl Extras {
    /// Takes in a win, and gives what it is sure to pay.
    #[inline]
    pub(super) fn win(&mut self, rules: &Rules, hit: Combination, prize: &Draw, times: u64) -> u64 {
        prize.only().map_or_else(
            || self.pend(Pending::Pay(rules.listed(hit), times)),
            |pay| pay.saturating_mul(times),
        )
    }

    #[inline]
    pub(super) fn award(&mut self, rules: &Rules, scatters: usize) {
        if let Some(award) = rules.award(scatters) {
            let pending = Pending::Award(scatters.min(rules.awarded.len()));
            self.awarded += award.only().unwrap_or_else(|| self.pend(pending));
        }
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        self.awarded += other.awarded;
        other.pending.iter().for_each(|&pending| _ = self.pend(pending));
    }

    /// Leaves something to be drawn, which for now is worth nothing.
    pub(super) fn pend(&mut self, pending: Pending) -> u64 {
        self.pending.insert(self.pending.partition_point(|&it| it < pending), pending);
        0
    }
}

impl Counted {
    /// From weights that are each to be divided by a number of their own.
    pub(super) fn new(
        multiplier: Draw,
        outcomes: impl IntoIterator<Item = ((u64, Extras, u128), u128)>,
    ) -> Self {
        let outcomes: Vec<_> = outcomes.into_iter().collect();
        let mut divisors: Vec<_> = outcomes.iter().map(|((_, _, divisor), _)| *divisor).collect();
        divisors.sort_unstable();
        divisors.dedup();
        let common = divisors.into_iter().fold(BigInt::one(), |all, it| all.lcm(&it.into()));
        let mut spins = BTreeMap::<_, BTreeMap<_, BigInt>>::new();
        for ((pay, extras, divisor), weight) in outcomes {
            *spins.entry(extras).or_default().entry(pay).or_default() += &common / divisor * weight;
        }
        let total = spins.values().flat_map(BTreeMap::values).sum();
        Self { spins, total, multiplier, combinations: BTreeMap::new() }
    }

    /// From spins whose scatters are still to be paid.
    pub(super) fn of_counts(rules: &Rules, counts: &[Count]) -> Self {
        let outcomes = counts.iter().map(|&Count { pay, scatters: count, spins }| {
            let (mut extras, hit) =
                (Extras::default(), Combination::Scatters { scatter: 0, count });
            let prize = rules.scatters.first().and_then(|it| prize(&it.pays, count));
            let pay = pay + prize.map_or(0, |prize| extras.win(rules, hit, prize, 1));
            extras.award(rules, count);
            ((pay, extras, 1), spins)
        });
        Self::new(rules.multiplier.clone(), outcomes)
    }

    /// The same spins under another multiplier.
    pub(super) fn times(mut self, multiplier: Draw) -> Self {
        let factor = multiplier.average() / self.multiplier.average();
        self.combinations.values_mut().for_each(|(_, paid)| *paid *= factor);
        Self { multiplier, ..self }
    }

    /// From how often each pay and award was seen.
    pub(super) fn of_sample(seen: impl IntoIterator<Item = ((u64, u64), u64)>) -> Self {
        let outcomes = seen.into_iter().map(|((pay, awarded), spins)| {
            ((pay, Extras { awarded, pending: Vec::new() }, 1), spins.into())
        });
        Self::new(Draw::fixed(1), outcomes)
    }
}
