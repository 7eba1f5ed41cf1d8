//! Carries the distribution of the credits forward, one spin at a time.

use std::f64::consts::PI;

use num_complex::Complex64;
use oddsroom_core::Watch;
use oddsroom_core::figures::grouped;
use oddsroom_input::InputError;
use serde::Serialize;

use super::lattice::Lattice;
use crate::error::OddsError;
use crate::odds::fft::Fft;

/// A chance so small that it is given up, and added to the error.
const NEGLIGIBLE: f64 = 1e-15;
/// The most heights that are carried.
const MAX_HEIGHTS: usize = 1_000_000;
/// The most multiplications in a walk: under a minute's work.
const MAX_WORK: u64 = 100_000_000_000;
/// The most spins for which a walk may go on.
const MAX_STEPS: usize = 5_000_000;
/// The multiplications that a transform and its inverse count for, per term.
const FFT_WORK: usize = 40;

/// The chances that a game has ended by some spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CurvePoint {
    /// The spins played.
    pub spins: u64,
    /// The chance of ruin by then.
    pub ruin: f64,
    /// The chance of having reached the goal by then.
    pub goal_reached: f64,
}

/// The chances of ruin and of the goal after each spin, for as long as they change.
pub(super) struct Walk {
    ended: Vec<(f64, f64)>,
    pub(super) error: f64,
}

impl Walk {
    pub(super) fn broke_at_once() -> Self {
        Self { ended: vec![(1.0, 0.0)], error: 0.0 }
    }

    pub(super) fn at(&self, spins: u64) -> CurvePoint {
        let (ruin, goal) = self.ended[spins.min(self.ended.len() as u64 - 1) as usize];
        CurvePoint { spins, ruin: ruin.clamp(0.0, 1.0), goal_reached: goal.clamp(0.0, 1.0) }
    }

    pub(super) fn median(&self) -> Option<u64> {
        self.ended.iter().position(|(ruin, goal)| ruin + goal >= 0.5).map(|spins| spins as u64)
    }
}

pub(super) fn follow(lattice: &Lattice, spins: u64, watch: Watch) -> Result<Walk, OddsError> {
    let ceiling = Ceiling::new(lattice);
    let mut walk = Walk { ended: vec![(0.0, 0.0)], error: 2.0 * NEGLIGIBLE };
    let heights = ceiling.with(spins);
    if lattice.start >= heights {
        return Ok(walk);
    }
    let pays = lattice.round.finite_pays().map(<[_]>::len).filter(|&pays| pays <= 3 * FFT_WORK);
    let fits = |spins: u64| {
        ceiling.with(spins) <= MAX_HEIGHTS as u64
            && ceiling.work(lattice, spins, pays) <= MAX_WORK as f64
    };
    if !fits(spins) {
        let fewer = (0..9).rev().flat_map(|power| [5, 2, 1].map(|it| it * 10u64.pow(power)));
        let most = fewer.filter(|&fewer| fewer < spins).find(|&fewer| fits(fewer)).unwrap_or(1);
        return Err(too_long(spins, most).into());
    }
    let chances = lattice.chances(heights as usize + lattice.stake, watch)?;
    let mut payer = Payer::new(&chances.each, heights as usize, lattice.stake);
    let mut alive = vec![0.0; lattice.start as usize];
    alive.push(1.0);
    let (mut ruin, mut work) = (0.0, 0);
    for done in 0..spins {
        watch(done as f64 / spins as f64)?;
        let heights = ceiling.with(spins - done - 1) as usize;
        work += payer.work(alive.len());
        alive = payer.pay(&alive, lattice.stake + heights);
        ruin += alive.drain(..lattice.stake.min(alive.len())).sum::<f64>();
        alive
            .truncate(alive.iter().rposition(|chance| chance.abs() > 1e-30).map_or(0, |at| at + 1));
        let playing: f64 = alive.iter().sum();
        walk.ended.push((ruin, lattice.goal.map_or(0.0, |_| 1.0 - ruin - playing)));
        walk.error += chances.error + payer.error(alive.len());
        if playing < NEGLIGIBLE {
            break;
        }
        if work > MAX_WORK + MAX_WORK / 4 || walk.ended.len() > MAX_STEPS {
            return Err(too_long(spins, done / 2).into());
        }
        payer.shrink(&chances.each, heights, lattice.stake);
    }
    Ok(walk)
}

fn too_long(spins: u64, most: u64) -> InputError {
    InputError::new(format!("following {} spins would take over a minute", grouped(spins))).mend(
        format!("ask for at most {}; the chance of ruin ever comes with any number", grouped(most)),
    )
}

/// The height from which a game is no longer followed: the goal, or where ruin is out of reach.
struct Ceiling {
    goal: Option<usize>,
    stake: u64,
    /// Rates with their growth, for Chernoff's bound.
    rates: Vec<(f64, f64)>,
}

impl Ceiling {
    fn new(lattice: &Lattice) -> Self {
        let rates = (0..60).map(|n| libm::exp2(2.0 - f64::from(n) / 2.0) / lattice.stake as f64);
        let rates = rates.map(|rate| (rate, lattice.growth(rate).max(0.0))).collect();
        Self { goal: lattice.goal, stake: lattice.stake as u64, rates }
    }

    /// With n spins left, the chance of ever being x down is at most exp(n × growth - rate × x).
    fn with(&self, spins_left: u64) -> u64 {
        let safe = || {
            let bound = |&(rate, growth): &(f64, f64)| {
                ((spins_left as f64 * growth - libm::log(NEGLIGIBLE)) / rate).ceil() as u64
            };
            self.rates.iter().map(bound).fold(spins_left * self.stake, u64::min)
        };
        self.goal.map_or_else(safe, |goal| goal as u64)
    }

    /// About the multiplications that so many spins take, with so many pays if they are few.
    fn work(&self, lattice: &Lattice, spins: u64, pays: Option<usize>) -> f64 {
        // The walk ends early once nearly every game has, which a diffusion tells well enough.
        let (mean, variance) = lattice.drift;
        let walled = self.goal.map_or(0.0, |goal| variance * (PI / goal as f64).powi(2));
        let rate = (if mean < 0.0 || self.goal.is_some() { mean * mean / variance } else { 0.0 }
            + walled)
            / 2.0;
        let falling =
            if mean < 0.0 && self.goal.is_none() { lattice.start as f64 / -mean } else { 0.0 };
        let played = (spins as f64).min(falling - libm::log(NEGLIGIBLE) / rate / 2.0);
        let each = |part: u32| {
            let heights = self.with(spins - (played * f64::from(part) / 16.0) as u64) as usize;
            let terms = (2 * heights + lattice.stake).next_power_of_two();
            // With few pays only the heights that can have been reached are carried.
            let reached =
                lattice.start as f64 + 12.0 * (variance * played).sqrt() + mean.max(0.0) * played;
            pays.map_or(fft_work(terms) as f64, |pays| {
                (pays + 5) as f64 * reached.min(heights as f64) / 2.0
            })
        };
        (0..16).map(each).sum::<f64>() * played / 16.0
    }
}

/// Adds a round's pay to a distribution of heights.
enum Payer {
    /// Pay by pay, where there are few.
    Direct(Vec<(usize, f64)>),
    Transformed(Fft, Vec<Complex64>),
}

impl Payer {
    fn new(chances: &[f64], heights: usize, stake: usize) -> Self {
        let chances = &chances[..heights + stake];
        let pays = chances.iter().copied().enumerate().filter(|&(_, chance)| chance != 0.0);
        if pays.clone().count() <= 3 * FFT_WORK {
            return Self::Direct(pays.collect());
        }
        let fft = Fft::new(2 * heights + stake);
        let values = fft.values(chances);
        Self::Transformed(fft, values)
    }

    /// Takes a smaller transform once the heights fit one.
    fn shrink(&mut self, chances: &[f64], heights: usize, stake: usize) {
        if matches!(self, Self::Transformed(fft, _) if 2 * heights + stake <= fft.terms() / 2) {
            *self = Self::new(chances, heights, stake);
        }
    }

    /// At most the first `len` terms of the product.
    fn pay(&self, alive: &[f64], len: usize) -> Vec<f64> {
        match self {
            Self::Direct(pays) => {
                let reach = alive.len() + pays.last().map_or(0, |&(pay, _)| pay);
                let mut after = vec![0.0; len.min(reach)];
                for &(pay, chance) in pays.iter().take_while(|&&(pay, _)| pay < len) {
                    after[pay..].iter_mut().zip(alive).for_each(|(to, from)| *to += chance * from);
                }
                after
            }
            Self::Transformed(fft, pays) => {
                let mut values = fft.values(alive);
                values.iter_mut().zip(pays).for_each(|(value, pay)| *value *= pay);
                let mut after = fft.polynomial(values);
                after.truncate(len);
                after
            }
        }
    }

    fn work(&self, heights: usize) -> u64 {
        match self {
            Self::Direct(pays) => ((pays.len() + 5) * heights) as u64,
            Self::Transformed(fft, _) => fft_work(fft.terms()),
        }
    }

    fn error(&self, heights: usize) -> f64 {
        match self {
            Self::Direct(pays) => (pays.len() + 2) as f64 * f64::EPSILON,
            Self::Transformed(fft, _) => fft.error(heights),
        }
    }
}

/// Long transforms have more levels, and miss the cache.
fn fft_work(terms: usize) -> u64 {
    (FFT_WORK * terms) as u64 * u64::from(terms.ilog2().max(12)) / 12
}
