//! Cascades on lines.
//!
//! Every column that falls can make is listed, with the one that follows when any of its rows
//! leave. A batch is read window by window, each time without the spins that have ended.

use indexmap::IndexSet;
use oddsroom_core::Dice;
use rustc_hash::FxBuildHasher;

use super::extras::Extras;
use super::sampler::{BATCH, Pick, Sampler};
use super::screen::Screen;
use super::spins::draws_nothing;
use crate::machine::Machine;
use crate::round::MAX_SPIN_PAY;
use crate::rules::{Cascade, Cells, Column, MAX_WINDOWS, Rules};
use crate::track::LineTrack;

/// The most entries in one reel's table of falls.
const MAX_FALLS: usize = 1 << 18;

/// One kind of spin, ready to be played fast. A set of cells is a word, reel after reel.
pub(crate) struct Cascades<'a> {
    cascade: &'a Cascade,
    rows: usize,
    sampler: Sampler,
    screen: Screen<'a>,
    extras: Extras,
    /// For each line and ending, the cells that win.
    cells: Vec<Vec<u64>>,
    falls: Vec<Falls>,
}

/// For each column of a reel: the rows of its scatters, and what follows each set of rows.
#[derive(Default)]
struct Falls {
    scatters: Vec<u16>,
    next: Vec<Pick>,
}

impl<'a> Cascades<'a> {
    /// For paid spins and for free ones, if they can play this machine.
    pub(crate) fn both(machine: &'a Machine) -> Option<[Self; 2]> {
        let [paid, free] = draws_nothing(machine).then_some(&machine.rules)?;
        Some([Self::new(paid)?, Self::new(free)?])
    }

    fn new(rules: &'a Rules) -> Option<Self> {
        let (pays, cascade) = (&rules.pays, rules.cascade.as_ref()?);
        let is_settled = rules.settled.iter().all(|columns| !columns.is_empty());
        let fits = pays.reels * pays.rows <= u64::BITS as usize;
        let track = LineTrack::of_one_window(rules).filter(|_| is_settled && fits)?;
        let word = |cells: Cells| cells.iter().map(|(reel, row)| 1 << (reel * pays.rows + row));
        let cells = (0..pays.reading.lines().len()).map(|line| {
            let endings = track.table.endings.iter().map(|wins| wins.iter().flatten());
            let won = |win| word(pays.line_hit(line, win, &[]).cells);
            endings.map(|wins| wins.flat_map(won).fold(0, |all, it: u64| all | it)).collect()
        });
        let cells = cells.collect();
        let reels = (0..pays.reels).map(|reel| Falls::new(rules, reel));
        let (falls, columns): (_, Vec<_>) = reels.collect::<Option<_>>()?;
        let sampler = Sampler::of(columns)?;
        let (screen, extras) = (Screen::new(rules, track, &sampler.reels), Extras::new(rules));
        Some(Self { cascade, rows: pays.rows, sampler, screen, extras, cells, falls })
    }

    /// Endless random spins, each as its pay and the free spins that it awards.
    pub(crate) fn spins(&self, mut dice: Dice) -> impl Iterator<Item = (u64, u64)> {
        let mut picks = vec![[Pick::default(); BATCH]; self.falls.len()];
        let batches = std::iter::repeat_with(move || {
            self.sampler.turn(&mut dice, &mut picks);
            self.play(&mut picks)
        });
        batches.flatten()
    }

    #[inline(never)]
    fn play(&self, picks: &mut [[Pick; BATCH]]) -> [(u64, u64); BATCH] {
        let (mut ends, rows, is_each) = ([(0u64, 0); BATCH], self.rows, self.cascade.scatters_each);
        // The spin in each place, and the places that are in use.
        let (mut spins, mut live): ([u8; BATCH], _) = (std::array::from_fn(|it| it as u8), BATCH);
        for number in 0..MAX_WINDOWS {
            let mut wins = [(0u64, 0u64); BATCH];
            self.screen.read(&self.sampler.reels, picks, live, |place, line, ending, pay| {
                wins[place] = (wins[place].0 + pay, wins[place].1 | self.cells[line][ending]);
            });
            let (ladder, is_last) = (self.cascade.multiplier(number), number + 1 == MAX_WINDOWS);
            // The places that go on, each with the cells that won and whether its scatters leave.
            let mut next = [(0u8, 0u64, false); BATCH];
            for place in 0..std::mem::take(&mut live) {
                let ((runs, won), end) = (wins[place], &mut ends[usize::from(spins[place])]);
                let scatters: u16 = picks.iter().map(|it| it[place].scatters).sum();
                let scatters = scatters as u8 * u8::from(is_each | is_last | (won == 0));
                let (pay, awarded) = self.extras.scattered[usize::from(scatters)];
                let leave = is_each & ((pay, awarded) != (0, 0));
                let pay = runs.saturating_mul(ladder).saturating_add(pay);
                *end = (end.0.saturating_add(pay), end.1 + awarded);
                (next[live % BATCH], spins[live % BATCH]) =
                    ((place as u8, won, leave), spins[place]);
                live += usize::from(leave | (won != 0));
            }
            if live == 0 {
                break;
            }
            for (reel, (picks, falls)) in picks.iter_mut().zip(&self.falls).enumerate() {
                for (to, &(from, won, leave)) in next[..live].iter().enumerate() {
                    let column = usize::from(picks[usize::from(from)].column);
                    let won = (won >> (reel * rows)) as usize & ((1 << rows) - 1);
                    let scattered = usize::from(falls.scatters[column] * u16::from(leave));
                    picks[to] = falls.next[column << rows | won | scattered];
                }
            }
        }
        for (pay, _) in &mut ends {
            *pay = pay.saturating_mul(self.extras.multiplier).min(MAX_SPIN_PAY);
        }
        ends
    }
}

impl Falls {
    /// With the columns: first one for each stop, then those of no weight that only falls make.
    fn new(rules: &Rules, number: usize) -> Option<(Self, Vec<(Column, u64)>)> {
        let (reel, pays, mut falls) = (&rules.reels[number], &rules.pays, Self::default());
        let landed = rules.settled[number].iter().map(|column| column.landed);
        let mut found: IndexSet<_, FxBuildHasher> = landed.zip(0..).collect();
        let mut columns = Vec::new();
        while let Some(&(faces, top)) = found.get_index(columns.len()) {
            let column = rules.column(faces);
            columns.push((column, reel.weights.get(columns.len()).copied().unwrap_or(0)));
            let scatters = rules.scatters.iter().map(|it| it.symbol).collect();
            falls.scatters.push(pays.cells_with(scatters, &[column]).0[0]);
            for rows in 0..1 << pays.rows {
                let (mut faces, mut top, height) = (faces, top, rules.height(&faces));
                Cascade::fall(reel, &mut top, &mut faces[..height], rows);
                falls
                    .next
                    .push(Pick::new(found.insert_full((faces, top)).0, &rules.column(faces))?);
            }
            (found.len() << pays.rows <= MAX_FALLS).then_some(())?;
        }
        Some((falls, columns))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::draw::{Source, Weights};
    use crate::round::Round;
    use crate::testing::{config, machines_where};

    struct Stops<I>(I);

    impl<I: Iterator<Item = usize>> Source for Stops<I> {
        fn choose(&mut self, _: &Weights) -> usize {
            self.0.next().unwrap()
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, ..config() })]

        #[test]
        fn a_batch_cascades_as_the_game_does(machine in machines_where(|it| Cascades::both(it).is_some()), seed: u64) {
            let [kernel, _] = Cascades::both(&machine).unwrap();
            let mut picks = vec![[Pick::default(); BATCH]; kernel.falls.len()];
            kernel.sampler.turn(&mut Dice::new(seed), &mut picks);
            for (spin, end) in kernel.play(&mut picks.clone()).into_iter().enumerate() {
                let mut stops = Stops(picks.iter().map(|it| it[spin].column.into()));
                prop_assert_eq!(end, Round::uncapped(&machine).spin(&mut stops, &mut ()));
            }
        }
    }
}
