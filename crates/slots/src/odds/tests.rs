//! Holds the fast paths to plain enumeration with the rules' own evaluator.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use oddsroom_core::UNWATCHED;
use proptest::prelude::*;

use super::means::Cycle;
use super::spread::Batches;
use super::{ParSheet, sweep};
use crate::Machine;
use crate::pays::{Combination, Phase};
use crate::reel::Column;
use crate::testing::{config, machines};

/// Every window that the reels can show, with its weight.
fn windows(machine: &Machine, phase: Phase) -> Vec<(Vec<Column>, u128)> {
    let all = machine.reels(phase).iter().fold(vec![(Vec::new(), 1)], |so_far, reel| {
        let longer = so_far.iter().flat_map(|(window, weight): &(Vec<Column>, u128)| {
            (0..reel.len()).map(move |stop| {
                let column = reel.column(stop, machine.rows());
                ([&window[..], &[column]].concat(), weight * u128::from(reel.weights[stop]))
            })
        });
        longer.collect()
    });
    all.into_iter().filter(|&(_, weight)| weight > 0).collect()
}

/// The weight of each pay and award.
fn enumerate(machine: &Machine, phase: Phase) -> BTreeMap<(u64, u64), u128> {
    let (pays, mut spins) = (&machine.pays, BTreeMap::new());
    for (window, weight) in windows(machine, phase) {
        let pay = pays.hits(&window).map(|hit| hit.pay).sum::<u64>() * pays.multiplier(phase);
        *spins.entry((pay, pays.award(pays.scatters(&window), phase))).or_default() += weight;
    }
    spins
}

fn chances(machine: &Machine, phase: Phase) -> Vec<(u64, u64, f64)> {
    let spins = enumerate(machine, phase);
    let total = spins.values().sum::<u128>() as f64;
    spins.into_iter().map(|((pay, awarded), n)| (pay, awarded, n as f64 / total)).collect()
}

/// The chances of a round's pay, by playing on until next to no round has spins left.
fn played_out(machine: &Machine) -> BTreeMap<u64, f64> {
    let free = chances(machine, Phase::Free);
    let mut ended = BTreeMap::new();
    let mut going = chances(machine, Phase::Paid);
    while !going.is_empty() {
        let mut next = BTreeMap::new();
        for (pay, left, chance) in going {
            if left == 0 {
                *ended.entry(pay).or_default() += chance;
                continue;
            }
            for &(more, awarded, share) in &free {
                *next.entry((pay + more, left - 1 + awarded)).or_default() += chance * share;
            }
        }
        let likely = next.into_iter().filter(|&(_, chance)| chance > 1e-13);
        going = likely.map(|((pay, left), chance)| (pay, left, chance)).collect();
    }
    ended
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_sweep_counts_what_enumeration_does(machine in machines()) {
        for phase in [Phase::Paid, Phase::Free] {
            let spread = Batches::new(&machine, phase, UNWATCHED).unwrap().spread(&machine.pays, phase);
            prop_assert_eq!(&spread.spins, &enumerate(&machine, phase));
            if phase == Phase::Paid {
                let (quick, _) = sweep::hit_frequency(&machine, machine.reels(phase), 1 << 40);
                prop_assert_eq!(quick, Some(spread.hit_chance()));
            }
        }
    }

    #[test]
    fn the_census_finds_every_hit_that_enumeration_does(machine in machines()) {
        let mut plain = BTreeMap::<_, (BigInt, BigInt)>::new();
        for (window, weight) in windows(&machine, Phase::Paid) {
            for hit in machine.pays.hits(&window) {
                let combination = match hit.combination {
                    Combination::Scatters(n) => Combination::Scatters(n.min(machine.pays.most_scatters())),
                    other => other,
                };
                let (hits, paid) = plain.entry(combination).or_default();
                *hits += weight * u128::from(hit.ways);
                *paid += weight * u128::from(hit.pay);
            }
        }
        let mut quick = Cycle::of(&machine, Phase::Paid).by_combination(&machine.pays);
        quick.retain(|_, (_, paid)| *paid != BigInt::ZERO);
        prop_assert_eq!(quick, plain);
    }

    #[test]
    fn a_rounds_figures_are_those_of_playing_it_out(machine in machines()) {
        let more: f64 = chances(&machine, Phase::Free).iter().map(|it| it.1 as f64 * it.2).sum();
        if more < 0.2 && machine.pays.reels < 4 {
            let (sheet, pays) = (ParSheet::new(&machine, UNWATCHED).unwrap(), played_out(&machine));
            let mean = |value: &dyn Fn(u64) -> f64| pays.iter().map(|(&pay, it)| value(pay) * it).sum::<f64>();
            let stakes = |pay| pay as f64 / machine.cost() as f64;
            let is_near = |found: f64, due: f64| (found - due).abs() <= 1e-5 * due.max(1e-2);
            prop_assert!(is_near(sheet.rtp, mean(&stakes)));
            prop_assert!(is_near(sheet.variance, mean(&|pay| (stakes(pay) - sheet.rtp).powi(2))));
            for band in &sheet.distribution {
                let range = band.from..=band.to.unwrap_or(u64::MAX);
                prop_assert!(is_near(band.chance, mean(&|pay| range.contains(&pay).into())), "{band:?}");
            }
        }
    }

    #[test]
    fn a_machine_prints_as_a_file_that_reads_back_the_same(machine in machines()) {
        prop_assert_eq!(&machine.to_string().parse::<Machine>().unwrap(), &machine);
        let json = serde_json::to_string(&machine).unwrap();
        prop_assert_eq!(serde_json::from_str::<Machine>(&json).unwrap(), machine);
    }
}
