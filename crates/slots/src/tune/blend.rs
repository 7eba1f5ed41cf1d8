//! A search for briefs whose figures are slow to count.
//!
//! It measures what each of a pool of edits does alone. Their effects nearly add, so blends of
//! them are chosen on paper, and only the most promising are counted. What is then still off is
//! the next step's target.

use std::collections::HashSet;

use oddsroom_core::{Dice, Stopped};

use super::brief::TOLERANCES;
use super::edit::{Edit, Freedom};
use super::gauge::Gauge;
use crate::reel::{MAX_WEIGHT, Reel};

/// The steps for the whole search: about a minute's work.
const BUDGET: u64 = 14_000_000_000;
/// The fewest and the most edits in the pool.
const POOL: (u64, u64) = (30, 400);
/// The most edits in a blend, and the blends that are carried from one size to the next.
const DEPTH: usize = 10;
const WIDTH: usize = 80;
/// How many steps in a row may bring nothing nearer.
const PATIENCE: usize = 25;

/// How far each measure is from the brief's, or how far an edit moves it.
type Offsets = [f64; 4];

#[derive(Clone, Copy)]
struct Measured {
    reel: usize,
    edit: Edit,
    effect: Offsets,
}

/// The reels that meet the brief, or else the nearest that were found; and whether they meet it.
pub(super) fn search(
    gauge: &mut Gauge,
    freedom: &Freedom,
    mut reels: Vec<Reel>,
) -> Result<(Vec<Reel>, bool), Stopped> {
    gauge.steps = 0;
    let Some(mut off) = offsets(gauge, &reels)? else { return Ok((reels, false)) };
    let size = (BUDGET / 12 / gauge.steps.max(1)).clamp(POOL.0, POOL.1) as usize;
    let (mut dice, mut pool, mut idle, mut scales) =
        (Dice::new(0), Vec::<Measured>::new(), 0, None);
    let is_met = |off: &Offsets| off.iter().zip(TOLERANCES).all(|(off, it)| off.abs() <= it);
    let mut nearest = (off, reels.clone());
    while !is_met(&off) && idle < PATIENCE && gauge.steps < BUDGET {
        gauge.done = gauge.steps as f64 / BUDGET as f64;
        // The oldest effects were measured furthest from here.
        pool.drain(..pool.len().saturating_sub(size * 3 / 4));
        for (reel, edit) in candidates(gauge, freedom, &reels, &mut dice) {
            let edited = blended(&reels, [(reel, edit)], freedom);
            let is_new =
                pool.len() < size && !pool.iter().any(|it| (it.reel, it.edit) == (reel, edit));
            if let Some(edited) = edited.filter(|_| is_new && gauge.steps < BUDGET) {
                let effect =
                    offsets(gauge, &edited)?.map(|it| std::array::from_fn(|n| it[n] - off[n]));
                pool.extend(effect.map(|effect| Measured { reel, edit, effect }));
            }
        }
        // Each measure counts in units of what a usual edit does to it.
        let usual = |n: usize| {
            (pool.iter().map(|it| it.effect[n].powi(2)).sum::<f64>() / pool.len() as f64).sqrt()
        };
        let scales: Offsets =
            *scales.get_or_insert(std::array::from_fn(|n| usual(n).max(TOLERANCES[n])));
        let miss = |off: &Offsets| {
            (0..4)
                .map(|n| ((off[n].abs() - 0.6 * TOLERANCES[n]).max(0.0) / scales[n]).powi(2))
                .sum()
        };

        let mut best: Option<(Offsets, Vec<Reel>, Vec<usize>)> = None;
        for (blend, edited) in
            blends(gauge, &pool, off, &miss, &reels, freedom).into_iter().take(size / 4)
        {
            let Some(found) = offsets(gauge, &edited)? else { continue };
            if is_met(&found) {
                return Ok((edited, true));
            } else if best.as_ref().is_none_or(|best| miss(&found) < miss(&best.0)) {
                best = Some((found, edited, blend));
            }
        }
        // Even a step that brings nothing nearer leads to new blends.
        let Some((found, edited, blend)) = best else { break };
        let made: Vec<_> = blend.iter().map(|&it| pool[it]).collect();
        pool.retain(|edit| made.iter().all(|made| !clashes(made, edit)));
        (off, reels) = (found, edited);
        (idle, nearest) = if miss(&off) < miss(&nearest.0) {
            (0, (off, reels.clone()))
        } else {
            (idle + 1, nearest)
        };
    }
    Ok((nearest.1, is_met(&nearest.0)))
}

fn offsets(gauge: &mut Gauge, reels: &[Reel]) -> Result<Option<Offsets>, Stopped> {
    let offsets = gauge.measure(reels)?.map(|measures| gauge.brief.offsets(measures));
    Ok(offsets.filter(|offsets| offsets.iter().all(|it| it.is_finite())))
}

/// Edits in a random order. Few of them touch what starts a bonus or lengthen a reel, so where
/// the bonus frequency is asked for, those take every other place.
fn candidates(
    gauge: &Gauge,
    freedom: &Freedom,
    reels: &[Reel],
    dice: &mut Dice,
) -> Vec<(usize, Edit)> {
    let (rules, mut edits) = (&gauge.machine.rules[0], Vec::new());
    for (number, reel) in reels.iter().enumerate() {
        edits.extend(
            freedom.edits(gauge.machine, reel, dice).into_iter().map(|edit| (number, edit)),
        );
    }
    dice.shuffle(&mut edits);
    let is_counted =
        |face| rules.pays.face(face).counts.scatters(0) + rules.pays.face(face).counts.coins() > 0;
    let (bonus, others): (Vec<_>, Vec<_>) = edits.into_iter().partition(|&(reel, edit)| {
        gauge.brief.bonus_frequency.is_some()
            && (matches!(edit, Edit::Append(_))
                || edit.stops().any(|stop| is_counted(reels[reel].faces[stop])))
    });
    let (count, mut lists) = (bonus.len() + others.len(), [bonus.into_iter(), others.into_iter()]);
    (0..2 * count).filter_map(|turn| lists[turn % 2].next()).take(20 * POOL.1 as usize).collect()
}

/// The most promising blends that are allowed, each as its places in the pool and its reels.
fn blends(
    gauge: &mut Gauge,
    pool: &[Measured],
    off: Offsets,
    miss: &dyn Fn(&Offsets) -> f64,
    reels: &[Reel],
    freedom: &Freedom,
) -> Vec<(Vec<usize>, Vec<Reel>)> {
    let edited = |blend: &[usize]| {
        blended(reels, blend.iter().map(|&it| (pool[it].reel, pool[it].edit)), freedom)
    };
    let (mut beam, mut found) = (vec![(Vec::new(), off)], Vec::new());
    for size in 1..=DEPTH {
        let mut longer = Vec::new();
        for (place, (_, off)) in beam.iter().enumerate() {
            let sums = pool.iter().map(|edit| std::array::from_fn(|n| off[n] + edit.effect[n]));
            longer.extend(
                sums.enumerate().map(|(edit, sum): (_, Offsets)| (miss(&sum), place, edit, sum)),
            );
        }
        longer.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut seen = HashSet::new();
        let allowed = longer.into_iter().take(30 * WIDTH).filter_map(|(_, place, edit, sum)| {
            let mut blend: Vec<usize> = beam[place].0.clone();
            blend.iter().all(|&other| !clashes(&pool[other], &pool[edit])).then_some(())?;
            blend.insert(blend.partition_point(|&other| other < edit), edit);
            let reels = seen.insert(blend.clone()).then(|| edited(&blend)).flatten()?;
            // What a census tells need not be guessed.
            let told = gauge.quickly(&reels).map_or([f64::NAN; 4], |it| gauge.brief.offsets(it));
            Some((
                blend,
                std::array::from_fn(|n| if told[n].is_finite() { told[n] } else { sum[n] }),
            ))
        });
        beam = allowed.take(WIDTH).collect();
        // The more edits, the less well their effects add.
        let doubt = 1e-4 * (size * size) as f64;
        found.extend(beam.iter().map(|(blend, sum)| (miss(sum) + doubt, blend.clone())));
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().filter_map(|(_, blend)| edited(&blend).map(|it| (blend, it))).collect()
}

fn clashes(one: &Measured, other: &Measured) -> bool {
    one.reel == other.reel && one.edit.stops().any(|stop| other.edit.stops().any(|it| it == stop))
}

/// The reels after some edits, if they are still allowed.
fn blended(
    reels: &[Reel],
    edits: impl IntoIterator<Item = (usize, Edit)>,
    freedom: &Freedom,
) -> Option<Vec<Reel>> {
    let mut edited = reels.to_vec();
    edits.into_iter().for_each(|(reel, edit)| edited[reel] = edit.applied_to(&edited[reel]));
    let fits = |(old, new): (&Reel, &Reel)| {
        new.len() <= freedom.max_stops.max(old.len()) && new.total_weight() <= MAX_WEIGHT
    };
    (reels.iter().zip(&edited).all(fits)
        && freedom.order.allows(&edited.iter().collect::<Vec<_>>()))
    .then_some(edited)
}
