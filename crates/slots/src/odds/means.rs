//! What a spin pays and awards on average, from the census of each reel.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{NumRef, ToPrimitive};

use super::census::{self, Census, Hits, Number, note};
use crate::draw::{Draw, prize};
use crate::machine::Machine;
use crate::rules::{Combination, Hold, Phase, Rules};

/// What means are kept in: fractions for the sheet, and floats for the tuner.
pub(crate) trait Share: Number + NumRef + PartialOrd {
    type Count: Number;

    fn count(count: Self::Count) -> Self;
    fn ratio(part: BigInt, whole: BigInt) -> Self;

    fn mean(draw: &Draw) -> Self {
        Self::of(draw.mean.0) / Self::of(draw.mean.1)
    }
}

impl Share for f64 {
    type Count = f64;
    fn count(count: f64) -> f64 {
        count
    }
    fn ratio(part: BigInt, whole: BigInt) -> f64 {
        to_f64(&BigRational::new_raw(part, whole))
    }
}

impl Share for BigRational {
    type Count = BigInt;
    fn count(count: BigInt) -> Self {
        count.into()
    }
    fn ratio(part: BigInt, whole: BigInt) -> Self {
        Self::new(part, whole)
    }
}

/// What one kind of spin gives on average, with its own multiplier.
#[derive(Clone, Debug)]
pub(crate) struct Means<F> {
    pub(crate) pay: F,
    pub(crate) awarded: F,
    /// The chance of any award.
    pub(crate) trigger: F,
    /// The hits and the pay of each combination that can be won or awards free spins.
    pub(crate) combinations: BTreeMap<Combination, (F, F)>,
}

impl<F: Share> Means<F> {
    /// The means on the machine's own reels, if a census tells them.
    pub(crate) fn of(machine: &Machine, phase: Phase) -> Option<Self> {
        let reels = Census::all(machine.rules(phase), &machine.rules(phase).reels)?;
        Self::new(machine, phase, &reels.iter().collect::<Vec<_>>())
    }

    /// The means on these reels, leaving out sticky wilds and the round's own multiplier.
    pub(crate) fn new(machine: &Machine, phase: Phase, reels: &[&Census]) -> Option<Self> {
        let rules = machine.rules(phase);
        let mut hits: Hits<F::Count> = census::run_hits(rules, reels)?;
        for (scatter, table) in rules.scatters.iter().enumerate() {
            let counts = census::sums(reels, |column| column.counts.scatters(scatter));
            for (count, spins) in counts.into_iter().enumerate() {
                let awards = scatter == 0 && prize(&rules.awarded, count).is_some();
                if awards || prize(&table.pays, count).is_some() {
                    note(
                        &mut hits,
                        rules.listed(Combination::Scatters { scatter, count }),
                        spins,
                        1,
                    );
                }
            }
        }
        let book = machine.book.as_ref().filter(|_| phase == Phase::Free);
        let mut chances = BTreeMap::new();
        for (run, weight) in book.iter().flat_map(|it| &it.values).map(|it| (it.0 as usize, it.1)) {
            let (table, lines) = (&rules.pays.runs[run], rules.pays.reading.lines().len() as u64);
            let counts = census::sums(reels, |column| column.any.meets(table.symbol).into());
            for (reels, spins) in
                counts.into_iter().enumerate().filter(|it| table.prize(it.0).is_some())
            {
                note(&mut hits, Combination::Book { run, reels }, spins, lines);
                chances
                    .insert(Combination::Book { run, reels }, F::of(weight) / F::of(book?.total));
            }
        }

        let (each, times) = (F::one() / F::count(census::spins(reels)), F::mean(&rules.multiplier));
        let row = |(combination, (hits, paid))| {
            let each = chances.remove(&combination).unwrap_or(F::one()) * &each;
            let prize = rules.entry(combination).map_or(F::zero(), F::mean);
            (combination, (F::count(hits) * &each, F::count(paid) * prize * &times * each))
        };
        let mut combinations: BTreeMap<_, _> = hits.into_iter().map(row).collect();
        if let Some(hold) = &rules.hold {
            let (starts, paid) = held::<F>(rules, hold, reels)?;
            let row = (starts * &each, paid * times * each);
            combinations.extend((!row.0.is_zero()).then_some((Combination::Hold, row)));
        }
        let (trigger, awarded) = awards(rules, reels);
        let pay = combinations.values().fold(F::zero(), |sum, (_, paid)| sum + paid);
        Some(Self { pay, awarded, trigger, combinations })
    }

    /// For the means of a paid spin: what its round pays, unless these free spins never end.
    pub(crate) fn round_pay(&self, machine: &Machine, free: &Self) -> Option<F> {
        let ends = Some(F::one() - &free.awarded).filter(|ends| *ends > F::zero())?;
        let chain = F::mean(&machine.round_multiplier) * &free.pay / ends;
        Some(chain * &self.awarded + &self.pay)
    }
}

/// The spins of a cycle that start hold and win, and what it pays in them.
fn held<F: Share>(rules: &Rules, hold: &Hold, reels: &[&Census]) -> Option<(F, F)> {
    let base = rules.pays.reels * rules.pays.rows + 1;
    let counts = census::sums::<F::Count>(reels, |it| it.counts.cells() * base + it.counts.coins());
    let (mut starts, mut paid, (sum, parts)) = (F::zero(), F::zero(), hold.values.mean);
    for (place, spins) in counts.into_iter().map(F::count).enumerate() {
        let (cells, coins) = (place / base, place % base);
        if coins >= hold.trigger && !spins.is_zero() {
            let endings = hold.endings(cells - coins)?;
            let locked: BigInt = endings.iter().enumerate().map(|(it, n)| n * (cells - it)).sum();
            let pay = locked * sum + &endings[0] * hold.full * parts;
            paid += F::ratio(pay, endings.iter().sum::<BigInt>() * parts) * &spins;
            starts += spins;
        }
    }
    Some((starts, paid))
}

/// The chance that a window awards free spins, and how many it awards on average.
fn awards<F: Share>(rules: &Rules, reels: &[&Census]) -> (F, F) {
    let counts = census::sums::<F::Count>(reels, |column| column.counts.scatters(0));
    let (mut chance, mut mean, total) = (F::zero(), F::zero(), F::count(census::spins(reels)));
    for (count, spins) in counts.into_iter().enumerate() {
        let Some(award) = rules.award(count) else { continue };
        let some: u64 = award.values.iter().filter(|it| it.0 > 0).map(|it| it.1).sum();
        chance += F::count(spins.times(some)) / F::of(award.total);
        mean += F::count(spins) * F::mean(award);
    }
    (chance / &total, mean / total)
}

/// The same for the first window of a spin on its own reels, under any rules.
pub(crate) fn trigger(rules: &Rules) -> (BigRational, BigRational) {
    // Multipliers have no bearing on scatters, and without them any reel can be listed.
    let mut rules = rules.clone();
    rules.pays.wilds.clear();
    let reels = Census::all(&rules, &rules.reels).unwrap_or_default();
    awards(&rules, &reels.iter().collect::<Vec<_>>())
}

pub(crate) fn to_f64(fraction: &BigRational) -> f64 {
    fraction.to_f64().unwrap_or(f64::NAN)
}
