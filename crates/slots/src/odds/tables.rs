//! A sheet's tables for one kind of spin: its reels, and what they hit.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;
use oddsroom_core::Credits;

use super::basis::{Kind, Origin};
use super::means::{Share, to_f64};
use super::moments::whole;
use super::report::{CombinationOdds, ReelSet, SymbolCounts};
use crate::machine::Machine;
use crate::reel::{self, Reel};
use crate::rules::{Combination, Phase};
use crate::symbols::Symbols;

/// The tables for a kind of spin, of which a round plays `spins` on average.
pub(super) fn reel_set(
    machine: &Machine,
    phase: Phase,
    kind: &Kind,
    spins: &BigRational,
) -> ReelSet {
    let rules = machine.rules(phase);
    let (reels, is_sampled) =
        (&rules.reels, kind.means.is_none() && kind.origin != Origin::Counted);
    let once =
        (phase == Phase::Free && !is_sampled).then(|| BigRational::mean(&machine.round_multiplier));
    let (worth, cycle) =
        (spins * once.unwrap_or(whole(1)) / whole(machine.money.stake), reel::cycle(reels));
    let combinations = rows(kind).into_iter().map(|(combination, (frequency, paid))| {
        let (symbol, length) = rules.describe(combination);
        let units = match (combination, rules.entry(combination)) {
            (Combination::Hold, _) => &paid / &frequency / BigRational::mean(&rules.multiplier),
            (_, entry) => entry.map_or(BigRational::zero(), BigRational::mean),
        };
        let tenths = (units * whole(10 / machine.money.credit)).round().to_integer();
        let credits = Credits::from_tenths(tenths.try_into().unwrap_or(i64::MAX));
        let hits = (&frequency * BigInt::from(cycle)).round().to_integer().to_string();
        let figures = [frequency, paid * &worth].map(|it| to_f64(&it));
        CombinationOdds::new((symbol, length), credits, hits, figures)
    });
    let symbols = machine.symbols().enumerate().map(|(number, symbol)| {
        let share = |reel: &Reel| {
            let stops = reel.faces.iter().zip(&reel.weights);
            let showing = stops.filter(|&(&face, _)| rules.pays.shows(face, Symbols::only(number)));
            showing.fold((0, 0), |(count, sum), (_, weight)| (count + 1, sum + weight))
        };
        let (counts, weights) = reels.iter().map(share).unzip();
        SymbolCounts { symbol: symbol.to_owned(), counts, weights }
    });
    let strips = machine
        .named_strips(phase)
        .into_iter()
        .map(|it| it.into_iter().map(String::from).collect());
    let is_weighted = reels.iter().flat_map(|reel| &reel.weights).any(|&weight| weight != 1);
    ReelSet {
        stops: reels.iter().map(Reel::len).collect(),
        weights: reels.iter().map(Reel::total_weight).collect(),
        cycle,
        symbols: symbols.collect(),
        combinations: combinations.collect(),
        combinations_simulated: is_sampled,
        strips: strips.collect(),
        stop_weights: is_weighted.then(|| reels.iter().map(|reel| reel.weights.clone()).collect()),
    }
}

/// Each combination's hits and pay in a spin: from the census if there is one.
fn rows(kind: &Kind) -> Vec<(Combination, (BigRational, BigRational))> {
    let exact = |it: f64| BigRational::from_float(it).unwrap_or_default();
    match &kind.means {
        Some(means) => means.combinations.clone().into_iter().collect(),
        None => {
            let (books, mut rows) = (&kind.spins.counted, BTreeMap::<_, (f64, f64)>::new());
            let total = books.iter().map(|it| it.0).sum::<u64>() as f64;
            for (weight, counted) in books {
                for (&combination, (hits, paid)) in &counted.combinations {
                    let (row, share) =
                        (rows.entry(combination).or_default(), *weight as f64 / total);
                    *row = (row.0 + share * hits, row.1 + share * paid);
                }
            }
            rows.into_iter().map(|(it, (hits, paid))| (it, (exact(hits), exact(paid)))).collect()
        }
    }
}
