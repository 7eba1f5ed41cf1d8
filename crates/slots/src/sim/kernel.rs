//! A spin as one look-up per reel.
//!
//! Each reel has a table from what is open, and the column that shows, to the pay that is
//! settled and what stays open. If such tables would outgrow the cache, the lines are split into
//! parts with tables of their own. Spins go through in batches, a reel at a time, so that no
//! look-up waits for another and no branch depends on chance. Nothing here depends on the CPU.

use indexmap::IndexSet;
use oddsroom_core::Dice;
use rustc_hash::FxBuildHasher;

use super::drum::{Drum, Drums, Pick};
use crate::Machine;
use crate::pays::{Pays, Phase};
use crate::track::{LineTrack, Track, WaysTrack};

/// The spins in a batch.
pub(super) const BATCH: usize = 256;
/// The most entries in one reel's table, unless it is for a single line.
const MAX_TABLE: usize = 1 << 18;
/// The most entries in all the tables. Past it, spins are paid by the plain rules.
const MAX_ENTRIES: usize = 1 << 23;

pub(crate) struct Kernel<'a> {
    pays: &'a Pays,
    drums: Drums,
    parts: Option<Vec<Part>>,
}

/// For some of the lines, a table for each reel.
type Part = Vec<Vec<Entry>>;

#[derive(Clone, Copy)]
struct Entry {
    /// Where the row for what stays open starts in the next reel's table.
    row: u32,
    pay: u32,
}

/// Some spins: what each shows, what it pays on lines or ways, and its scatters.
pub(super) struct Batch {
    picks: Vec<[Pick; BATCH]>,
    pays: [u64; BATCH],
    scatters: [u8; BATCH],
}

impl<'a> Kernel<'a> {
    pub(crate) fn new(machine: &'a Machine, phase: Phase) -> Self {
        Self::limited(machine, phase, MAX_TABLE, MAX_ENTRIES)
    }

    fn limited(machine: &'a Machine, phase: Phase, table: usize, all: usize) -> Self {
        let (pays, drums) = (&machine.pays, Drums::new(&machine.pays, machine.reels(phase)));
        let parts = if pays.has_ways() {
            split(&WaysTrack::new(pays), &drums.drums, table, all)
        } else {
            split(&LineTrack::new(machine), &drums.drums, table, all)
        };
        Self { pays, drums, parts }
    }

    /// Endless random spins, each as its pay on lines or ways and its scatters.
    pub(crate) fn spins(&self, mut dice: Dice) -> impl Iterator<Item = (u64, u8)> {
        let (mut batch, mut next) = (self.batch(), BATCH);
        std::iter::repeat_with(move || {
            if next >= BATCH {
                self.play(&mut dice, &mut batch);
                next = 0;
            }
            next += 1;
            (batch.pays[next - 1], batch.scatters[next - 1])
        })
    }

    pub(super) fn batch(&self) -> Batch {
        let picks = vec![[Pick::default(); BATCH]; self.pays.reels];
        Batch { picks, pays: [0; BATCH], scatters: [0; BATCH] }
    }

    /// Fills a batch with new random spins.
    #[inline(never)]
    pub(super) fn play(&self, dice: &mut Dice, batch: &mut Batch) {
        self.drums.turn(dice, &mut batch.picks);
        (batch.pays, batch.scatters) = ([0; BATCH], [0; BATCH]);
        for picks in &batch.picks {
            batch
                .scatters
                .iter_mut()
                .zip(picks)
                .for_each(|(sum, pick)| *sum += pick.scatters as u8);
        }
        let Some(parts) = &self.parts else {
            return (0..BATCH).for_each(|spin| batch.pays[spin] = self.plain_pay(batch, spin));
        };
        for part in parts {
            let mut rows = [0; BATCH];
            for (table, picks) in part.iter().zip(&batch.picks) {
                look_up(table, picks, &mut rows, &mut batch.pays);
            }
        }
    }

    fn plain_pay(&self, batch: &Batch, spin: usize) -> u64 {
        let reels = self.drums.drums.iter().zip(&batch.picks);
        let window: Vec<_> =
            reels.map(|(drum, it)| drum.columns[usize::from(it[spin].column)]).collect();
        let all: u64 = self.pays.hits(&window).map(|hit| hit.pay).sum();
        all - self.pays.scatter_pay(self.pays.scatters(&window))
    }
}

impl Batch {
    pub(super) fn spins(&self) -> impl Iterator<Item = (u64, u8)> {
        self.pays.iter().copied().zip(self.scatters.iter().copied())
    }
}

#[inline]
fn look_up(
    table: &[Entry],
    picks: &[Pick; BATCH],
    rows: &mut [u32; BATCH],
    pays: &mut [u64; BATCH],
) {
    for ((pick, row), pay) in picks.iter().zip(rows).zip(pays) {
        let entry = table[*row as usize + usize::from(pick.column)];
        *row = entry.row;
        *pay += u64::from(entry.pay);
    }
}

/// Tables for everything on a track, in parts as large as fit.
fn split<T: Track>(track: &T, drums: &[Drum], table: usize, mut room: usize) -> Option<Vec<Part>> {
    let start = track.start();
    let (mut rest, mut size, mut parts) = (&start[..], start.len(), Vec::new());
    while !rest.is_empty() {
        size = size.min(rest.len());
        match tabulate(track, &rest[..size], drums, if size == 1 { room } else { table }) {
            Some(part) => {
                room = room.checked_sub(part.iter().map(Vec::len).sum())?;
                parts.push(part);
                rest = &rest[size..];
            }
            None if size == 1 => return None,
            None => size = size * 2 / 3,
        }
    }
    Some(parts)
}

/// The tables for some lines, unless one would be too large or a pay too high for an entry.
fn tabulate<T: Track>(track: &T, start: &[T::Open], drums: &[Drum], limit: usize) -> Option<Part> {
    let mut states = IndexSet::<Box<[T::Open]>, FxBuildHasher>::from_iter([start.into()]);
    let (mut part, mut still_open) = (Part::new(), Vec::new());
    for (reel, drum) in drums.iter().enumerate() {
        let width = drums.get(reel + 1).map_or(0, |next| next.columns.len());
        let mut table = Vec::with_capacity(states.len() * drum.columns.len());
        for open in std::mem::take(&mut states) {
            for column in &drum.columns {
                let pay = track.advance(reel, &open, column, &mut still_open).try_into().ok()?;
                let known = states.get_index_of(&still_open[..]);
                let state = known.unwrap_or_else(|| states.insert_full(still_open[..].into()).0);
                if (state + 1) * width > limit {
                    return None;
                }
                table.push(Entry { row: (state * width) as u32, pay });
            }
        }
        part.push(table);
    }
    Some(part)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{config, machines};

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn the_tables_pay_what_the_rules_do(machine in machines(), limit in 0..200usize, seed: u64) {
            let kernel = Kernel::limited(&machine, Phase::Paid, limit, 10 * limit);
            let mut batch = kernel.batch();
            kernel.play(&mut Dice::new(seed), &mut batch);
            for (spin, (pay, scatters)) in batch.spins().enumerate() {
                let reels = kernel.drums.drums.iter().zip(&batch.picks);
                let window: Vec<_> = reels.map(|(drum, it)| drum.columns[it[spin].column as usize]).collect();
                let due: u64 = machine.pays.hits(&window).map(|hit| hit.pay).sum();
                prop_assert_eq!(usize::from(scatters), machine.pays.scatters(&window));
                prop_assert_eq!(pay + machine.pays.scatter_pay(scatters.into()), due);
            }
        }
    }
}
