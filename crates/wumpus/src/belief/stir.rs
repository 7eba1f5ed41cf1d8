//! Following wumpi that move.

use oddsroom_core::Dice;

use super::herd;
use super::worlds::{ELSEWHERE, LISTABLE, MAX_WORLDS, SAMPLE, World, Worlds};
use crate::Hazard::Wumpus;
use crate::rules::wander_chance;
use crate::{CaveMap, Hazards};

/// Beyond so many worlds on a small map, those that are alike are worth moving together.
const HERD: usize = 3000;

impl Worlds {
    /// Follows a grenade that the player survived.
    pub(super) fn toss(&mut self, maze: &CaveMap, here: usize, target: usize) {
        self.list.iter_mut().for_each(|w| w.hazards = w.hazards.without(Wumpus, target));
        if !self.examine_refuges(maze, here) {
            return;
        }
        if self.list.len() > HERD && self.examined.len() <= LISTABLE {
            self.list = herd::stampede(maze, here, &self.list);
        } else {
            self.stampede(maze, here);
        }
    }

    fn stampede(&mut self, maze: &CaveMap, here: usize) {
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

    /// The chance that the player is mauled, following the wumpi only while one may yet charge.
    pub(super) fn risk(self) -> f64 {
        let may_charge =
            |&cave: &usize| self.before.holds(Wumpus, cave) && self.maze.leads(cave, self.here);
        let last = self.waiting.iter().rposition(may_charge);
        let Some(last) = last else { return 0.0 };
        let (lair, mut late) = (self.waiting[last], 0.0);
        let mut charge = |now: Hazards, weight: f64| {
            late += weight / now.refuges(self.maze, lair).count() as f64
        };
        Self { waiting: &self.waiting[..last], ..self }.run(1.0, &mut charge) + late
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Setup};

    #[test]
    fn a_herd_ends_where_its_worlds_would_one_by_one() {
        for seed in 0..40 {
            let map = CaveMap::generate(6 + seed as usize % 8, &mut Dice::new(seed)).unwrap();
            let mut worlds = Worlds::dealt(&Setup::new(Rules::Classic, map.clone()).unwrap(), 3);
            worlds.clear(0);
            worlds.examine_refuges(&map, 0);
            let together = herd::stampede(&map, 0, &worlds.list);
            worlds.stampede(&map, 0);
            assert_eq!(together.len(), worlds.list.len());
            for (one, other) in together.iter().zip(&worlds.list) {
                assert!(one.hazards == other.hazards && (one.weight - other.weight).abs() < 1e-14);
            }
        }
    }
}
