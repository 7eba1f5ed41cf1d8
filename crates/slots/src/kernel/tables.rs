//! A spin as one look-up per reel.
//!
//! Each reel has a table from what is open, and the column that shows, to the pay that is
//! settled and what stays open. If such tables would outgrow the cache, the lines are split into
//! parts with tables of their own.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::sampler::{BATCH, Pick, ReelSampler};
use crate::track::Track;

/// The most entries in all the tables.
const MAX_ENTRIES: usize = 1 << 23;

pub(super) struct Tables(Vec<Part>);

/// For some of the lines, a table for each reel.
type Part = Vec<Vec<Entry>>;

#[derive(Clone, Copy)]
struct Entry {
    /// Where the row for what stays open starts in the next reel's table.
    row: u32,
    pay: u32,
}

impl Tables {
    /// Tables for everything on a track, in parts as large as fit so many entries to a reel,
    /// unless that takes more than so many parts.
    pub(super) fn new<T: Track>(
        track: &T,
        reels: &[ReelSampler],
        entries: usize,
        most: usize,
    ) -> Option<Self> {
        let (start, mut room) = (track.start(), MAX_ENTRIES);
        let (mut rest, mut size, mut parts) = (&start[..], start.len(), Vec::new());
        while !rest.is_empty() {
            size = size.min(rest.len());
            (parts.len() + rest.len().div_ceil(size) <= most).then_some(())?;
            match tabulate(track, &rest[..size], reels, if size == 1 { room } else { entries }) {
                Some(part) => {
                    room = room.checked_sub(part.iter().map(Vec::len).sum())?;
                    parts.push(part);
                    rest = &rest[size..];
                }
                None if size == 1 => return None,
                None => size = size * 2 / 3,
            }
        }
        Some(Self(parts))
    }

    /// Adds what the runs of a batch pay.
    #[inline]
    pub(super) fn pay(&self, picks: &[[Pick; BATCH]], pays: &mut [u64; BATCH]) {
        for part in &self.0 {
            let mut rows = [0; BATCH];
            part.iter()
                .zip(picks)
                .for_each(|(table, picks)| look_up(table, picks, &mut rows, pays));
        }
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

/// The tables for some lines, unless one would be too large or a pay too high for an entry.
fn tabulate<T: Track>(
    track: &T,
    start: &[T::Open],
    reels: &[ReelSampler],
    limit: usize,
) -> Option<Part> {
    let mut states = IndexSet::<Box<[T::Open]>, FxBuildHasher>::from_iter([start.into()]);
    let (mut part, mut still_open) = (Part::new(), Vec::new());
    for (reel, sampler) in reels.iter().enumerate() {
        let width = reels.get(reel + 1).map_or(0, |next| next.columns.len());
        let mut table = Vec::with_capacity(states.len() * sampler.columns.len());
        for open in std::mem::take(&mut states) {
            for column in &sampler.columns {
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
