//! The chance of ruin with no limit on the spins.

use std::collections::VecDeque;

use oddsroom_core::Watch;
use oddsroom_input::InputError;

use super::lattice::Lattice;
use crate::error::OddsError;

/// A chance below exp(-this) is taken for none.
const FAR: f64 = 40.0;
/// The most pays that are told apart.
const MAX_PAYS: usize = 1 << 20;
/// The most multiplications in one pass, and in all: about a quarter of a minute's work.
const MAX_WORK: (f64, f64) = (2e9, 4e10);

pub(super) fn ruin(
    lattice: &Lattice,
    favours_player: bool,
    watch: Watch,
) -> Result<f64, OddsError> {
    let losses = lattice.chances(lattice.stake, watch)?;
    let noise = if lattice.round.finite_pays().is_some() { 0.0 } else { losses.error };
    match lattice.goal {
        _ if losses.each.iter().sum::<f64>() <= noise => Ok(0.0),
        Some(goal) => before_goal(lattice, goal, watch),
        None if favours_player => against_the_drift(lattice, watch),
        None => Ok(1.0),
    }
}

/// Each height's chance of ruin is the mean of those after a spin. These equations depend only
/// on differences of heights, so Levinson's recursion solves them, one more height at a time.
fn before_goal(lattice: &Lattice, goal: usize, watch: Watch) -> Result<f64, OddsError> {
    let chances = lattice.chances(goal + lattice.stake, watch)?.each;
    let (losses, rest) = chances.split_at(lattice.stake);
    let (stays, gains) = (rest[0], &rest[1..]);
    let falls_from =
        |height: usize| losses[..losses.len().saturating_sub(height)].iter().sum::<f64>();
    // What the next height up gets from the heights so far, by losing.
    let from_below = |values: &[f64]| dot(values.iter().rev(), losses.iter().rev());

    // `first` and `last` are the first and last columns of the inverse for the heights so far.
    let mut first = vec![1.0 / (1.0 - stays)];
    let mut last = first.clone();
    let mut ruin = vec![falls_from(0) * first[0]];
    for height in 1..goal {
        watch(height as f64 / goal as f64)?;
        let (down, up) = (from_below(&first), dot(last.iter(), gains.iter()));
        let missing = falls_from(height) + from_below(&ruin);
        let scale = 1.0 / (1.0 - down * up);
        first.push(0.0);
        last.insert(0, 0.0);
        ruin.push(0.0);
        for ((first, last), ruin) in first.iter_mut().zip(&mut last).zip(&mut ruin) {
            (*first, *last) =
                (tidy(scale * (*first + down * *last)), tidy(scale * (*last + up * *first)));
            *ruin += missing * *last;
        }
    }
    Ok(ruin[lattice.start as usize])
}

/// Ruin comes by a run of new lows, each an independent drop below the last.
///
/// Weighting each loss by exp(rate × loss), at the rate that keeps the total at 1, makes a walk
/// that is sure to fall. Its drops must then add up to 1, which makes their iteration quick.
fn against_the_drift(lattice: &Lattice, watch: Watch) -> Result<f64, OddsError> {
    let (rate, stake) = (lundberg_rate(lattice), lattice.stake);
    if rate * lattice.start as f64 > FAR {
        return Ok(0.0);
    }
    let top = lattice.round.finite_pays().and_then(<[_]>::last).map(|it| it.0 / lattice.unit + 1);
    let reach = ((FAR / rate) as usize).saturating_add(stake).min(MAX_PAYS);
    let reach = top.map_or(reach, |top| reach.min(top as usize)).max(stake);
    let work = (reach as f64 + lattice.start as f64) * stake as f64;
    let too_much = || {
        InputError::new("the chance of ruin ever is too much work for this machine")
            .mend("set a goal, or start with fewer credits")
    };
    if work > MAX_WORK.0 {
        return Err(too_much().into());
    }
    let weight = |loss: f64| libm::exp(rate * loss);
    let mut tilted = lattice.chances(reach, watch)?.each;
    tilted.iter_mut().zip(0..).for_each(|(it, pay)| *it *= weight(stake as f64 - f64::from(pay)));

    // The deepest drop comes first, like the lowest pay.
    let mut drops = normalized(&tilted[..stake]);
    for pass in 0..1_000 {
        watch(1.0)?;
        if f64::from(pass) * (reach as f64 * stake as f64) > MAX_WORK.1 {
            return Err(too_much().into());
        }
        let before = std::mem::take(&mut drops);
        drops = normalized(&landings(tilted.clone(), &before));
        if drops.iter().zip(before).all(|(new, old)| (new - old).abs() < 1e-15) {
            break;
        }
    }
    drops.iter_mut().zip((1..=stake).rev()).for_each(|(it, depth)| *it /= weight(depth as f64));
    let mut recent = VecDeque::from(vec![1.0; stake]);
    for height in 0..=lattice.start {
        if height % 4_096 == 0 {
            watch(1.0)?;
        }
        recent.push_back(dot(recent.iter(), drops.iter()));
        recent.pop_front();
    }
    Ok(recent[stake - 1])
}

/// Lets the chance at each height fall by these drops until all of it is below 0.
fn landings(mut chances: Vec<f64>, drops: &[f64]) -> Vec<f64> {
    while chances.len() > drops.len() {
        let falling = chances.pop().unwrap_or(0.0);
        chances
            .iter_mut()
            .rev()
            .zip(drops.iter().rev())
            .for_each(|(to, drop)| *to += falling * drop);
    }
    chances
}

/// The rate above 0 at which exp(rate × loss) has a mean of 1.
fn lundberg_rate(lattice: &Lattice) -> f64 {
    let (mut low, mut high) = (0.0, 500.0 / lattice.stake as f64);
    for _ in 0..90 {
        let middle = (low + high) / 2.0;
        *(if lattice.growth(middle) > 0.0 { &mut high } else { &mut low }) = middle;
    }
    high
}

fn normalized(chances: &[f64]) -> Vec<f64> {
    let total: f64 = chances.iter().sum();
    chances.iter().map(|chance| chance / total).collect()
}

fn dot<'a>(left: impl Iterator<Item = &'a f64>, right: impl Iterator<Item = &'a f64>) -> f64 {
    left.zip(right).map(|(left, right)| left * right).sum()
}

/// Keeps numbers out of the subnormal range, where arithmetic is many times slower.
fn tidy(number: f64) -> f64 {
    if number.abs() < 1e-140 { 0.0 } else { number }
}
