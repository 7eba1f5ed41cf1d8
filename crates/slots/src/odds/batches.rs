//! Spins from the simulator's kernel, for lines and ways that are too many to count.

use num_rational::BigRational;
use oddsroom_core::{Dice, Estimate, Stopped, Watch};
use rustc_hash::FxHashMap;

use super::counted::{Count, Counted};
use super::means::{Means, to_f64};
use super::moments::{Moments, RoundMoments};
use crate::draw::Draw;
use crate::kernel::Kernel;
use crate::rules::{Phase, Rules};

/// The batches of a sample, whose differences give its standard errors.
const BATCHES: u64 = 20;
/// The spins in each, unless they are slow.
pub(super) const BATCH: usize = 2_500_000;

/// The spins of one set of reels, in batches. The dice are fixed, so that a machine always has
/// the same sheet.
pub(super) fn sample(
    kernel: &Kernel,
    phase: Phase,
    size: usize,
    watch: Watch,
) -> Result<Vec<Vec<Count>>, Stopped> {
    let batch = |number: u64| {
        let mut spins = kernel.spins(Dice::stream(0, &[phase as u64, number]));
        let mut seen = FxHashMap::<_, u128>::default();
        for done in (0..size).step_by(10_000) {
            watch((number as f64 + done as f64 / size as f64) / BATCHES as f64)?;
            let spins = spins.by_ref().take((size - done).min(10_000));
            spins.for_each(|spin| *seen.entry(spin).or_default() += 1);
        }
        let count = |((pay, scatters), spins): ((_, u8), _)| Count {
            pay,
            scatters: scatters.into(),
            spins,
        };
        Ok(seen.into_iter().map(count).collect())
    };
    (0..BATCHES).map(batch).collect()
}

/// A sample's moments, with the means that a census knows exactly in place of its own.
pub(super) fn moments(rules: &Rules, counts: &[Count], means: &Means<BigRational>) -> Moments {
    let mut moments = Moments::new(rules, &Counted::of_counts(rules, counts)).unwrap_or_default();
    (moments.pay, moments.awarded) = (means.pay.clone(), means.awarded.clone());
    moments.trigger = means.trigger.clone();
    moments
}

/// The standard errors of the hit frequency and of a round's variance. A kind of spin that was
/// counted has one batch, which stands for all.
pub(super) fn errors(paid: &[Moments], free: &[Moments]) -> [f64; 2] {
    let batches = paid.iter().cycle().zip(free.iter().cycle()).take(BATCHES as usize);
    let figures = batches.map(|(paid, free)| {
        let round = RoundMoments::new(paid, &[(1, free.clone())], &Draw::fixed(1));
        (to_f64(&paid.hit), round.map_or(f64::NAN, |round| to_f64(&round.variance)))
    });
    let (hits, variances): (Vec<_>, Vec<_>) = figures.unzip();
    [hits, variances].map(|each| Estimate::mean_of(&each).std_error)
}
