//! The distribution of one spin's pay, with every draw made, in floating point.

use std::collections::BTreeMap;

use num_integer::Integer;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use oddsroom_core::Watch;
use rustc_hash::FxHashMap;

use super::counted::{Counted, Halt, MAX_OUTCOMES, Pending};
use crate::draw::Draw;
use crate::rules::{Hold, Rules};

/// The most multiplications for one spread: some seconds' work.
const MAX_WORK: usize = 4_000_000_000;

/// Amounts with their weights, lowest first.
pub(super) type Amounts = Vec<(u64, f64)>;

/// For each award of free spins, the weight of each pay with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spread {
    pub(super) by_award: BTreeMap<u32, Amounts>,
    pub(super) total: f64,
}

/// Adds independent amounts, within a limit of work.
struct Adder<'a> {
    room: usize,
    watch: Watch<'a>,
}

impl Spread {
    pub(super) fn new(rules: &Rules, counted: &Counted, watch: Watch) -> Result<Self, Halt> {
        let mut adder = Adder { room: MAX_WORK, watch };
        let mut weights = BTreeMap::<u32, FxHashMap<u64, f64>>::new();
        // The draws are in order, so each list of them starts with much of the one before.
        let mut sums: Vec<(Option<Pending>, Amounts)> = vec![(None, vec![(0, 1.0)])];
        for (extras, pays) in &counted.spins {
            let (mut awards, mut depth) = (vec![(extras.awarded, 1.0)], 0);
            for &pending in &extras.pending {
                let more = match pending {
                    Pending::Award(scatters) => {
                        awards = adder.add(&awards, &chances(rules.award(scatters), 1))?;
                        continue;
                    }
                    _ if sums.get(depth + 1).is_some_and(|it| it.0 == Some(pending)) => None,
                    Pending::Pay(hit, times) => Some(chances(rules.entry(hit), times)),
                    Pending::Hold { coins, cells } => {
                        rules.hold.as_ref().map(|it| adder.held(it, coins, cells)).transpose()?
                    }
                };
                depth += 1;
                if let Some(more) = more {
                    sums.truncate(depth);
                    sums.push((Some(pending), adder.add(&sums[depth - 1].1, &more)?));
                }
            }
            let fixed = pays.iter().map(|(&pay, it)| (pay, it.to_f64().unwrap_or(0.0))).collect();
            let pays = adder.add(&fixed, &sums[depth].1)?;
            for (awarded, share) in awards {
                let weights = weights.entry(awarded as u32).or_default();
                for (times, chance) in chances(Some(&counted.multiplier), 1) {
                    adder.spend(10 * pays.len())?;
                    for &(pay, weight) in &pays {
                        *weights.entry(pay.saturating_mul(times)).or_default() +=
                            weight * share * chance;
                    }
                    (weights.len() <= 2 * MAX_OUTCOMES).then_some(()).ok_or(Halt::TooLarge)?;
                }
            }
            if weights.values().map(FxHashMap::len).sum::<usize>() > 2 * MAX_OUTCOMES {
                return Err(Halt::TooLarge);
            }
        }
        let by_award = weights.into_iter().map(|(awarded, pays)| (awarded, sorted(pays))).collect();
        Ok(Self { by_award, total: counted.total.to_f64().unwrap_or(f64::NAN) })
    }

    /// The chance of each pay, whatever is awarded with it.
    pub(super) fn pays(&self) -> Amounts {
        let mut pays = FxHashMap::<_, f64>::default();
        self.by_award.values().flatten().for_each(|&(pay, it)| *pays.entry(pay).or_default() += it);
        sorted(pays).into_iter().map(|(pay, weight)| (pay, weight / self.total)).collect()
    }
}

impl Adder<'_> {
    fn add(&mut self, one: &Amounts, other: &Amounts) -> Result<Amounts, Halt> {
        self.spend(one.len().saturating_mul(other.len()))?;
        if let [(more, chance)] = other[..] {
            return Ok(one.iter().map(|it| (it.0.saturating_add(more), it.1 * chance)).collect());
        }
        let step = one.iter().chain(other).fold(0, |step: u64, it| step.gcd(&it.0)).max(1);
        let top = [one, other].map(|it| u128::from(it.last().map_or(0, |it| it.0) / step));
        if top[0] + top[1] > (one.len() * other.len()).min(4 * MAX_OUTCOMES) as u128 {
            let mut sums = FxHashMap::<_, f64>::default();
            for &(amount, weight) in one {
                self.spend(10 * other.len())?;
                other.iter().for_each(|it| {
                    *sums.entry(amount.saturating_add(it.0)).or_default() += weight * it.1
                });
                (sums.len() <= MAX_OUTCOMES).then_some(()).ok_or(Halt::TooLarge)?;
            }
            return Ok(sorted(sums));
        }
        let mut sums = vec![0.0; (top[0] + top[1]) as usize + 1];
        let other: Vec<_> = other.iter().map(|it| ((it.0 / step) as usize, it.1)).collect();
        for &(amount, weight) in one {
            (self.watch)(1.0)?;
            let sums = &mut sums[(amount / step) as usize..];
            other.iter().for_each(|&(more, chance)| sums[more] += weight * chance);
        }
        Ok((0..).zip(sums).filter(|it| it.1 > 0.0).map(|(at, it)| (at * step, it)).collect())
    }

    /// What hold and win pays, from so many coins in so many cells.
    fn held(&mut self, hold: &Hold, coins: usize, cells: usize) -> Result<Amounts, Halt> {
        let endings = hold.endings(cells - coins).ok_or(Halt::TooLarge)?;
        let (total, value) =
            (endings.iter().sum::<num_bigint::BigInt>(), chances(Some(&hold.values), 1));
        let (mut locked, mut pays) = (vec![(0, 1.0)], FxHashMap::<_, f64>::default());
        for empty in (0..cells).rev() {
            locked = self.add(&locked, &value)?;
            let Some(weight) = endings.get(empty) else { continue };
            let share = BigRational::new_raw(weight.clone(), total.clone()).to_f64().unwrap_or(0.0);
            let full = if empty == 0 { hold.full } else { 0 };
            for &(pay, chance) in locked.iter().filter(|_| share > 0.0) {
                *pays.entry(pay + full).or_default() += share * chance;
            }
        }
        Ok(sorted(pays))
    }

    fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.room = self.room.checked_sub(work).ok_or(Halt::TooLarge)?;
        Ok((self.watch)(1.0)?)
    }
}

pub(super) fn chances(draw: Option<&Draw>, times: u64) -> Amounts {
    let values = draw.into_iter().flat_map(|draw| draw.values.iter().map(|it| (it, draw.total)));
    values.map(|(it, total)| (it.0.saturating_mul(times), it.1 as f64 / total as f64)).collect()
}

fn sorted(weights: FxHashMap<u64, f64>) -> Amounts {
    let mut amounts: Amounts = weights.into_iter().collect();
    amounts.sort_unstable_by_key(|&(amount, _)| amount);
    amounts
}
