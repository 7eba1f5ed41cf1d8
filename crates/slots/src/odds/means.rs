//! The return, which is exact for any machine.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::census::{self, Census, Hits, Number};
use crate::Machine;
use crate::pays::{Combination, Pays, Phase};

/// What one spin gives on average: credits at bet 1 with any multiplier, and free spins.
#[derive(Clone, Debug)]
pub(crate) struct Means<F> {
    pub(crate) pay: F,
    pub(crate) awarded: F,
}

/// Everything that a cycle of one set of reels hits.
#[derive(Clone, Debug)]
pub(crate) struct Cycle<N> {
    pub(crate) spins: N,
    pub(crate) hits: Vec<Hits<N>>,
    /// The spins that show 0, 1, 2... scatters.
    pub(crate) scatters: Vec<N>,
}

/// A machine's exact means.
pub(crate) struct Prices {
    pub(crate) paid: Means<BigRational>,
    pub(crate) free: Means<BigRational>,
    cost: u64,
}

impl<N: Number> Cycle<N> {
    pub(crate) fn new(machine: &Machine, reels: &[&Census]) -> Self {
        let scatters = census::scatter_counts::<N>(&machine.pays, reels);
        let mut hits = census::run_hits(machine, reels);
        hits.extend(scatters.iter().enumerate().map(|(count, spins)| Hits {
            combination: Combination::Scatters(count),
            hits: spins.clone(),
            paid: spins.times(machine.pays.scatter_pay(count)),
        }));
        Self { spins: census::spins(reels), hits, scatters }
    }

    /// The means in a phase, given how to make a share of the cycle from a count.
    pub(crate) fn means<F>(&self, pays: &Pays, phase: Phase, share: impl Fn(N) -> F) -> Means<F> {
        let paid = self.hits.iter().fold(N::zero(), |sum, hits| sum + hits.paid.clone());
        let awards = self.scatters.iter().enumerate();
        let awarded =
            awards.fold(N::zero(), |sum, (n, spins)| sum + spins.times(pays.award(n, phase)));
        Means { pay: share(paid.times(pays.multiplier(phase))), awarded: share(awarded) }
    }
}

impl Cycle<BigInt> {
    pub(crate) fn of(machine: &Machine, phase: Phase) -> Self {
        let reels = machine.reels(phase).iter();
        let reels: Vec<_> = reels.map(|reel| Census::new(&machine.pays, reel)).collect();
        Self::new(machine, &reels.iter().collect::<Vec<_>>())
    }

    pub(crate) fn share(&self, count: BigInt) -> BigRational {
        BigRational::new(count, self.spins.clone())
    }

    /// Hits and credits paid for each combination that can be won or awards free spins.
    pub(crate) fn by_combination(&self, pays: &Pays) -> BTreeMap<Combination, (BigInt, BigInt)> {
        let triggers = |hits: &Hits<BigInt>| matches!(hits.combination, Combination::Scatters(n) if pays.award(n, Phase::Paid) > 0);
        let mut sums = BTreeMap::<_, (BigInt, BigInt)>::new();
        for row in self.hits.iter().filter(|it| !it.hits.is_zero()) {
            if !row.paid.is_zero() || triggers(row) {
                let (hits, paid) = sums.entry(row.combination).or_default();
                *hits += &row.hits;
                *paid += &row.paid;
            }
        }
        sums
    }
}

impl Means<f64> {
    /// The means of paid and of free spins on these reels, in floating point.
    pub(crate) fn of(machine: &Machine, reels: &[&Census]) -> [Self; 2] {
        let cycle = Cycle::<f64>::new(machine, reels);
        [Phase::Paid, Phase::Free].map(|it| cycle.means(&machine.pays, it, |n| n / cycle.spins))
    }
}

impl<F: Number> Means<F> {
    /// For the means of a free spin: the spins that one leads to, itself included.
    pub(crate) fn chain_length(&self) -> F {
        F::one() / (F::one() - self.awarded.clone())
    }

    /// For the means of a free spin: what one pays with all that it leads to.
    pub(crate) fn chain_pay(&self) -> F {
        self.pay.clone() * self.chain_length()
    }

    /// For the means of a paid spin: what its round pays, with free spins of the means `free`.
    pub(crate) fn round_pay(&self, free: &Self) -> F {
        self.pay.clone() + self.awarded.clone() * free.chain_pay()
    }
}

impl Prices {
    pub(crate) fn new(machine: &Machine) -> Self {
        let means = |phase| {
            let cycle = Cycle::of(machine, phase);
            cycle.means(&machine.pays, phase, |count| cycle.share(count))
        };
        Self { paid: means(Phase::Paid), free: means(Phase::Free), cost: machine.cost() }
    }

    pub(crate) fn rtp(&self) -> BigRational {
        self.paid.round_pay(&self.free) / BigRational::of(self.cost)
    }

    pub(crate) fn bonus_rtp(&self) -> BigRational {
        self.rtp() - &self.paid.pay / BigRational::of(self.cost)
    }
}

impl Machine {
    /// The exact return to player: the mean pay of a round, free spins included, per credit
    /// staked. It takes no time to speak of, however long the strips.
    pub fn exact_rtp(&self) -> BigRational {
        Prices::new(self).rtp()
    }

    /// The same in floating point.
    pub fn rtp(&self) -> f64 {
        to_f64(&self.exact_rtp())
    }
}

/// The chance that a spin awards free spins, and how many it awards on average.
pub(crate) fn trigger(machine: &Machine, phase: Phase) -> (BigRational, BigRational) {
    let pays = &machine.pays;
    let reels: Vec<_> = machine.reels(phase).iter().map(|reel| Census::new(pays, reel)).collect();
    let reels: Vec<_> = reels.iter().collect();
    let counts = census::scatter_counts::<BigInt>(pays, &reels);
    let mean = |value: fn(u64) -> u64| {
        let terms = counts.iter().enumerate().map(|(n, it)| it * value(pays.award(n, phase)));
        BigRational::new(terms.sum(), census::spins(&reels))
    };
    (mean(|award| award.min(1)), mean(|award| award))
}

/// The mean number of free spins that follow a trigger, unless it is infinite.
pub(crate) fn free_spins_per_trigger(machine: &Machine) -> Option<f64> {
    let (chance, awarded) = trigger(machine, Phase::Paid);
    let (_, more) = trigger(machine, Phase::Free);
    let first = if chance.is_zero() { chance } else { awarded / chance };
    (more < BigRational::one()).then(|| to_f64(&(first / (BigRational::one() - more))))
}

pub(crate) fn to_f64(fraction: &BigRational) -> f64 {
    fraction.to_f64().unwrap_or(f64::NAN)
}
