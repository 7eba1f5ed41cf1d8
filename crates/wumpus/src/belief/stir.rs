//! Following wumpi that move.

use oddsroom_core::Dice;

use super::worlds::{ELSEWHERE, LISTABLE, MAX_WORLDS, SAMPLE, World, Worlds};
use crate::Hazard::Wumpus;
use crate::rules::wander_chance;
use crate::{CaveMap, Hazards};

impl Worlds {
    /// Follows a grenade that the player survived.
    pub(super) fn toss(&mut self, maze: &CaveMap, here: usize, target: usize) {
        self.list.iter_mut().for_each(|w| w.hazards = w.hazards.without(Wumpus, target));
        if !self.examine_refuges(maze, here) {
            return;
        }
        for world in std::mem::take(&mut self.list) {
            let mut keep = |hazards, weight| self.list.push(World { hazards, weight, ..world });
            Stampede::new(maze, here, world.hazards).run(world.weight, &mut keep);
        }
        self.merge();
    }

    /// Examines wherever a wumpus next to a cave could run, and tells whether any may be there.
    fn examine_refuges(&mut self, maze: &CaveMap, here: usize) -> bool {
        maze.neighbours(here).iter().for_each(|&cave| self.examine(cave));
        let mut any = false;
        for &cave in maze.neighbours(here) {
            if self.list.iter().any(|world| world.hazards.holds(Wumpus, cave)) {
                maze.neighbours(cave).iter().for_each(|&refuge| self.examine(refuge));
                any = true;
            }
        }
        any
    }

    /// Follows Yob's wumpus as it wakes, given how likely the news is with it in each room.
    pub(super) fn wake(&mut self, maze: &CaveMap, likelihood: impl Fn(usize) -> f64) {
        self.locate_wumpus();
        self.limit();
        for world in std::mem::take(&mut self.list) {
            let Some(from) = world.hazards.caves(Wumpus).next() else { continue };
            let weight = world.weight * likelihood(from);
            let others = maze.neighbours(from).iter().copied().filter(|&to| to != from);
            self.list.extend(others.chain([from]).filter(|_| weight > 0.0).map(|to| World {
                hazards: world.hazards.moved(Wumpus, from, to),
                weight: weight * wander_chance(maze, from, to),
                ..world
            }));
        }
        self.merge();
    }

    /// Where a wumpus goes depends on where it is, so "elsewhere" will no longer do for it.
    fn locate_wumpus(&mut self) {
        let is_lost = |world: &World| world.hazards.holds(Wumpus, ELSEWHERE);
        let lost: Vec<World> = self.list.extract_if(.., |world| is_lost(world)).collect();
        if lost.is_empty() {
            return;
        }
        let mut rooms: Vec<usize> =
            (0..self.examined.len()).filter(|&c| !self.examined[c]).collect();
        let is_few = self.examined.len() <= LISTABLE || lost.len() * rooms.len() <= MAX_WORLDS;
        let each = if is_few { rooms.len() } else { SAMPLE.div_ceil(lost.len()).min(rooms.len()) };
        if each < rooms.len() {
            self.exact = false;
            Dice::new(0).shuffle(&mut rooms);
        }
        let mut rooms = rooms.iter().cycle();
        for world in lost {
            self.list.extend(rooms.by_ref().take(each).map(|&room| World {
                hazards: world.hazards.moved(Wumpus, ELSEWHERE, room),
                lair: Some(room as u32),
                weight: world.weight / each as f64,
            }));
        }
    }
}

/// The wumpi next to the player running from a grenade, one after another.
#[derive(Clone, Copy)]
pub(super) struct Stampede<'a> {
    maze: &'a CaveMap,
    here: usize,
    before: Hazards,
    now: Hazards,
    /// The caves whose turn has not come.
    waiting: &'a [usize],
}

impl<'a> Stampede<'a> {
    pub(super) fn new(maze: &'a CaveMap, here: usize, hazards: Hazards) -> Self {
        Self { maze, here, before: hazards, now: hazards, waiting: maze.neighbours(here) }
    }

    /// Gives `survive` each way that it can end with the player unharmed, and its part of the
    /// weight. Returns the part in which the player is mauled.
    pub(super) fn run(self, weight: f64, survive: &mut impl FnMut(Hazards, f64)) -> f64 {
        let Some(next) = self.waiting.iter().position(|&cave| self.before.holds(Wumpus, cave))
        else {
            survive(self.now, weight);
            return 0.0;
        };
        let (from, rest) =
            (self.waiting[next], Self { waiting: &self.waiting[next + 1..], ..self });
        let refuges = self.now.refuges(self.maze, from);
        let share = match refuges.clone().count() {
            0 => return rest.run(weight, survive),
            count => weight / count as f64,
        };
        let mauled = refuges.map(|to| match to == self.here {
            true => share,
            false => Self { now: self.now.moved(Wumpus, from, to), ..rest }.run(share, survive),
        });
        mauled.sum()
    }
}
