//! The distribution of a whole round's pay, free spins and all.
//!
//! With retriggers it has no end and its terms are not fractions, so it is found in floating
//! point from its generating function. If F(z, t) has a free spin's pay in the power of z and its
//! award in the power of t, then a free spin with all it leads to has T(z) = F(z, T(z)).

use std::collections::BTreeMap;

use num_complex::Complex64;
use num_integer::Integer;

use super::fft::Fft;
use super::spread::Spread;

/// What is left of the pays that wrap round the transform.
const WRAPPED: f64 = 1e-14;
/// How much longer the transform is than the terms wanted, which keeps rounding small.
const OVERSIZE: usize = 8;
const MAX_ITERATIONS: usize = 2_000;

/// For each award of free spins, the chance of each pay with it.
type Awards = BTreeMap<u32, Vec<(u64, f64)>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    paid: Awards,
    /// Empty if no spin awards any.
    free: Awards,
}

/// The chances of a pay of 0, 1, 2... units, with a bound on the sum of their errors.
pub(crate) struct Chances {
    pub(crate) each: Vec<f64>,
    pub(crate) error: f64,
}

impl Round {
    pub(super) fn new(paid: &Spread, free: &Spread) -> Self {
        let awards = |spread: &Spread| {
            let mut awards = Awards::new();
            for (&(pay, awarded), &spins) in &spread.spins {
                awards.entry(awarded as u32).or_default().push((pay, spread.chance(spins)));
            }
            awards
        };
        let paid = awards(paid);
        let has_free_spins = paid.keys().any(|&awarded| awarded > 0);
        Self { paid, free: if has_free_spins { awards(free) } else { Awards::new() } }
    }

    /// The largest amount that divides the cost and every pay.
    pub(crate) fn unit(&self, cost: u64) -> u64 {
        let pays = self.paid.values().chain(self.free.values()).flatten();
        pays.fold(cost, |unit, (pay, _)| unit.gcd(pay))
    }

    /// Each pay with its chance, lowest first, if there are no free spins to make them endless.
    pub(crate) fn finite_pays(&self) -> Option<&[(u64, f64)]> {
        self.paid.get(&0).filter(|_| self.free.is_empty()).map(Vec::as_slice)
    }

    /// The mean of exp(-rate × pay).
    pub(crate) fn discounted(&self, rate: f64) -> f64 {
        let terms = |awards: &Awards| -> Vec<_> {
            let term = |&(pay, chance): &(u64, f64)| chance * libm::exp(-rate * pay as f64);
            awards.iter().map(|(&n, pays)| (n, pays.iter().map(term).sum::<f64>().into())).collect()
        };
        with_free_spins(&terms(&self.paid), &terms(&self.free)).re
    }

    /// The first `len` chances of what so many rounds pay together. A pay between two units is
    /// shared between them, so that its mean is kept.
    pub(crate) fn chances(&self, rounds: u32, unit: f64, len: usize) -> Chances {
        if let Some(pays) = self.finite_pays().filter(|_| rounds == 1) {
            return Chances { each: spread_out(pays, unit, len, 0.0), error: f64::EPSILON };
        }
        let fft = Fft::new(OVERSIZE * len);
        let damping = -libm::log(WRAPPED) / fft.terms() as f64;
        let transforms = |awards: &Awards| -> Vec<_> {
            let transform = |pays| fft.values(&spread_out(pays, unit, len, damping));
            awards.iter().map(|(&awarded, pays)| (awarded, transform(pays))).collect()
        };
        let (paid, free) = (transforms(&self.paid), transforms(&self.free));
        let values = (0..fft.terms() / 2).map(|point| {
            let at = |terms: &[(u32, Vec<Complex64>)]| -> Vec<_> {
                terms.iter().map(|(awarded, values)| (*awarded, values[point])).collect()
            };
            with_free_spins(&at(&paid), &at(&free)).powu(rounds)
        });
        let damped = fft.polynomial(values.collect());
        let undamp = |power: usize| libm::exp(damping * power as f64);
        let each = (0..len).map(|power| damped[power] * undamp(power)).collect();
        Chances { each, error: WRAPPED + fft.error(len) * undamp(len) }
    }
}

fn spread_out(pays: &[(u64, f64)], unit: f64, len: usize, damping: f64) -> Vec<f64> {
    let mut terms = vec![0.0; len];
    for &(pay, chance) in pays {
        let units = pay as f64 / unit;
        let (below, over) = (units as usize, units.fract());
        for (power, share) in [(below, 1.0 - over), (below.saturating_add(1), over)] {
            if let Some(term) = terms.get_mut(power) {
                *term += chance * share * libm::exp(-damping * power as f64);
            }
        }
    }
    terms
}

/// A round's generating function at one point, from those of its spins by their award.
fn with_free_spins(paid: &[(u32, Complex64)], free: &[(u32, Complex64)]) -> Complex64 {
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
    evaluate(paid, chain).0
}

/// A polynomial's value and slope at `t`.
fn evaluate(terms: &[(u32, Complex64)], t: Complex64) -> (Complex64, Complex64) {
    terms.iter().fold((Complex64::ZERO, Complex64::ZERO), |(value, slope), &(power, factor)| {
        let Some(lower) = power.checked_sub(1) else { return (value + factor, slope) };
        let term = factor * t.powu(lower);
        (value + term * t, slope + term * f64::from(power))
    })
}
