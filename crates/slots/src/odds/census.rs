//! How often each combination is hit, from counts made on each reel alone.

use num_traits::{FromPrimitive, NumAssignRef};

use crate::Machine;
use crate::pays::{Combination, Pays};
use crate::reel::Reel;
use crate::track::{LineTable, Node};

/// What counts are kept in: big integers for the sheet, and floats for the tuner's many trials.
pub(crate) trait Number: NumAssignRef + Clone + FromPrimitive {
    fn of(count: u64) -> Self {
        Self::from_u64(count).expect("every count is a number")
    }

    fn times(&self, count: u64) -> Self {
        self.clone() * Self::of(count)
    }
}

impl<N: NumAssignRef + Clone + FromPrimitive> Number for N {}

/// What one reel shows, summed over its stops by weight.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    pub(super) total: u64,
    /// For each row, the weight of each face.
    faces: Vec<Vec<u64>>,
    /// The weight of showing 0, 1, 2... scatters.
    scatters: Vec<u64>,
    /// For each run, on a machine with ways.
    ways: Vec<WaysCensus>,
}

#[derive(Clone, Copy, Debug, Default)]
struct WaysCensus {
    all: u64,
    plain: u64,
    wild: u64,
    /// The weight of showing neither the symbol nor a wild.
    none: u64,
}

/// A combination's hits and the credits it pays, over a whole cycle.
#[derive(Clone, Debug)]
pub(crate) struct Hits<N> {
    pub(crate) combination: Combination,
    pub(crate) hits: N,
    pub(crate) paid: N,
}

impl Census {
    pub(crate) fn new(pays: &Pays, reel: &Reel) -> Self {
        let mut census = Self {
            total: reel.total_weight(),
            faces: vec![vec![0; pays.faces.len()]; pays.rows],
            scatters: vec![0; pays.rows + 1],
            ways: vec![WaysCensus::default(); if pays.has_ways() { pays.runs.len() } else { 0 }],
        };
        for (stop, &weight) in reel.weights.iter().enumerate() {
            let column = reel.column(stop, pays.rows);
            for (row, &face) in census.faces.iter_mut().zip(&column) {
                row[usize::from(face)] += weight;
            }
            census.scatters[pays.scatters(&[column])] += weight;
            for (run, sums) in census.ways.iter_mut().enumerate() {
                let ways = pays.ways(run, &column);
                sums.all += weight * ways.all;
                sums.plain += weight * ways.plain;
                sums.wild += weight * ways.wild;
                sums.none += weight * u64::from(ways.all == 0);
            }
        }
        census
    }
}

/// The spins in a cycle that show 0, 1, 2... scatters; the last entry holds all with more.
pub(super) fn scatter_counts<N: Number>(pays: &Pays, reels: &[&Census]) -> Vec<N> {
    let most = pays.most_scatters();
    reels.iter().fold(vec![N::one()], |before, reel| {
        let mut after = vec![N::zero(); most + 1];
        for (more, &weight) in reel.scatters.iter().enumerate().filter(|(_, weight)| **weight > 0) {
            for (count, spins) in before.iter().enumerate() {
                after[most.min(count + more)] += spins.times(weight);
            }
        }
        after
    })
}

/// The hits on lines or ways. A combination comes once for each different pay that it makes.
pub(super) fn run_hits<N: Number>(machine: &Machine, reels: &[&Census]) -> Vec<Hits<N>> {
    let pays = &machine.pays;
    if pays.has_ways() {
        return (0..pays.runs.len()).flat_map(|run| ways_hits(pays, run, reels)).collect();
    }
    let table = &machine.line_table;
    let mut readings = vec![N::zero(); table.readings.len()];
    // Without weights every row of a reel shows the same mix, so one line speaks for all.
    if reels.iter().all(|reel| reel.faces.iter().all(|row| *row == reel.faces[0])) {
        count_line(table, reels, &pays.lines[0], N::of(pays.lines.len() as u64), &mut readings);
    } else {
        pays.lines.iter().for_each(|line| count_line(table, reels, line, N::one(), &mut readings));
    }
    let hits = table.readings.iter().zip(readings).filter_map(|(reading, hits)| {
        reading.map(|it| Hits { combination: it.combination, paid: hits.times(it.pay), hits })
    });
    hits.collect()
}

fn count_line<N: Number>(
    table: &LineTable,
    reels: &[&Census],
    line: &[usize],
    copies: N,
    readings: &mut [N],
) {
    let mut open = vec![N::zero(); table.states.len()];
    open[table.start() as usize] = copies;
    for (index, (reel, &row)) in reels.iter().zip(line).enumerate() {
        let later: N = spins(&reels[index + 1..]);
        let before = std::mem::replace(&mut open, vec![N::zero(); table.states.len()]);
        for (state, count) in table.states.iter().zip(before).filter(|(_, it)| !it.is_zero()) {
            let settled = count.clone() * later.clone();
            for (&node, &weight) in state.next.iter().zip(&reel.faces[row]) {
                match node {
                    Node::Open(next) => open[next as usize] += count.times(weight),
                    Node::Settled(reading) => readings[reading as usize] += settled.times(weight),
                }
            }
        }
    }
}

/// Ways through independent reels multiply, and so do their sums.
fn ways_hits<N: Number>(pays: &Pays, run: usize, reels: &[&Census]) -> Vec<Hits<N>> {
    let (mut all, mut plain, mut wild) = (N::one(), N::one(), N::one());
    let mut found = Vec::new();
    for (index, (reel, &pay)) in reels.iter().zip(&pays.runs[run].pays).enumerate() {
        let ways = reel.ways[run];
        (all, plain, wild) = (all.times(ways.all), plain.times(ways.plain), wild.times(ways.wild));
        if pay > 0 {
            let ends = match &reels[index + 1..] {
                [] => N::one(),
                [next, later @ ..] => spins::<N>(later).times(next.ways[run].none),
            };
            let won = all.clone() - wild.clone();
            let worth = (won.clone() - plain.clone()).times(pays.wild_multiplier) + plain.clone();
            let combination = Combination::Run { run, length: index + 1 };
            found.push(Hits {
                combination,
                hits: won * ends.clone(),
                paid: worth * ends.times(pay),
            });
        }
    }
    found
}

pub(super) fn spins<N: Number>(reels: &[&Census]) -> N {
    reels.iter().fold(N::one(), |product, reel| product.times(reel.total))
}
