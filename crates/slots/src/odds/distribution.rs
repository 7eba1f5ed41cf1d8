//! The distribution of a whole round's pay, free spins and all.
//!
//! With retriggers it has no end and its terms are not fractions, so it is found in floating
//! point from its generating function. If F(z, t) has a free spin's pay in the power of z and its
//! award in the power of t, then a free spin with all it leads to has T(z) = F(z, T(z)).

use std::collections::BTreeMap;

use num_complex::Complex64;
use num_integer::Integer;
use oddsroom_core::Watch;

use super::counted::Halt;
use super::fft::Fft;
use super::spread::{Amounts, Spread};

/// What is left of the pays that wrap round the transform.
const WRAPPED: f64 = 1e-14;
/// How much longer the transform is than the terms wanted, which keeps rounding small.
const OVERSIZE: usize = 8;
const MAX_ITERATIONS: usize = 2_000;
/// The most terms that are found.
const MAX_TERMS: usize = 1 << 21;
/// The most values of all the awards' transforms together: about a quarter of a minute's work.
const MAX_VALUES: usize = 150_000_000;
/// The most of them that are held at once.
const HELD_VALUES: usize = 1 << 21;

/// For each award of free spins, the chance of each pay with it.
type Awards = BTreeMap<u32, Amounts>;
/// A generating function at one point, by award.
type Terms = Vec<(u32, Complex64)>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Distribution {
    paid: Awards,
    /// The free spins under each thing that is drawn once a round, with its chance. There are
    /// none if no spin awards any.
    free: Vec<(f64, Awards)>,
    /// A bound on the sum of the errors in the chances that it was made from.
    pub(crate) error: f64,
}

/// The chances of a pay of 0, 1, 2... units, with a bound on the sum of their errors.
pub(crate) struct Chances {
    pub(crate) each: Vec<f64>,
    pub(crate) error: f64,
}

impl Distribution {
    /// From the free spins with their chance, and what their pays are multiplied by.
    pub(super) fn new<'a>(
        paid: &Spread,
        free: impl Iterator<Item = (f64, &'a Spread, u64)>,
    ) -> Self {
        let awards = |spread: &Spread, times: u64| -> Awards {
            let each = |&(pay, it): &(u64, f64)| (pay.saturating_mul(times), it / spread.total);
            spread.by_award.iter().map(|(&n, pays)| (n, pays.iter().map(each).collect())).collect()
        };
        let free = free.filter(|_| paid.by_award.keys().any(|&awarded| awarded > 0));
        let free = free.map(|(chance, spread, times)| (chance, awards(spread, times))).collect();
        Self { paid: awards(paid, 1), free, error: 0.0 }
    }

    pub(super) fn of_pays(pays: Amounts, error: f64) -> Self {
        Self { paid: [(0, pays)].into(), free: Vec::new(), error }
    }

    /// The same with no round paying over the cap.
    pub(super) fn capped(&self, cap: u64, watch: Watch) -> Result<Self, Halt> {
        let (mut pays, error) = match self.finite_pays() {
            Some(pays) => (pays.iter().copied().filter(|it| it.0 < cap).collect::<Amounts>(), 0.0),
            None => {
                let unit = self.unit(cap);
                let len = usize::try_from(cap / unit).map_err(|_| Halt::TooLarge)?;
                let Chances { each, error } = self.chances(1, unit as f64, len, watch)?;
                // What is left where no pay can be is rounding.
                let noise = error / len as f64;
                let pays = (0..).zip(each).filter(|it| it.1 > noise);
                (pays.map(|(units, chance)| (units * unit, chance)).collect(), 4.0 * error)
            }
        };
        let rest = match self.finite_pays() {
            Some(all) => all[pays.len()..].iter().map(|it| it.1).sum(),
            None => 1.0 - pays.iter().map(|it| it.1).sum::<f64>(),
        };
        pays.push((cap, rest.max(0.0)));
        Ok(Self::of_pays(pays, error))
    }

    /// The highest pay of a round and the common logarithm of its chance, if it has one.
    pub(super) fn top(&self) -> Option<(u64, f64)> {
        let mut tops = Vec::new();
        for (&awarded, pays) in &self.paid {
            let &(pay, chance) = pays.last()?;
            tops.extend((awarded == 0).then(|| (pay, libm::log10(chance))));
            for (share, free) in self.free.iter().filter(|_| awarded > 0) {
                let &(each, likely) = free.get(&0).filter(|_| free.len() == 1)?.last()?;
                let power = libm::log10(chance * share) + f64::from(awarded) * libm::log10(likely);
                tops.push((pay.saturating_add(each.saturating_mul(awarded.into())), power));
            }
        }
        let top = tops.iter().map(|it| it.0).max()?;
        let powers = || tops.iter().filter(|it| it.0 == top).map(|it| it.1);
        let most = powers().fold(f64::MIN, f64::max);
        Some((top, most + libm::log10(powers().map(|it| libm::exp10(it - most)).sum())))
    }

    /// The largest amount that divides this one and every pay.
    pub(crate) fn unit(&self, amount: u64) -> u64 {
        self.all().flat_map(Awards::values).flatten().fold(amount, |unit, (pay, _)| unit.gcd(pay))
    }

    /// Each pay with its chance, lowest first, if there are no free spins to make them endless.
    pub(crate) fn finite_pays(&self) -> Option<&[(u64, f64)]> {
        self.paid.get(&0).filter(|_| self.free.is_empty()).map(Vec::as_slice)
    }

    /// The mean of exp(-rate × pay).
    pub(crate) fn discounted(&self, rate: f64) -> f64 {
        let terms = |awards: &Awards| -> Terms {
            let term = |&(pay, chance): &(u64, f64)| chance * libm::exp(-rate * pay as f64);
            awards.iter().map(|(&n, pays)| (n, pays.iter().map(term).sum::<f64>().into())).collect()
        };
        self.at_point(&self.all().map(terms).collect::<Vec<_>>()).re
    }

    /// The first `len` chances of what so many rounds pay together. A pay between two units is
    /// shared between them, so that its mean is kept.
    pub(crate) fn chances(
        &self,
        rounds: u32,
        unit: f64,
        len: usize,
        watch: Watch,
    ) -> Result<Chances, Halt> {
        let transforms = self.all().map(Awards::len).sum::<usize>();
        if let Some(pays) = self.finite_pays().filter(|_| rounds == 1 && len <= MAX_TERMS) {
            let mut each = vec![0.0; len];
            spread_out(pays, unit, len, 0.0).for_each(|(power, term)| each[power] += term);
            return Ok(Chances { each, error: f64::EPSILON + self.error });
        }
        let points = (OVERSIZE / 2 * len.min(MAX_TERMS)).next_power_of_two();
        if len > MAX_TERMS || points.saturating_mul(transforms) > MAX_VALUES {
            return Err(Halt::TooLarge);
        }
        let fft = Fft::new(OVERSIZE * len);
        let damping = -libm::log(WRAPPED) / fft.terms() as f64;
        let parts = (points * transforms).div_ceil(HELD_VALUES).next_power_of_two().min(points / 2);
        let zeros = |awards: &Awards| awards.keys().map(|&n| (n, Complex64::ZERO)).collect();
        let (mut terms, mut values) =
            (self.all().map(zeros).collect::<Vec<Terms>>(), Vec::with_capacity(points));
        for part in 0..parts {
            let transform =
                |pays: &Amounts| fft.part(spread_out(pays, unit, len, damping), part, parts);
            let held: Vec<_> = self.all().flat_map(Awards::values).map(transform).collect();
            for point in 0..points / parts {
                if point % 1_024 == 0 {
                    watch(values.len() as f64 / points as f64)?;
                }
                terms.iter_mut().flatten().zip(&held).for_each(|(term, held)| term.1 = held[point]);
                values.push(self.at_point(&terms).powu(rounds));
            }
        }
        let damped = fft.polynomial(values);
        let undamp = |power: usize| libm::exp(damping * power as f64);
        let each = (0..len).map(|power| damped[power] * undamp(power)).collect();
        Ok(Chances { each, error: WRAPPED + fft.error(len) * undamp(len) })
    }

    fn all(&self) -> impl Iterator<Item = &Awards> {
        [&self.paid].into_iter().chain(self.free.iter().map(|(_, awards)| awards))
    }

    /// A round's generating function at one point, from those of all its kinds of spin.
    fn at_point(&self, terms: &[Terms]) -> Complex64 {
        let free = self.free.iter().zip(&terms[1..]);
        let each = free.map(|((chance, _), free)| evaluate(&terms[0], chain(free)).0 * chance);
        each.reduce(|sum, more| sum + more)
            .unwrap_or_else(|| evaluate(&terms[0], Complex64::ZERO).0)
    }
}

fn spread_out(
    pays: &[(u64, f64)],
    unit: f64,
    len: usize,
    damping: f64,
) -> impl Iterator<Item = (usize, f64)> {
    let shares = pays.iter().flat_map(move |&(pay, chance)| {
        let units = pay as f64 / unit;
        let (below, over) = (units as usize, units.fract());
        [(below, chance * (1.0 - over)), (below.saturating_add(1), chance * over)]
    });
    let kept = shares.filter(move |&(power, share)| power < len && share != 0.0);
    kept.map(move |(power, share)| (power, share * libm::exp(-damping * power as f64)))
}

/// The generating function of a free spin with all that it leads to.
fn chain(free: &[(u32, Complex64)]) -> Complex64 {
    let mut chain = Complex64::ZERO;
    let mut is_settled = false;
    for _ in 0..MAX_ITERATIONS {
        let (value, slope) = evaluate(free, chain);
        // Newton's step, unless it leaves the unit disc, in which there is only one solution.
        let leap = chain + (value - chain) / (1.0 - slope);
        let next = if leap.norm_sqr() <= 1.0 { leap } else { value };
        let was_settled = std::mem::replace(&mut is_settled, (next - chain).norm_sqr() < 1e-24);
        chain = next;
        if was_settled {
            break;
        }
    }
    chain
}

/// A polynomial's value and slope at `t`.
fn evaluate(terms: &[(u32, Complex64)], t: Complex64) -> (Complex64, Complex64) {
    terms.iter().fold((Complex64::ZERO, Complex64::ZERO), |(value, slope), &(power, factor)| {
        let Some(lower) = power.checked_sub(1) else { return (value + factor, slope) };
        let term = factor * t.powu(lower);
        (value + term * t, slope + term * f64::from(power))
    })
}
