//! The distribution of one spin's pay, counted or sampled.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use oddsroom_core::{Dice, Stopped, Watch};
use rustc_hash::FxHashMap;

use super::Prices;
use super::sweep::{self, Count, Halt};
use crate::Machine;
use crate::pays::{Pays, Phase};
use crate::sim::Kernel;

/// The batches of a sample, whose differences give its standard errors.
const BATCHES: u64 = 20;
/// The spins in each.
const BATCH: usize = 2_500_000;

/// How many spins give each pay, with scatters and multiplier, and each award of free spins.
#[derive(Clone, Debug)]
pub(super) struct Spread {
    pub(super) spins: BTreeMap<(u64, u64), u128>,
    pub(super) total: u128,
}

/// The spins of one set of reels: one batch that holds them all, or several that were sampled.
#[derive(Clone)]
pub(super) struct Batches(pub(super) Vec<Vec<Count>>);

impl Batches {
    pub(super) fn new(machine: &Machine, phase: Phase, watch: Watch) -> Result<Self, Stopped> {
        match sweep::counts(machine, machine.reels(phase), watch) {
            Ok(counts) => Ok(Self(vec![counts])),
            Err(Halt::Stopped(stopped)) => Err(stopped),
            Err(Halt::TooLarge) => Self::sample(machine, phase, BATCH, watch),
        }
    }

    /// The dice are fixed, so that a machine always has the same sheet.
    pub(super) fn sample(
        machine: &Machine,
        phase: Phase,
        size: usize,
        watch: Watch,
    ) -> Result<Self, Stopped> {
        let kernel = Kernel::new(machine, phase);
        let batch = |number: u64| {
            watch(number as f64 / BATCHES as f64)?;
            let spins = kernel.spins(Dice::stream(0, &[phase as u64, number])).take(size);
            let mut seen = FxHashMap::<_, u128>::default();
            spins.for_each(|(pay, scatters)| {
                *seen.entry((pay, usize::from(scatters))).or_default() += 1
            });
            Ok(seen
                .into_iter()
                .map(|((pay, scatters), spins)| Count { pay, scatters, spins })
                .collect())
        };
        (0..BATCHES).map(batch).collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn is_sampled(&self) -> bool {
        self.0.len() > 1
    }

    pub(super) fn spread(&self, pays: &Pays, phase: Phase) -> Spread {
        Spread::new(pays, phase, &self.0.concat())
    }

    /// A spread for each batch of a sample. An exact count stands for every batch.
    pub(super) fn each(&self, pays: &Pays, phase: Phase) -> impl Iterator<Item = Spread> {
        self.0.iter().cycle().take(BATCHES as usize).map(move |it| Spread::new(pays, phase, it))
    }
}

impl Spread {
    pub(super) fn paid(pays: &Pays, counts: &[Count]) -> Self {
        Self::new(pays, Phase::Paid, counts)
    }

    fn new(pays: &Pays, phase: Phase, counts: &[Count]) -> Self {
        let mut spins = BTreeMap::new();
        for count in counts {
            let pay = (count.pay + pays.scatter_pay(count.scatters)) * pays.multiplier(phase);
            *spins.entry((pay, pays.award(count.scatters, phase))).or_default() += count.spins;
        }
        Self { total: spins.values().sum(), spins }
    }

    pub(super) fn hit_frequency(&self) -> BigRational {
        BigRational::new(self.hits().into(), self.total.into())
    }

    pub(super) fn hit_chance(&self) -> f64 {
        self.chance(self.hits())
    }

    pub(super) fn chance(&self, spins: u128) -> f64 {
        spins as f64 / self.total as f64
    }

    /// The variance of the credits paid by a round that starts with a spin of this spread.
    ///
    /// A free spin with all that it leads to is its own pay and so many independent copies of
    /// itself, which gives an equation for its mean square.
    pub(super) fn round_variance(&self, free: &Self, prices: &Prices) -> BigRational {
        let chain = prices.free.chain_pay();
        let chain_square = free.own_square(&chain) * prices.free.chain_length();
        let mean = prices.paid.round_pay(&prices.free);
        self.own_square(&chain) + &prices.paid.awarded * chain_square - &mean * &mean
    }

    /// The mean square of a spin's pay with its free spins, each worth `chain` on average,
    /// leaving out each of those spins' own square.
    fn own_square(&self, chain: &BigRational) -> BigRational {
        self.mean(|pay, _| pay * pay)
            + self.mean(|pay, awarded| 2 * pay * awarded) * chain
            + self.mean(|_, awarded| awarded * (awarded - 1)) * chain * chain
    }

    fn mean(&self, value: impl Fn(i128, i128) -> i128) -> BigRational {
        let terms = self.spins.iter().map(|(&(pay, awarded), &spins)| {
            BigInt::from(value(pay.into(), awarded.into())) * spins
        });
        BigRational::new(terms.sum(), self.total.into())
    }

    fn hits(&self) -> u128 {
        self.total - self.spins.get(&(0, 0)).unwrap_or(&0)
    }
}
