//! A spin as one look-up per reel.
//!
//! Each reel has a table from what is open, and the column that shows, to the pay that is
//! settled and what stays open. Where such a table would be too large, the few lines that are
//! still open are followed one by one. Nothing here depends on the processor.

use indexmap::IndexSet;
use oddsroom_core::Dice;
use rustc_hash::FxBuildHasher;

use crate::Machine;
use crate::pays::{Pays, Phase};
use crate::reel::{self, Column, MAX_REELS, Reel};
use crate::track::{LineTrack, Step, Track, WaysTrack};

/// The most entries in one reel's table.
const MAX_ENTRIES: usize = 1 << 21;
/// The most lines that are stepped to fill it.
const MAX_STEPS: usize = 1 << 25;
/// The most open lines that are kept for the next reel.
const MAX_OPEN: usize = 1 << 22;
/// The largest weight of a reel for which every ticket is listed.
const MAX_TICKETS: u64 = 1 << 16;

/// Gives the rest of the pay, from a state and the column of each reel that has no table.
type Finish<'a> = Box<dyn Fn(usize, &[u16]) -> u64 + Sync + 'a>;

pub(crate) struct Kernel<'a> {
    tabled: Vec<(Drum, Vec<Entry>)>,
    others: Vec<Drum>,
    finish: Finish<'a>,
    /// The cycle and Lemire's threshold for it, if one random word can turn every reel.
    one_word: Option<(u64, u64)>,
}

/// Turns a ticket, below a reel's weight, into one of its different columns.
struct Drum {
    weight: u64,
    width: usize,
    /// A column for each ticket, or, if `bounds` is not empty, for each bound.
    picks: Vec<Pick>,
    bounds: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Pick {
    column: u16,
    scatters: u16,
}

#[derive(Clone, Copy)]
struct Entry {
    state: u32,
    pay: u32,
}

type States<Open> = IndexSet<Box<[Open]>, FxBuildHasher>;

impl<'a> Kernel<'a> {
    pub(crate) fn new(machine: &'a Machine, phase: Phase) -> Self {
        Self::limited(machine, phase, MAX_ENTRIES)
    }

    fn limited(machine: &'a Machine, phase: Phase, entries: usize) -> Self {
        let (pays, reels) = (&machine.pays, machine.reels(phase));
        if pays.has_ways() {
            Self::following(WaysTrack::new(pays), pays, reels, entries)
        } else {
            Self::following(LineTrack::new(machine), pays, reels, entries)
        }
    }

    fn following<T: Track + 'a>(track: T, pays: &Pays, reels: &[Reel], entries: usize) -> Self {
        let columns: Vec<_> = reels.iter().map(|reel| reel.columns(pays.rows)).collect();
        let mut states = States::from_iter([track.start().into()]);
        let mut tabled = Vec::new();
        for (reel, columns) in columns.iter().enumerate() {
            let Some((table, next)) = tabulate(&track, reel, &states, columns, entries) else {
                break;
            };
            tabled.push((Drum::new(pays, columns), table));
            states = next;
        }
        let first = tabled.len();
        let others = columns[first..].iter().map(|columns| Drum::new(pays, columns)).collect();
        let states: Vec<_> = states.into_iter().collect();
        let finish = Box::new(move |state: usize, shown: &[u16]| {
            let follow = |&open: &T::Open| {
                let mut reels = shown.iter().zip(first..);
                let end = reels.try_fold(open, |open, (&column, reel)| {
                    match track.step(reel, open, &columns[reel][usize::from(column)].0) {
                        Step::Open(open) => Ok(open),
                        Step::Paid(pay) => Err(pay),
                    }
                });
                end.err().unwrap_or(0)
            };
            states[state].iter().map(follow).sum()
        });
        let cycle = u64::try_from(reel::cycle(reels)).ok().filter(|&cycle| cycle < 1 << 60);
        let one_word = cycle.map(|cycle| (cycle, cycle.wrapping_neg() % cycle));
        Self { tabled, others, finish, one_word }
    }

    /// The pay on the lines or ways of a random spin, and its scatters.
    #[inline(always)]
    pub(crate) fn spin(&self, dice: &mut Dice) -> (u64, usize) {
        let Some((cycle, threshold)) = self.one_word else {
            return self.read(|weight| dice.below_u64(weight));
        };
        // An even draw from the whole cycle, whose digits are the reels' tickets.
        let mut word = dice.word();
        while word.wrapping_mul(cycle) < threshold {
            word = dice.word();
        }
        self.read(|weight| {
            let product = u128::from(word) * u128::from(weight);
            word = product as u64;
            (product >> 64) as u64
        })
    }

    #[inline(always)]
    fn read(&self, mut ticket: impl FnMut(u64) -> u64) -> (u64, usize) {
        let (mut state, mut pay, mut scatters) = (0, 0, 0);
        for (drum, table) in &self.tabled {
            let pick = drum.pick(ticket(drum.weight));
            let entry = table[state * drum.width + usize::from(pick.column)];
            state = entry.state as usize;
            pay += u64::from(entry.pay);
            scatters += usize::from(pick.scatters);
        }
        if !self.others.is_empty() {
            let mut shown = [0; MAX_REELS];
            for (drum, column) in self.others.iter().zip(&mut shown) {
                let pick = drum.pick(ticket(drum.weight));
                *column = pick.column;
                scatters += usize::from(pick.scatters);
            }
            pay += (self.finish)(state, &shown[..self.others.len()]);
        }
        (pay, scatters)
    }
}

/// A reel's table and the states that it leads to, unless either would be too large.
fn tabulate<T: Track>(
    track: &T,
    reel: usize,
    states: &States<T::Open>,
    columns: &[(Column, u64)],
    entries: usize,
) -> Option<(Vec<Entry>, States<T::Open>)> {
    let open: usize = states.iter().map(|open| open.len()).sum();
    if states.len() > entries / columns.len() || open > MAX_STEPS / columns.len() {
        return None;
    }
    let mut table = Vec::with_capacity(states.len() * columns.len());
    let (mut next, mut still_open, mut room) = (States::default(), Vec::new(), MAX_OPEN);
    for open in states {
        for (column, _) in columns {
            let pay = track.advance(reel, open, column, &mut still_open).try_into().ok()?;
            let state = next.get_index_of(&still_open[..]).or_else(|| {
                room = room.checked_sub(still_open.len())?;
                Some(next.insert_full(still_open[..].into()).0)
            })?;
            table.push(Entry { state: state as u32, pay });
        }
    }
    Some((table, next))
}

impl Drum {
    fn new(pays: &Pays, columns: &[(Column, u64)]) -> Self {
        let weight = columns.iter().map(|(_, weight)| weight).sum();
        let mut drum = Self { weight, width: columns.len(), picks: Vec::new(), bounds: Vec::new() };
        for (&(shown, share), column) in columns.iter().zip(0..) {
            let pick = Pick { column, scatters: pays.scatters(&[shown]) as u16 };
            if weight <= MAX_TICKETS {
                drum.picks.extend(std::iter::repeat_n(pick, share as usize));
            } else {
                drum.picks.push(pick);
                drum.bounds.push(drum.bounds.last().unwrap_or(&0) + share);
            }
        }
        drum
    }

    #[inline(always)]
    fn pick(&self, ticket: u64) -> Pick {
        match &self.bounds[..] {
            [] => self.picks[ticket as usize],
            bounds => self.picks[bounds.partition_point(|&bound| bound <= ticket)],
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{config, machines};

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn the_tables_pay_what_the_rules_do(machine in machines(), entries in 0..400usize, seed: u64) {
            let (pays, reels) = (&machine.pays, machine.reels(Phase::Paid));
            let kernel = Kernel::limited(&machine, Phase::Paid, entries);
            let mut dice = Dice::new(seed);
            for _ in 0..100 {
                let tickets: Vec<_> = reels.iter().map(|it| dice.below_u64(it.total_weight())).collect();
                let window: Vec<_> = reels.iter().zip(&tickets).map(|(reel, &ticket)| {
                    let columns = reel.columns(pays.rows).into_iter();
                    let mut by_ticket = columns.flat_map(|(it, n)| std::iter::repeat_n(it, n as usize));
                    by_ticket.nth(ticket as usize).unwrap()
                }).collect();
                let mut tickets = tickets.into_iter();
                let (pay, scatters) = kernel.read(|_| tickets.next().unwrap());
                prop_assert_eq!(scatters, pays.scatters(&window));
                prop_assert_eq!(pay + pays.scatter_pay(scatters), pays.hits(&window).map(|it| it.pay).sum::<u64>());
            }
        }
    }

    #[test]
    fn a_heavy_reel_gives_each_column_its_own_tickets() {
        let columns = [([0; 12], 70_000), ([1; 12], 1), ([2; 12], 5)];
        let drum = Drum::new(&Machine::default().pays, &columns);
        let picked = [0, 69_999, 70_000, 70_001, 70_005].map(|ticket| drum.pick(ticket).column);
        assert_eq!(picked, [0, 0, 1, 2, 2]);
    }
}
