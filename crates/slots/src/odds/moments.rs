//! The exact means and mean squares of a spin, and from them those of a round.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::counted::{Counted, Pending};
use crate::draw::Draw;
use crate::rules::{Hold, Rules};

/// Means over the spins of one kind.
#[derive(Clone, Debug, Default)]
pub(crate) struct Moments {
    pub(crate) pay: BigRational,
    pub(crate) square: BigRational,
    pub(crate) awarded: BigRational,
    /// Of the pay times the award.
    product: BigRational,
    /// Of the ordered pairs among the spins awarded.
    pairs: BigRational,
    /// The chance of paying or awarding anything.
    pub(crate) hit: BigRational,
    /// The chance of awarding anything.
    pub(crate) trigger: BigRational,
}

/// The mean and variance of a round's pay.
#[derive(Clone, Debug)]
pub(crate) struct RoundMoments {
    pub(crate) mean: BigRational,
    pub(crate) variance: BigRational,
}

/// What is known of a sum of independent amounts.
struct Amount {
    mean: BigRational,
    variance: BigRational,
    /// The chance that it is nothing.
    nothing: BigRational,
}

impl Amount {
    fn fixed(value: u64) -> Self {
        let nothing = whole(u8::from(value == 0));
        Self { mean: whole(value), variance: BigRational::zero(), nothing }
    }

    fn drawn(draw: &Draw, times: u64) -> Self {
        let mean = |of: fn(BigInt) -> BigInt| {
            let terms =
                draw.values.iter().map(|&(it, weight)| of(BigInt::from(it) * times) * weight);
            BigRational::new(terms.sum(), draw.total.into())
        };
        let (square, nothing) = (mean(|it| &it * &it), mean(|it| u8::from(it.is_zero()).into()));
        let mean = mean(|it| it);
        Self { variance: square - &mean * &mean, mean, nothing }
    }

    fn held(hold: &Hold, coins: usize, cells: usize) -> Option<Self> {
        let (endings, value) = (hold.endings(cells - coins)?, Self::drawn(&hold.values, 1));
        let total: BigInt = endings.iter().sum();
        // Over the cells that end locked, and the pay for a full window.
        let mean = |of: &dyn Fn(u32, u64) -> BigInt| {
            let full = |empty: u32| if empty == 0 { hold.full } else { 0 };
            let terms = endings.iter().zip(0..).map(|(it, n)| it * of(cells as u32 - n, full(n)));
            BigRational::new(terms.sum(), total.clone())
        };
        let (sum, parts) = (value.mean.numer(), value.mean.denom());
        let pay = |locked: u32, full: u64| sum * locked + parts * full;
        let square = mean(&|locked, full| pay(locked, full).pow(2)) / (parts * parts)
            + mean(&|locked, _| locked.into()) * value.variance;
        let (blanks, all) = (value.nothing.numer(), value.nothing.denom());
        let nothing = mean(&|locked, full| {
            blanks.pow(locked) * all.pow(cells as u32 - locked) * u8::from(full == 0)
        });
        let mean = mean(&pay) / parts;
        Some(Self {
            variance: square - &mean * &mean,
            mean,
            nothing: nothing / all.pow(cells as u32),
        })
    }

    fn add(&mut self, other: Self) {
        self.mean += other.mean;
        self.variance += other.variance;
        self.nothing *= other.nothing;
    }

    fn square(&self) -> BigRational {
        &self.variance + &self.mean * &self.mean
    }
}

impl Moments {
    /// The moments, unless the fractions of hold and win are too long.
    pub(crate) fn new(rules: &Rules, counted: &Counted) -> Option<Self> {
        let mut sums = Self::default();
        for (extras, pays) in &counted.spins {
            let (mut more, mut award) = (Amount::fixed(0), Amount::fixed(extras.awarded));
            for pending in &extras.pending {
                match *pending {
                    Pending::Pay(hit, times) => more.add(Amount::drawn(rules.entry(hit)?, times)),
                    Pending::Award(scatters) => award.add(Amount::drawn(rules.award(scatters)?, 1)),
                    Pending::Hold { coins, cells } => {
                        more.add(Amount::held(rules.hold.as_ref()?, coins, cells)?);
                    }
                }
            }
            let sum = |power| {
                whole(pays.iter().map(|(&pay, it)| it * u128::from(pay).pow(power)).sum::<BigInt>())
            };
            let (spins, fixed, unpaid) =
                (sum(0), sum(1), pays.get(&0).cloned().unwrap_or_default());
            let pay = &fixed + &spins * &more.mean;
            sums.square += sum(2) + whole(2) * fixed * &more.mean + &spins * more.square();
            sums.product += &pay * &award.mean;
            sums.pay += pay;
            sums.pairs += &spins * (award.square() - &award.mean);
            sums.awarded += &spins * award.mean;
            sums.hit += &spins - more.nothing * &award.nothing * unpaid;
            sums.trigger += &spins - &spins * award.nothing;
        }
        let (total, times) = (&counted.total, Amount::drawn(&counted.multiplier, 1));
        Some(Self {
            pay: sums.pay * &times.mean / total,
            square: sums.square * times.square() / total,
            product: sums.product * &times.mean / total,
            awarded: sums.awarded / total,
            pairs: sums.pairs / total,
            hit: sums.hit / total,
            trigger: sums.trigger / total,
        })
    }

    /// The mean square of a spin's pay with its free spins, leaving out their own squares. Each
    /// is worth `chain` on average, and `chain_squared` is the mean of that squared.
    fn own_square(&self, chain: &BigRational, chain_squared: &BigRational) -> BigRational {
        &self.square + whole(2) * &self.product * chain + &self.pairs * chain_squared
    }
}

impl RoundMoments {
    /// From a paid spin, the free spins for each book symbol by weight, and their one multiplier.
    /// There are none if the free spins never end.
    ///
    /// A free spin with all that it leads to is its own pay and so many independent copies of
    /// itself, which gives an equation for its mean and another for its mean square.
    pub(crate) fn new(paid: &Moments, free: &[(u64, Moments)], multiplier: &Draw) -> Option<Self> {
        let [mut chain, mut chain_squared, mut square] = [(); 3].map(|()| BigRational::zero());
        let (times, total) =
            (Amount::drawn(multiplier, 1), free.iter().map(|it| it.0).sum::<u64>());
        for (weight, spin) in free.iter().filter(|_| !paid.awarded.is_zero()) {
            let ends = Some(BigRational::one() - &spin.awarded).filter(|it| *it > whole(0))?;
            let (share, mean) = (whole(*weight) / whole(total), &spin.pay / &ends);
            let squared = &mean * &mean;
            square += spin.own_square(&mean, &squared) / ends * &share * times.square();
            chain_squared += squared * &share * times.square();
            chain += mean * share * &times.mean;
        }
        let mean = &paid.pay + &paid.awarded * &chain;
        let square = paid.own_square(&chain, &chain_squared) + &paid.awarded * square;
        Some(Self { variance: square - &mean * &mean, mean })
    }
}

pub(super) fn whole(number: impl Into<BigInt>) -> BigRational {
    BigRational::from_integer(number.into())
}
