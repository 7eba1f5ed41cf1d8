//! Lines on strips too long for tables.
//!
//! Most lines have lost by the third reel. Each column has, for each symbol, a bit for every line
//! on which it could carry that symbol's run, so a few ANDs leave the lines that may pay. Only
//! those are then read in full.

use super::sampler::{BATCH, Pick, ReelSampler};
use crate::reel::Faces;
use crate::rules::{Direction, Reading, Rules};
use crate::track::LineTrack;

/// The reels that are screened.
const SCREENED: usize = 3;
/// The masks of a column. Runs beyond so many share them, which lets through more lines, never fewer.
const LANES: usize = 12;
/// The lines in a mask.
const BLOCK: usize = u32::BITS as usize;

type Masks = [u32; LANES];

pub(super) struct Screen<'a> {
    track: LineTrack<'a>,
    blocks: Vec<Block>,
}

/// Some of the lines.
struct Block {
    /// For each screened reel, the masks of each column.
    masks: [Vec<Masks>; SCREENED],
    /// For each reel, the row of each line.
    rows: Vec<[u8; BLOCK]>,
}

impl<'a> Screen<'a> {
    pub(super) fn new(rules: &Rules, track: LineTrack<'a>, reels: &[ReelSampler]) -> Self {
        let pays = &rules.pays;
        let is_screened =
            pays.patterns.is_empty() && matches!(pays.reading, Reading::Lines(_, Direction::Left));
        let block = |lines: &[Vec<usize>]| {
            let masks = |reel: usize, faces: &Faces| {
                let mut masks = Masks::default();
                for (line, rows) in lines.iter().enumerate() {
                    masks[0] |= u32::from(!is_screened) << line;
                    for (number, run) in pays.runs.iter().enumerate() {
                        let goes_on = reel >= run.fewest || run.faces >> faces[rows[reel]] & 1 == 1;
                        masks[number % LANES] |= u32::from(goes_on) << line;
                    }
                }
                masks
            };
            let rows = |reel: usize| {
                std::array::from_fn(|it| lines.get(it).map_or(0, |it| it[reel] as u8))
            };
            Block {
                masks: screened(reels.len())
                    .map(|it| reels[it].columns.iter().map(|faces| masks(it, faces)).collect()),
                rows: (0..reels.len()).map(rows).collect(),
            }
        };
        Self { track, blocks: pays.reading.lines().chunks(BLOCK).map(block).collect() }
    }

    /// Tells `win` of every line that may pay in the first `live` spins: the spin, the line, its
    /// ending and its pay.
    #[inline(never)]
    pub(super) fn read(
        &self,
        reels: &[ReelSampler],
        picks: &[[Pick; BATCH]],
        live: usize,
        mut win: impl FnMut(usize, usize, usize, u64),
    ) {
        let (table, [first, second, third]) =
            (self.track.table, screened(reels.len()).map(|it| &picks[it]));
        let line = |open: u32| open.trailing_zeros() as usize % BLOCK;
        for (block, Block { masks, rows }) in self.blocks.iter().enumerate() {
            // The spins that have lines left to read, each with those lines.
            let (mut spins, mut lines, mut count) = ([0u8; BATCH], [0u32; BATCH], 0);
            for spin in 0..live.min(BATCH) {
                let of = |reel: usize, picks: &[Pick; BATCH]| {
                    &masks[reel][usize::from(picks[spin].column)]
                };
                let (a, b, c) = (of(0, first), of(1, second), of(2, third));
                let open = (0..LANES).fold(0, |open, lane| open | a[lane] & b[lane] & c[lane]);
                (spins[count % BATCH], lines[count % BATCH]) = (spin as u8, open);
                count += usize::from(open != 0);
            }
            // Each pass reads one line of each of them.
            while count > 0 {
                let mut states = [table.start(); BATCH];
                for ((reel, picks), rows) in reels.iter().zip(picks).zip(rows) {
                    for ((state, &spin), &open) in
                        states.iter_mut().zip(&spins[..count]).zip(&lines)
                    {
                        let faces = &reel.columns[usize::from(picks[usize::from(spin)].column)];
                        *state = table.step(*state, faces[usize::from(rows[line(open)])]);
                    }
                }
                for place in 0..std::mem::take(&mut count) {
                    let (spin, open) = (spins[place], lines[place] & (lines[place] - 1));
                    let (line, ending) =
                        (block * BLOCK + line(lines[place]), states[place] as usize);
                    win(spin.into(), line, ending, self.track.pays[ending]);
                    (spins[count % BATCH], lines[count % BATCH]) = (spin, open);
                    count += usize::from(open != 0);
                }
            }
        }
    }
}

/// On a machine with fewer reels, the last stands for the rest.
fn screened(reels: usize) -> [usize; SCREENED] {
    std::array::from_fn(|reel| reel.min(reels - 1))
}
