//! Counts every spin of a cycle by its pay, without visiting them one by one.
//!
//! Spins that leave the same lines open after some reels are carried on together, and the stops
//! of the next reel that those lines cannot tell apart are taken as one. The last two reels are
//! finished at once for each such set, so the widest stages are never stored.

use std::rc::Rc;

use oddsroom_core::{Stopped, Watch};
use rustc_hash::FxHashMap;

use crate::Machine;
use crate::pays::Pays;
use crate::reel::{Column, Face, MAX_ROWS, Reel};
use crate::track::{FirstWin, LineTrack, Track, WaysTrack};

/// The most steps in a sweep: about a minute's work.
const MAX_STEPS: u64 = 12_000_000_000;
/// The most memory for the spins that are carried from one reel to the next.
const MAX_BYTES: usize = 350 << 20;
/// The most different pays of a spin.
const MAX_PAYS: usize = 2_000_000;
/// The most groups of stops that are remembered.
const MAX_GROUPS: usize = 4_000_000;
/// How many sets of open lines are finished to tell what finishing them all will take.
const PROBES: usize = 500;
/// The steps that a look-up in a hash table counts for.
const LOOK_UP: u64 = 6;

/// So many spins with this pay on their lines or ways, and this many scatters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) pay: u64,
    pub(crate) scatters: usize,
    pub(crate) spins: u128,
}

/// Why a sweep gave no answer.
#[derive(Debug)]
pub(crate) enum Halt {
    TooLarge,
    Stopped(Stopped),
}

/// Every spin of these reels.
pub(crate) fn counts(machine: &Machine, reels: &[Reel], watch: Watch) -> Result<Vec<Count>, Halt> {
    let pays = &machine.pays;
    if pays.has_ways() {
        Sweep::new(WaysTrack::new(pays), pays, reels, MAX_STEPS).run(watch)
    } else {
        Sweep::new(LineTrack::new(machine), pays, reels, MAX_STEPS).run(watch)
    }
}

/// The chance of any pay or trigger, if `limit` steps can tell it, and the steps that were taken.
pub(crate) fn hit_frequency(machine: &Machine, reels: &[Reel], limit: u64) -> (Option<f64>, u64) {
    fn run<T: Track>(mut sweep: Sweep<T>) -> (Option<Vec<Count>>, u64) {
        (sweep.run(oddsroom_core::UNWATCHED).ok(), sweep.steps)
    }
    let pays = &machine.pays;
    let (counts, steps) = if pays.has_ways() {
        run(Sweep::new(FirstWin(WaysTrack::new(pays)), pays, reels, limit))
    } else {
        run(Sweep::new(FirstWin(LineTrack::new(machine)), pays, reels, limit))
    };
    (counts.map(|counts| super::spread::Spread::paid(pays, &counts).hit_chance()), steps)
}

/// Stops of a reel that are alike to the open lines, with one of their columns.
#[derive(Clone, Copy)]
struct Group {
    column: Column,
    scatters: u8,
    weight: u32,
}

/// The spins so far, by what they leave open.
type Stage<Open> = FxHashMap<Box<[Open]>, Vec<Count>>;

/// A reel's groups, by the faces watched in each row.
type Groupings = FxHashMap<Box<[u64]>, Rc<[Group]>>;

struct Sweep<T> {
    track: T,
    rows: usize,
    most_scatters: usize,
    /// Each reel's different columns.
    reels: Vec<Vec<Group>>,

    groups: Vec<Groupings>,
    remembered: usize,
    steps: u64,
    limit: u64,
}

impl<T: Track> Sweep<T> {
    fn new(track: T, pays: &Pays, reels: &[Reel], limit: u64) -> Self {
        let most_scatters = pays.most_scatters();
        let group = |(column, weight): (Column, u64)| {
            let scatters = pays.scatters(&[column]).min(most_scatters) as u8;
            Group { column, scatters, weight: weight as u32 }
        };
        let columns = |reel: &Reel| reel.columns(pays.rows).into_iter().map(group).collect();
        Self {
            track,
            rows: pays.rows,
            most_scatters,
            reels: reels.iter().map(columns).collect(),
            groups: vec![FxHashMap::default(); reels.len()],
            remembered: 0,
            steps: 0,
            limit,
        }
    }

    fn run(&mut self, watch: Watch) -> Result<Vec<Count>, Halt> {
        let nothing_yet = vec![Count { pay: 0, scatters: 0, spins: 1 }];
        let mut stage = Stage::from_iter([(self.track.start().into(), nothing_yet)]);
        let carried = self.reels.len().saturating_sub(2);
        for reel in 0..carried {
            watch(0.0).map_err(Halt::Stopped)?;
            self.check_carrying(reel, &stage)?;
            stage = self.carry(reel, stage)?;
        }
        self.check_finishing(carried, &stage)?;
        self.finish(carried, &stage, watch)
    }

    fn check_carrying(&mut self, reel: usize, stage: &Stage<T::Open>) -> Result<(), Halt> {
        let mut bytes = 0;
        for (open, counts) in stage {
            let groups = self.groups(reel, open).len();
            self.steps += (groups * (open.len() + counts.len())) as u64 + groups as u64 * LOOK_UP;
            bytes += groups * size_of_val(&counts[..]);
            if bytes > MAX_BYTES || self.steps > self.limit / 4 {
                return Err(Halt::TooLarge);
            }
        }
        Ok(())
    }

    fn carry(&mut self, reel: usize, stage: Stage<T::Open>) -> Result<Stage<T::Open>, Halt> {
        let (mut next, mut still_open, mut bytes) = (Stage::default(), Vec::new(), 0);
        for (open, counts) in stage {
            for group in self.groups(reel, &open).iter() {
                let pay = self.track.advance(reel, &open, &group.column, &mut still_open);
                let moved = counts.iter().map(|&count| self.join(count, group.count(pay)));
                if let Some(list) = next.get_mut(&still_open[..]) {
                    Vec::extend(list, moved);
                } else {
                    bytes += size_of_val(&still_open[..]) + 4 * size_of::<Count>();
                    next.insert(still_open[..].into(), moved.collect());
                }
            }
            if bytes > MAX_BYTES {
                return Err(Halt::TooLarge);
            }
        }
        next.values_mut().for_each(merge);
        Ok(next)
    }

    /// Counts the work of finishing from an even sample of the sets of open lines.
    fn check_finishing(&mut self, reel: usize, stage: &Stage<T::Open>) -> Result<(), Halt> {
        let stride = stage.len().div_ceil(PROBES);
        let (before, mut joins) = (self.steps, 0);
        for (open, counts) in stage.iter().step_by(stride).filter(|_| stride > 1) {
            joins += (self.endings(reel, open).len() * counts.len()) as u64;
            if before + (self.steps - before + joins) * stride as u64 > self.limit {
                return Err(Halt::TooLarge);
            }
        }
        Ok(())
    }

    fn finish(
        &mut self,
        reel: usize,
        stage: &Stage<T::Open>,
        watch: Watch,
    ) -> Result<Vec<Count>, Halt> {
        let mut totals = FxHashMap::<_, u128>::default();
        for (done, (open, counts)) in stage.iter().enumerate() {
            if done % 256 == 0 {
                watch(done as f64 / stage.len() as f64).map_err(Halt::Stopped)?;
            }
            for ending in self.endings(reel, open) {
                for &count in counts {
                    let Count { pay, scatters, spins } = self.join(count, ending);
                    *totals.entry((pay, scatters)).or_default() += spins;
                }
                self.steps += counts.len() as u64;
                // The sample can miss a few costly sets, so the true count has a limit too.
                if totals.len() > MAX_PAYS || self.steps > 2 * self.limit {
                    return Err(Halt::TooLarge);
                }
            }
        }
        Ok(totals
            .into_iter()
            .map(|((pay, scatters), spins)| Count { pay, scatters, spins })
            .collect())
    }

    /// What the last reel or two, from `reel` on, can add to a spin with these lines open.
    fn endings(&mut self, reel: usize, open: &[T::Open]) -> Vec<Count> {
        let (mut endings, mut still_open, mut none) = (Vec::new(), Vec::new(), Vec::new());
        for group in self.groups(reel, open).iter() {
            let first = group.count(self.track.advance(reel, open, &group.column, &mut still_open));
            if reel + 1 == self.reels.len() {
                endings.push(first);
                continue;
            }
            let lasts = self.groups(reel + 1, &still_open);
            self.steps += (open.len() + lasts.len() * (still_open.len() + LOOK_UP as usize)) as u64;
            if endings.len() + lasts.len() > endings.capacity() && endings.len() > MAX_PAYS / 8 {
                merge(&mut endings);
            }
            endings.extend(lasts.iter().map(|last| {
                let pay = self.track.advance(reel + 1, &still_open, &last.column, &mut none);
                self.join(first, last.count(pay))
            }));
        }
        merge(&mut endings);
        endings
    }

    fn groups(&mut self, reel: usize, open: &[T::Open]) -> Rc<[Group]> {
        let watched = &mut [0; MAX_ROWS][..self.rows];
        open.iter().for_each(|&open| self.track.watch(reel, open, watched));
        self.steps += open.len() as u64 + LOOK_UP;
        if let Some(groups) = self.groups[reel].get(watched) {
            return Rc::clone(groups);
        }
        if self.remembered > MAX_GROUPS {
            self.groups.iter_mut().for_each(FxHashMap::clear);
            self.remembered = 0;
        }
        let groups = group(&self.reels[reel], watched);
        self.steps += self.reels[reel].len() as u64 * LOOK_UP / 2;
        self.remembered += groups.len() + watched.len();
        self.groups[reel].insert(watched.into(), Rc::clone(&groups));
        groups
    }

    fn join(&self, earlier: Count, later: Count) -> Count {
        Count {
            pay: earlier.pay + later.pay,
            scatters: self.most_scatters.min(earlier.scatters + later.scatters),
            spins: earlier.spins * later.spins,
        }
    }
}

impl Group {
    fn count(&self, pay: u64) -> Count {
        Count { pay, scatters: self.scatters.into(), spins: self.weight.into() }
    }
}

/// Joins the columns that differ only in faces that are not watched.
fn group(columns: &[Group], watched: &[u64]) -> Rc<[Group]> {
    let mut places = FxHashMap::with_capacity_and_hasher(32, Default::default());
    let mut groups = Vec::new();
    for column in columns {
        let key = column.column.iter().zip(watched).fold(
            u128::from(column.scatters),
            |key, (&face, bits)| {
                key << Face::BITS | u128::from(if bits >> face & 1 == 1 { face } else { Face::MAX })
            },
        );
        let place = *places.entry(key).or_insert_with(|| {
            groups.push(Group { weight: 0, ..*column });
            groups.len() - 1
        });
        groups[place].weight += column.weight;
    }
    groups.into()
}

/// Adds up the counts that have the same pay and scatters.
fn merge(counts: &mut Vec<Count>) {
    counts.sort_unstable_by_key(|count| (count.pay, count.scatters));
    counts.dedup_by(|later, kept| {
        let is_same = (later.pay, later.scatters) == (kept.pay, kept.scatters);
        kept.spins += if is_same { later.spins } else { 0 };
        is_same
    });
}
