//! The ranges that a round's pay, and the return of many rounds, fall in.

use oddsroom_core::Watch;
use oddsroom_core::figures::grouped;

use super::counted::Halt;
use super::distribution::Distribution;
use super::report::{Band, Confidence, LikelyReturn};
use crate::machine::Machine;

/// The standard deviations either side of a bell curve's mean that hold 90% of it.
pub(crate) const Z_90: f64 = 1.644_853_626_951_472_2;
const LEVELS: [(f64, f64); 2] = [(0.95, 1.959_963_984_540_054), (0.99, 2.575_829_303_548_901)];
/// The top of the highest range on a machine without a cap, in stakes.
const HIGHEST: u64 = 100;

pub(super) fn bands(
    machine: &Machine,
    round: &Distribution,
    watch: Watch,
) -> Result<Vec<Band>, Halt> {
    let (stake, end) =
        (machine.money.stake, machine.cap.unwrap_or(HIGHEST * machine.money.stake + 1));
    let mut tops = vec![("nothing".to_owned(), 0)];
    tops.extend((stake > 1).then(|| ("less than the stake".to_owned(), stake - 1)));
    tops.push(("the stake back".to_owned(), stake));
    let stakes = (0..10).flat_map(|power| [2, 5, 10].map(|it| it * 10u64.pow(power)));
    tops.extend(stakes.map(|it| (format!("up to {} stakes", grouped(it)), it * stake)));
    tops.retain(|&(_, top)| top < end);
    tops.extend(
        tops.last().filter(|it| it.1 + 1 < end).map(|_| ("under the cap".to_owned(), end - 1)),
    );

    let lattice;
    let (pays, noise) = match round.finite_pays() {
        Some(pays) => (pays, round.error),
        None => {
            let unit = round.unit(stake);
            let len = usize::try_from((end - 1) / unit + 1).map_err(|_| Halt::TooLarge)?;
            let chances = round.chances(1, unit as f64, len, watch)?;
            lattice = (0..).map(|units| units * unit).zip(chances.each).collect::<Vec<_>>();
            (&lattice[..], chances.error)
        }
    };
    let sum = |from: u64, to: u64| -> f64 {
        pays.iter().filter(|it| (from..=to).contains(&it.0)).map(|it| it.1).sum()
    };
    let band = |label, from: u64, to: Option<u64>, chance: f64| {
        let chance = if chance < noise { 0.0 } else { chance + 0.0 };
        Band::new(label, machine.credits(from), to.map(|to| machine.credits(to)), chance)
    };
    let starts = [0].into_iter().chain(tops.iter().map(|it| it.1 + 1));
    let mut bands: Vec<_> = tops
        .iter()
        .zip(starts)
        .map(|((it, to), from)| band(it.clone(), from, Some(*to), sum(from, *to)))
        .collect();
    let rest =
        if round.finite_pays().is_some() { sum(end, u64::MAX) } else { 1.0 - sum(0, end - 1) };
    let label = machine.cap.map_or(format!("over {HIGHEST} stakes"), |_| "the cap".to_owned());
    bands.push(band(label, end, machine.cap, rest));
    Ok(bands)
}

pub(super) fn likely_returns(z: f64, rtp: f64, std_dev: f64) -> Vec<LikelyReturn> {
    let after = |spins: u64| {
        let margin = z * std_dev / (spins as f64).sqrt();
        LikelyReturn { spins, low: (rtp - margin).max(0.0), high: rtp + margin }
    };
    (3..=7).map(|power| after(10u64.pow(power))).collect()
}

pub(super) fn confidence(rtp: f64, std_dev: f64) -> Vec<Confidence> {
    let at = |(level, z): (f64, f64)| Confidence {
        level,
        volatility_index: z * std_dev,
        likely_returns: likely_returns(z, rtp, std_dev),
    };
    LEVELS.map(at).into()
}
