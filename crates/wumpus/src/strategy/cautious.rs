use std::collections::{HashSet, VecDeque};

use oddsroom_core::{Dice, Strategy};

use crate::{Event, Hazard, Hunt, Move, Setup, View};

/// Plays as a careful person does, with no arithmetic: a cave is safe if one next to it gave no
/// warning. It explores the safe caves, then attacks a suspect one, and only then gambles.
pub(super) struct Cautious {
    setup: Setup,
    /// For each hazard, the caves known to be free of it.
    free: [HashSet<usize>; 3],
    /// The caves sensed from since the wumpi last may have moved, and those that stank.
    seen: HashSet<usize>,
    stinking: HashSet<usize>,
}

impl Cautious {
    pub(super) fn new(setup: &Setup) -> Self {
        let (free, seen, stinking) = Default::default();
        Self { setup: setup.clone(), free, seen, stinking }
    }

    fn is_safe(&self, cave: usize) -> bool {
        self.free.iter().all(|caves| caves.contains(&cave))
    }

    /// The caves next to one that may hold a hazard.
    fn suspects(&self, cave: usize, hazard: Hazard) -> Vec<usize> {
        let near = self.setup.maze().neighbours(cave).iter().copied();
        near.filter(|next| !self.free[hazard as usize].contains(next)).collect()
    }

    /// The first cave on the way through safe ones to the nearest goal, which may be `here`.
    fn towards(&self, here: usize, is_goal: impl Fn(usize) -> bool) -> Option<usize> {
        let (mut queue, mut queued) = (VecDeque::from([(here, here)]), HashSet::from([here]));
        while let Some((cave, first)) = queue.pop_front() {
            if is_goal(cave) {
                return Some(first);
            }
            for &next in self.setup.maze().neighbours(cave) {
                if self.is_safe(next) && queued.insert(next) {
                    queue.push_back((next, if cave == here { next } else { first }));
                }
            }
        }
        None
    }

    fn unsafe_ways(&self, cave: usize) -> Vec<usize> {
        let near = self.setup.maze().neighbours(cave).iter().copied();
        near.filter(|&next| !self.is_safe(next)).collect()
    }
}

impl Strategy<Hunt> for Cautious {
    fn hear(&mut self, event: &Event) {
        match event {
            Event::Sensed { cave, senses } => {
                for (hazard, free) in Hazard::ALL.iter().zip(&mut self.free) {
                    free.insert(*cave);
                    if !senses.contains(hazard) {
                        free.extend(self.setup.maze().neighbours(*cave));
                    }
                }
                self.seen.insert(*cave);
                self.stinking.extend(senses.contains(&Hazard::Wumpus).then_some(*cave));
            }
            Event::Tossed { .. } | Event::Shot { .. } | Event::Bumped { .. } => {
                self.free[Hazard::Wumpus as usize].clear();
                self.seen.clear();
                self.stinking.clear();
            }
            _ => {}
        }
    }

    fn choose(&mut self, view: &View, dice: &mut Dice) -> Option<Move> {
        let here = view.cave;
        let has_one_suspect =
            |cave| self.stinking.contains(&cave) && self.suspects(cave, Hazard::Wumpus).len() == 1;
        let next = (self.towards(here, has_one_suspect))
            .or_else(|| self.towards(here, |cave| !self.seen.contains(&cave)))
            .or_else(|| self.towards(here, |cave| self.stinking.contains(&cave)))
            .or_else(|| self.towards(here, |cave| !self.unsafe_ways(cave).is_empty()))?;
        if next != here {
            self.setup.walk(here, next)
        } else if self.stinking.contains(&here) {
            self.setup.attack(here, *dice.pick(&self.suspects(here, Hazard::Wumpus))?)
        } else {
            self.setup.walk(here, *dice.pick(&self.unsafe_ways(here))?)
        }
    }
}
