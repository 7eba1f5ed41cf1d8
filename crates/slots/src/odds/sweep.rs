//! Counts every spin of a cycle by its pay, without visiting them one by one.
//!
//! Spins that leave the same lines open after some reels are carried on together, and the stops
//! of the next reel that those lines cannot tell apart are taken as one. The last two reels are
//! finished at once for each such set, so the widest stages are never stored.

use std::rc::Rc;

use oddsroom_core::Watch;
use rustc_hash::FxHashMap;

use super::counted::{Count, Halt, LOOK_UP, MAX_OUTCOMES};
use crate::reel::{Face, Faces, MAX_CYCLE, MAX_ROWS, Reel};
use crate::rules::Rules;
use crate::track::{FirstWin, LineTrack, Track, WaysTrack};

/// The most memory for the spins that are carried from one reel to the next.
const MAX_BYTES: usize = 350 << 20;
/// The most groups of stops that are remembered.
const MAX_GROUPS: usize = 4_000_000;
/// How many sets of open lines are finished to tell what finishing them all will take.
const PROBES: usize = 500;
/// The steps between two looks at the watch.
const UNWATCHED_STEPS: usize = 2_000_000;

/// What is asked of a sweep.
#[derive(Clone, Copy)]
pub(crate) struct Sweeping<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) reels: &'a [Reel],
    /// The number of scatters past which more are not told apart.
    pub(crate) most_scatters: usize,
    /// Whether to ask only if the runs pay, as a pay of 1.
    pub(crate) first_win: bool,
    pub(crate) limit: u64,
    pub(crate) watch: Watch<'a>,
}

impl Sweeping<'_> {
    /// Every spin of the reels and the steps that it took, if a track can follow the rules.
    pub(crate) fn run(self) -> Option<(Result<Vec<Count>, Halt>, u64)> {
        let lines = LineTrack::new(self.rules);
        lines.map_or_else(|| self.on(WaysTrack::new(self.rules)?), |track| self.on(track))
    }

    fn on<T: Track>(self, track: T) -> Option<(Result<Vec<Count>, Halt>, u64)> {
        match self.first_win {
            true => Sweep::new(FirstWin(track), self).map(|mut it| (it.run(), it.steps)),
            false => Sweep::new(track, self).map(|mut it| (it.run(), it.steps)),
        }
    }
}

/// Stops of a reel that are alike to the open lines, with one of their columns.
#[derive(Clone, Copy)]
struct Group {
    column: Faces,
    scatters: u8,
    weight: u64,
}

/// The spins so far, by what they leave open.
type Stage<Open> = FxHashMap<Box<[Open]>, Vec<Count>>;

/// A reel's groups, by the faces watched in each row.
type Groupings = FxHashMap<Box<[u64]>, Rc<[Group]>>;

struct Sweep<'a, T> {
    track: T,
    asked: Sweeping<'a>,
    /// Each reel's different columns.
    reels: Vec<Vec<Group>>,
    groups: Vec<Groupings>,
    remembered: usize,
    steps: u64,
    unwatched: usize,
    done: f64,
}

impl<'a, T: Track> Sweep<'a, T> {
    fn new(track: T, asked: Sweeping<'a>) -> Option<Self> {
        let columns = |(number, reel)| {
            let groups = asked.rules.columns(number, reel)?.into_iter().map(|(column, weight)| {
                let scatters = column.counts.scatters(0).min(asked.most_scatters) as u8;
                Group { column: column.shown, scatters, weight }
            });
            Some(groups.collect())
        };
        let reels: Vec<Vec<_>> =
            asked.reels.iter().enumerate().map(columns).collect::<Option<_>>()?;
        let totals = reels.iter().map(|reel| reel.iter().map(|it| it.weight as f64).sum::<f64>());
        let groups = vec![FxHashMap::default(); reels.len()];
        (totals.product::<f64>() <= MAX_CYCLE).then_some(Self {
            track,
            asked,
            reels,
            groups,
            remembered: 0,
            steps: 0,
            unwatched: 0,
            done: 0.0,
        })
    }

    fn run(&mut self) -> Result<Vec<Count>, Halt> {
        (self.asked.watch)(0.0)?;
        let nothing_yet = vec![Count { pay: 0, scatters: 0, spins: 1 }];
        let mut stage = Stage::from_iter([(self.track.start().into(), nothing_yet)]);
        let carried = self.reels.len().saturating_sub(2);
        for reel in 0..carried {
            self.check_carrying(reel, &stage)?;
            stage = self.carry(reel, stage)?;
        }
        self.check_finishing(carried, &stage)?;
        self.finish(carried, &stage)
    }

    fn check_carrying(&mut self, reel: usize, stage: &Stage<T::Open>) -> Result<(), Halt> {
        let mut bytes = 0;
        for (open, counts) in stage {
            let groups = self.groups(reel, open)?.len();
            self.steps += (groups * (open.len() + counts.len())) as u64 + groups as u64 * LOOK_UP;
            bytes += groups * size_of_val(&counts[..]);
            if bytes > MAX_BYTES || self.steps > self.asked.limit / 4 {
                return Err(Halt::TooLarge);
            }
        }
        Ok(())
    }

    fn carry(&mut self, reel: usize, stage: Stage<T::Open>) -> Result<Stage<T::Open>, Halt> {
        let (mut next, mut still_open, mut bytes) = (Stage::default(), Vec::new(), 0);
        for (open, counts) in stage {
            for group in self.groups(reel, &open)?.iter() {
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
            joins += (self.endings(reel, open)?.len() * counts.len()) as u64;
            if before + (self.steps - before + joins) * stride as u64 > self.asked.limit {
                return Err(Halt::TooLarge);
            }
        }
        Ok(())
    }

    fn finish(&mut self, reel: usize, stage: &Stage<T::Open>) -> Result<Vec<Count>, Halt> {
        let mut totals = FxHashMap::<_, u128>::default();
        for (done, (open, counts)) in stage.iter().enumerate() {
            self.done = done as f64 / stage.len() as f64;
            for ending in self.endings(reel, open)? {
                for &count in counts {
                    let Count { pay, scatters, spins } = self.join(count, ending);
                    *totals.entry((pay, scatters)).or_default() += spins;
                }
                self.steps += counts.len() as u64;
                self.work(counts.len())?;
                // The sample can miss a few costly sets, so the true count has a limit too.
                if totals.len() > MAX_OUTCOMES || self.steps > 2 * self.asked.limit {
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
    fn endings(&mut self, reel: usize, open: &[T::Open]) -> Result<Vec<Count>, Halt> {
        let (mut endings, mut still_open, mut none) = (Vec::new(), Vec::new(), Vec::new());
        for group in self.groups(reel, open)?.iter() {
            let first = group.count(self.track.advance(reel, open, &group.column, &mut still_open));
            if reel + 1 == self.reels.len() {
                endings.push(first);
                continue;
            }
            let lasts = self.groups(reel + 1, &still_open)?;
            self.steps += (open.len() + lasts.len() * (still_open.len() + LOOK_UP as usize)) as u64;
            if self.steps > 2 * self.asked.limit || endings.len() > 4 * MAX_OUTCOMES {
                return Err(Halt::TooLarge);
            }
            if endings.len() + lasts.len() > endings.capacity() && endings.len() > MAX_OUTCOMES / 8
            {
                merge(&mut endings);
            }
            endings.extend(lasts.iter().map(|last| {
                let pay = self.track.advance(reel + 1, &still_open, &last.column, &mut none);
                self.join(first, last.count(pay))
            }));
        }
        merge(&mut endings);
        Ok(endings)
    }

    fn groups(&mut self, reel: usize, open: &[T::Open]) -> Result<Rc<[Group]>, Halt> {
        self.work(self.reels[reel].len() * (open.len() + 1))?;
        let watched = &mut [0; MAX_ROWS][..self.asked.rules.pays.rows];
        open.iter().for_each(|&open| self.track.watch(reel, open, watched));
        self.steps += open.len() as u64 + LOOK_UP;
        if let Some(groups) = self.groups[reel].get(watched) {
            return Ok(Rc::clone(groups));
        }
        if self.remembered > MAX_GROUPS {
            self.groups.iter_mut().for_each(FxHashMap::clear);
            self.remembered = 0;
        }
        let groups = group(&self.reels[reel], watched);
        self.steps += self.reels[reel].len() as u64 * LOOK_UP / 2;
        self.remembered += groups.len() + watched.len();
        self.groups[reel].insert(watched.into(), Rc::clone(&groups));
        Ok(groups)
    }

    #[inline]
    fn work(&mut self, steps: usize) -> Result<(), Halt> {
        self.unwatched += steps;
        if self.unwatched > UNWATCHED_STEPS {
            self.unwatched = 0;
            (self.asked.watch)(self.done)?;
        }
        Ok(())
    }

    fn join(&self, earlier: Count, later: Count) -> Count {
        Count {
            pay: earlier.pay + later.pay,
            scatters: self.asked.most_scatters.min(earlier.scatters + later.scatters),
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
