//! A weighted list of the ways that things could be.

use oddsroom_core::Dice;

use crate::{CaveMap, Hazard, Hazards, Setup};

/// The place of a hazard that is equally likely to be in any cave not yet examined.
pub(super) const ELSEWHERE: usize = u32::MAX as usize - 1;

/// The largest map on which every world is kept, since it cannot have too many for memory.
pub(super) const LISTABLE: usize = 20;
/// How many worlds a larger map may have, and how many a sample of them keeps.
pub(super) const MAX_WORLDS: usize = 50_000;
pub(super) const SAMPLE: usize = 12_000;

#[derive(Clone, Copy)]
pub(super) struct World {
    pub(super) hazards: Hazards,
    /// The unexamined cave that Yob's wumpus was dealt, once it has woken: nothing else is there.
    pub(super) lair: Option<u32>,
    pub(super) weight: f64,
}

#[derive(Clone)]
pub(super) struct Worlds {
    pub(super) list: Vec<World>,
    pub(super) examined: Vec<bool>,
    pub(super) unexamined: usize,
    pub(super) exact: bool,
}

impl World {
    /// How many caves a hazard that is elsewhere may be in.
    #[inline]
    pub(super) fn room(&self, unexamined: usize) -> usize {
        unexamined - usize::from(self.lair.is_some())
    }
}

impl Worlds {
    /// One world, with everything elsewhere.
    pub(super) fn dealt(setup: &Setup, wumpi: usize) -> Self {
        let count = |kind| match kind {
            Hazard::Wumpus => wumpi,
            _ => *setup.rules().dealt(kind).end(),
        };
        let all = Hazard::ALL.into_iter().flat_map(|kind| std::iter::repeat_n(kind, count(kind)));
        Self::known(setup.maze(), all.fold(Hazards::NONE, |all, kind| all.with(kind, ELSEWHERE)))
    }

    pub(super) fn known(maze: &CaveMap, hazards: Hazards) -> Self {
        let list = vec![World { hazards, lair: None, weight: 1.0 }];
        Self { list, examined: vec![false; maze.size()], unexamined: maze.size(), exact: true }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Hazards) -> bool) {
        self.list.retain(|world| keep(&world.hazards));
    }

    /// Keeps the worlds in which a cave does, or does not, hold a hazard.
    pub(super) fn require(&mut self, cave: usize, hazard: Hazard, present: bool) {
        self.examine(cave);
        self.retain(|hazards| hazards.holds(hazard, cave) == present);
    }

    /// Keeps the worlds in which an unexamined cave is empty.
    pub(super) fn clear(&mut self, cave: usize) {
        self.examine_for(cave, |_| false);
    }

    /// Splits each world by what the cave holds, so that nothing elsewhere can be in it.
    pub(super) fn examine(&mut self, cave: usize) {
        self.examine_for(cave, |_| true);
    }

    /// As `examine`, but never makes the worlds that would bring an unwanted hazard there.
    pub(super) fn examine_for(&mut self, cave: usize, is_wanted: impl Fn(Hazard) -> bool) {
        if std::mem::replace(&mut self.examined[cave], true) {
            return;
        }
        let wanted = Hazard::ALL.map(is_wanted);
        for index in 0..self.list.len() {
            let world = self.list[index];
            if world.lair == Some(cave as u32) {
                self.list[index].lair = None;
                continue;
            }
            let room = world.room(self.unexamined);
            let (share, mut vacant) = (world.weight / room as f64, room);
            for kind in Hazard::ALL {
                let count = world.hazards.count(kind, ELSEWHERE);
                vacant -= count;
                if count > 0 && wanted[kind as usize] {
                    let hazards = world.hazards.moved(kind, ELSEWHERE, cave);
                    self.list.push(World { hazards, weight: share * count as f64, ..world });
                }
            }
            self.list[index].weight = share * vacant as f64;
        }
        self.unexamined -= 1;
        self.list.retain(|world| world.weight > 0.0);
        self.limit();
    }

    /// Adds together the worlds that have become the same.
    pub(super) fn merge(&mut self) {
        self.list.sort_by_key(|world| (world.hazards, world.lair));
        self.list.dedup_by(|later, kept| {
            let same = (later.hazards, later.lair) == (kept.hazards, kept.lair);
            kept.weight += if same { later.weight } else { 0.0 };
            same
        });
        self.limit();
    }

    pub(super) fn total(&self) -> f64 {
        self.list.iter().map(|world| world.weight).sum()
    }

    pub(super) fn normalize(&mut self) {
        let scale = 1.0 / self.total();
        self.list.iter_mut().for_each(|world| world.weight *= scale);
    }

    pub(super) fn limit(&mut self) {
        if self.list.len() > MAX_WORLDS && self.examined.len() > LISTABLE {
            self.sample();
        }
    }

    /// Keeps every heavy world, and light ones in proportion to their weight, which leaves each
    /// chance unbiased. The dice are fixed, so that a belief depends on the events alone.
    fn sample(&mut self) {
        let (least, mut dice) = (self.total() / SAMPLE as f64, Dice::new(self.list.len() as u64));
        self.list.retain_mut(|world| {
            let kept = dice.fraction() * least < world.weight;
            world.weight = world.weight.max(least);
            kept
        });
        self.exact = false;
    }
}
