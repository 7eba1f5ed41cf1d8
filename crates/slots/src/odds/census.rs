//! How often each combination is hit, from counts made on each reel alone.

use std::collections::BTreeMap;

use num_traits::{FromPrimitive, NumAssignRef};

use crate::reel::{Face, Reel};
use crate::rules::{Column, Combination, Direction, LineTable, Reading, Rules, Run};

/// What counts are kept in: big integers for the sheet, and floats for the tuner's many trials.
pub(crate) trait Number: NumAssignRef + Clone + FromPrimitive {
    fn of(count: impl Into<u128>) -> Self {
        Self::from_u128(count.into()).expect("every count is a number")
    }

    fn times(&self, count: u64) -> Self {
        self.clone() * Self::from_u64(count).expect("every count is a number")
    }
}

impl<N: NumAssignRef + Clone + FromPrimitive> Number for N {}

/// What one reel shows, summed over its landings by weight.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    reel: Reel,
    total: u64,
    /// For each row, the weight of each face.
    faces: Vec<Vec<u64>>,
    columns: Vec<(Column, u64)>,
}

/// For each combination, its hits over a whole cycle, and the times that it pays its prize.
pub(super) type Hits<N> = BTreeMap<Combination, (N, N)>;

impl Census {
    /// The census of a reel in this place, unless it can land in too many ways.
    pub(crate) fn new(rules: &Rules, number: usize, reel: &Reel) -> Option<Self> {
        let landings = rules.landings(number, reel)?;
        let columns: Vec<_> =
            landings.iter().map(|it| (rules.column(it.faces), it.weight)).collect();
        let mut faces = vec![vec![0; rules.pays.faces.len()]; rules.pays.rows];
        for (column, weight) in &columns {
            faces.iter_mut().zip(column.shown).for_each(|(row, it)| row[usize::from(it)] += weight);
        }
        Some(Self {
            reel: reel.clone(),
            total: columns.iter().map(|it| it.1).sum(),
            faces,
            columns,
        })
    }

    pub(crate) fn reel(&self) -> &Reel {
        &self.reel
    }

    /// Whether every row shows the same mix, as it does without weights or wilds that expand.
    pub(crate) fn is_even(&self) -> bool {
        self.faces.iter().all(|row| *row == self.faces[0])
    }

    pub(crate) fn all(rules: &Rules, reels: &[Reel]) -> Option<Vec<Self>> {
        reels.iter().enumerate().map(|(number, reel)| Self::new(rules, number, reel)).collect()
    }
}

/// The spins in a cycle by the sum of something that each reel counts.
pub(super) fn sums<N: Number>(reels: &[&Census], count: impl Fn(&Column) -> usize) -> Vec<N> {
    reels.iter().fold(vec![N::one()], |before, reel| {
        let mut weights = Vec::new();
        for (column, weight) in &reel.columns {
            let count = count(column);
            weights.resize(weights.len().max(count + 1), 0);
            weights[count] += weight;
        }
        let mut after = vec![N::zero(); before.len() + weights.len() - 1];
        for (more, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0) {
            let sums = after[more..].iter_mut().zip(&before).filter(|(_, it)| !it.is_zero());
            sums.for_each(|(sum, spins)| *sum += spins.times(weight));
        }
        after
    })
}

/// The hits on lines or ways, if what one pays does not depend on the rest of the window.
pub(super) fn run_hits<N: Number>(rules: &Rules, reels: &[&Census]) -> Option<Hits<N>> {
    let mut hits = Hits::new();
    match (&rules.pays.reading, &rules.line_table) {
        _ if rules.cascade.is_some() || rules.stacks.is_some() => return None,
        (Reading::Lines(lines, _), Some(table)) => {
            let mut endings = vec![N::zero(); table.endings.len()];
            if reels.iter().all(|reel| reel.is_even()) {
                // One line speaks for all.
                count_line(table, reels, &lines[0], N::of(lines.len() as u64), &mut endings);
            } else {
                lines.iter().for_each(|it| count_line(table, reels, it, N::one(), &mut endings));
            }
            for (wins, spins) in table.endings.iter().zip(endings) {
                let wins = wins.iter().flatten();
                wins.for_each(|it| note(&mut hits, it.combination, spins.clone(), it.times));
            }
        }
        (Reading::Ways(direction), _) => {
            let backward: Vec<_> = reels.iter().rev().copied().collect();
            for run in 0..rules.pays.runs.len() {
                count_ways(rules, run, reels, reels.len(), &mut hits);
                let longest = if *direction == Direction::Both { reels.len() - 1 } else { 0 };
                count_ways(rules, run, &backward, longest, &mut hits);
            }
        }
        _ => return None,
    }
    Some(hits)
}

pub(super) fn note<N: Number>(hits: &mut Hits<N>, combination: Combination, count: N, times: u64) {
    if !count.is_zero() {
        let (hits, paid) = hits.entry(combination).or_insert((N::zero(), N::zero()));
        *paid += count.times(times);
        *hits += count;
    }
}

fn count_line<N: Number>(
    table: &LineTable,
    reels: &[&Census],
    line: &[usize],
    copies: N,
    endings: &mut [N],
) {
    let mut open = vec![N::zero(); table.states()];
    open[table.start() as usize] = copies;
    for (index, (reel, &row)) in reels.iter().zip(line).enumerate() {
        let later: N = spins(&reels[index + 1..]);
        let before = std::mem::replace(&mut open, vec![N::zero(); table.states()]);
        for (state, count) in (0..).zip(before).filter(|(_, it)| !it.is_zero()) {
            let settled = count.clone() * later.clone();
            for (face, &weight) in (0..).zip(&reel.faces[row]) {
                let next = table.step(state, face) as usize;
                match endings.get_mut(next) {
                    Some(ending) => *ending += settled.times(weight),
                    None => open[next] += count.times(weight),
                }
            }
        }
    }
}

/// Ways through independent reels multiply, and so do their sums.
fn count_ways<N: Number>(
    rules: &Rules,
    run: usize,
    reels: &[&Census],
    longest: usize,
    hits: &mut Hits<N>,
) {
    let mut kinds = vec![(Run::NONE, N::one())];
    for (reel, length) in reels.iter().zip(1..=longest) {
        let faces =
            (0..rules.pays.faces.len()).filter(|face| rules.pays.runs[run].faces >> face & 1 == 1);
        let faces = faces.map(|face| (face as Face, reel.faces.iter().map(|row| row[face]).sum()));
        kinds = rules.pays.ways_through(run, &kinds, faces, N::times);
        if rules.pays.runs[run].prize(length).is_none() {
            continue;
        }
        let ends = reels.get(length).map_or(N::one(), |next| {
            let lacking = next.columns.iter().filter(|(column, _)| column.runs >> run & 1 == 0);
            spins::<N>(&reels[length + 1..]).times(lacking.map(|it| it.1).sum())
        });
        for (kind, ways) in kinds.iter().filter(|(kind, _)| kind.has_itself) {
            note(
                hits,
                Combination::Run { run, length },
                ways.clone() * ends.clone(),
                kind.multiplier,
            );
        }
    }
}

pub(super) fn spins<N: Number>(reels: &[&Census]) -> N {
    reels.iter().fold(N::one(), |product, reel| product.times(reel.total))
}
