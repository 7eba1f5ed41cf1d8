//! Meets a hit frequency by the order of the stops alone.
//!
//! The return of lines and ways rests on how many of each symbol a reel has, and not on where
//! they are. But a symbol that stands beside itself wins more at once, and so less often.

use oddsroom_core::{Dice, Stopped};

use super::brief::TOLERANCES;
use super::edit::Freedom;
use super::gauge::Gauge;
use crate::reel::Reel;

/// The steps for the whole search: about twenty seconds' work.
const BUDGET: u64 = 4_000_000_000;
/// The swaps from which the best is taken.
const TRIED: usize = 16;
/// How many such turns in a row may bring nothing nearer.
const PATIENCE: usize = 10;

/// The reels whose hit frequency came nearest, of those that keep the return and the bonus frequency.
pub(super) fn search(
    gauge: &mut Gauge,
    freedom: &Freedom,
    mut reels: Vec<Reel>,
) -> Result<Vec<Reel>, Stopped> {
    gauge.steps = 0;
    let Some(mut off) = offset(gauge, &reels)? else { return Ok(reels) };
    let (mut dice, mut idle) = (Dice::new(0), 0);
    while off.abs() > TOLERANCES[1] && idle < PATIENCE && gauge.steps < BUDGET {
        let start = reels.clone();
        idle += 1;
        for _ in 0..TRIED {
            let (reel, mut edited) = (dice.below(start.len()), start.clone());
            let Some(swap) = freedom.swap(gauge.machine, &start[reel], off > 0.0, &mut dice) else {
                continue;
            };
            edited[reel] = swap.applied_to(&start[reel]);
            if let Some(found) = offset(gauge, &edited)?.filter(|it| it.abs() < off.abs()) {
                (off, reels, idle) = (found, edited, 0);
            }
        }
    }
    Ok(reels)
}

/// How far the hit frequency is above the brief's, if the return and the bonus frequency are met.
fn offset(gauge: &mut Gauge, reels: &[Reel]) -> Result<Option<f64>, Stopped> {
    gauge.look()?;
    let told = gauge.quickly(reels).filter(|&it| gauge.brief.for_census().is_met(it));
    let found = told.map(|_| gauge.hit_frequency(reels)).transpose()?.flatten();
    Ok(found.zip(gauge.brief.target.hit_frequency).map(|(found, due)| found - due))
}
