//! The same stampede as [`Stampede`](super::stir::Stampede), for a great many worlds at once.
//!
//! Worlds with their wumpi in the same caves differ only in where a pit or bats block the way. So
//! their weights run through the stampede together, as a row with a column for each placing of
//! those, and rows that end alike are added up with no sorting of worlds.

use std::collections::BTreeMap;

use super::worlds::World;
use crate::Hazard::Wumpus;
use crate::{CaveMap, Hazards};

struct Herd<'a> {
    map: &'a CaveMap,
    here: usize,
    /// The placings of the pit and the bats, in order.
    columns: Vec<Hazards>,
    /// For each cave, 1 in the columns that leave it empty, and otherwise 0.
    open: BTreeMap<usize, Vec<f64>>,
    /// The weights of the survivors, by where the wumpi are.
    rows: BTreeMap<Hazards, Vec<f64>>,
}

/// The worlds in which the player survives a grenade's noise, sorted and merged.
pub(super) fn stampede(map: &CaveMap, here: usize, worlds: &[World]) -> Vec<World> {
    let mut columns: Vec<Hazards> = Vec::new();
    for world in worlds {
        let fixed = world.hazards.parted().1;
        columns.binary_search(&fixed).err().inspect(|&place| columns.insert(place, fixed));
    }
    let mut before = BTreeMap::<Hazards, Vec<f64>>::new();
    for alike in worlds.chunk_by(|a, b| a.hazards.parted().0 == b.hazards.parted().0) {
        let row =
            before.entry(alike[0].hazards.parted().0).or_insert_with(|| vec![0.0; columns.len()]);
        for world in alike {
            row[columns.partition_point(|&it| it < world.hazards.parted().1)] += world.weight;
        }
    }
    let refuges = map.neighbours(here).iter().flat_map(|&lair| map.neighbours(lair));
    let open =
        |&cave: &usize| (cave, columns.iter().map(|it| f64::from(it.is_empty(cave))).collect());
    let open = refuges.map(open).collect();
    let mut herd = Herd { map, here, columns, open, rows: BTreeMap::new() };
    for (wumpi, row) in before {
        let is_startled = |&lair: &usize| wumpi.holds(Wumpus, lair);
        let waiting: Vec<usize> =
            map.neighbours(here).iter().copied().filter(is_startled).collect();
        herd.run(wumpi, &waiting, &row);
    }
    let mut after = Vec::new();
    for (wumpi, row) in herd.rows {
        let cases = herd.columns.iter().zip(row).filter(|case| case.1 > 0.0);
        after.extend(cases.map(|(&fixed, weight)| World {
            hazards: wumpi.joined(fixed),
            lair: None,
            weight,
        }));
    }
    after
}

impl Herd<'_> {
    fn run(&mut self, wumpi: Hazards, waiting: &[usize], row: &[f64]) {
        let [lair, ref waiting @ ..] = *waiting else {
            let sum = self.rows.entry(wumpi).or_insert_with(|| vec![0.0; row.len()]);
            return sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
        };
        let ways = wumpi.refuges(self.map, lair);
        let mut counts = vec![0.0; row.len()];
        for way in ways.clone() {
            counts.iter_mut().zip(&self.open[&way]).for_each(|(count, open)| *count += open);
        }
        if counts.contains(&0.0) {
            let stuck =
                row.iter().zip(&counts).map(|(weight, &count)| weight * f64::from(count == 0.0));
            self.run(wumpi, waiting, &stuck.collect::<Vec<_>>());
        }
        let shares: Vec<f64> =
            row.iter().zip(counts).map(|(weight, count)| weight / count.max(1.0)).collect();
        let here = self.here;
        for way in ways.filter(|&way| way != here) {
            let part: Vec<f64> =
                shares.iter().zip(&self.open[&way]).map(|(share, open)| share * open).collect();
            self.run(wumpi.moved(Wumpus, lair, way), waiting, &part);
        }
    }
}
