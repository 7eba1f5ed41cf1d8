//! The chance that a walk or a shot kills the player.

use super::chances::tidy;
use super::worlds::{ELSEWHERE, World, Worlds};
use super::{Belief, Chances};
use crate::Hazard::{Bats, Pit, Wumpus};
use crate::arrow::Flight;
use crate::rules::wander_chance;
use crate::{CaveMap, Rules};

impl Belief {
    /// The chance of dying by walking into a cave, wherever its bats may lead.
    pub(crate) fn walk_risk(&self, chances: &Chances, cave: usize) -> f64 {
        let danger = chances.at(cave);
        match self.setup.rules() {
            _ if danger.wumpus + danger.bats == 0.0 => danger.pit,
            Rules::Classic => tidy(danger.wumpus + danger.pit),
            Rules::Yob => {
                let mut worlds = self.worlds.clone();
                worlds.examine(cave);
                let walk = YobWalk::new(self.setup.maze(), &worlds);
                tidy(worlds.list.iter().map(|world| world.weight * walk.enter(world, cave)).sum())
            }
        }
    }

    /// The chances that an arrow hits the wumpus, and that the archer dies.
    pub(crate) fn shot_odds(&self, chances: &Chances, from: usize, rooms: &[usize]) -> (f64, f64) {
        let maze = self.setup.maze();
        let flight = Flight::new(maze, from, rooms);
        let (mut hit, mut death) = (0.0, flight.returns());
        for (room, passes) in flight.rooms() {
            let wumpus = chances.at(room).wumpus;
            hit += wumpus * passes;
            // There, the wumpus also stops the arrows that would have come back.
            death += wumpus * (1.0 - passes - flight.misses(room) - flight.returns());
        }
        for &room in maze.entrances(from) {
            death +=
                chances.at(room).wumpus * flight.misses(room) * wander_chance(maze, room, from);
        }
        (tidy(hit), tidy(death))
    }
}

/// Walking under Yob's rules, where the wumpus may leave and the bats may drop you anywhere.
struct YobWalk<'a> {
    maze: &'a CaveMap,
    worlds: &'a Worlds,
    /// The chance that a wumpus which is elsewhere stays put when it is woken.
    stays_elsewhere: f64,
}

impl<'a> YobWalk<'a> {
    /// Each further landing on the wumpus among the bats is at least five times less likely.
    const LANDINGS: usize = 16;

    fn new(maze: &'a CaveMap, worlds: &'a Worlds) -> Self {
        let rooms = (0..maze.size()).filter(|&room| !worlds.examined[room]);
        let stays: f64 = rooms.map(|room| wander_chance(maze, room, room)).sum();
        Self { maze, worlds, stays_elsewhere: stays / worlds.unexamined.max(1) as f64 }
    }

    fn enter(&self, world: &World, room: usize) -> f64 {
        let Some(wumpus) = world.hazards.caves(Wumpus).next() else { return 0.0 };
        let free = world.room(self.worlds.unexamined);
        match (wumpus == room, world.hazards.holds(Bats, room)) {
            _ if world.hazards.holds(Pit, room) => 1.0,
            (false, false) => 0.0,
            (true, false) => wander_chance(self.maze, room, room),
            (false, true) => self.flight(world, wumpus, free, Self::LANDINGS),
            (true, true) => self.bump_among_bats(world, room, free, Self::LANDINGS),
        }
    }

    /// The chance of dying once the bats have hold of the player. They drop the player again and
    /// again until it is in a room without bats, or on the wumpus.
    fn flight(&self, world: &World, wumpus: usize, free: usize, landings: usize) -> f64 {
        let (pits, rooms) = (2.0, self.maze.size() as f64 - 2.0);
        if wumpus == ELSEWHERE {
            return (pits + self.stays_elsewhere) / rooms;
        }
        let is_open = !self.worlds.examined[wumpus]
            && world.lair != Some(wumpus as u32)
            && !world.hazards.holds(Bats, wumpus);
        let beneath = |kind| match is_open {
            true => world.hazards.count(kind, ELSEWHERE) as f64 / free as f64,
            false => world.hazards.count(kind, wumpus) as f64,
        };
        let (on_pit, on_bats) = (beneath(Pit), beneath(Bats));
        let alone = (1.0 - on_pit - on_bats) * wander_chance(self.maze, wumpus, wumpus);
        let mut death = (pits * (1.0 - on_bats) + alone) / rooms;
        if on_bats > 0.0 && landings > 0 {
            let mut world = *world;
            if is_open {
                world.hazards = world.hazards.moved(Bats, ELSEWHERE, wumpus);
            }
            let bump = self.bump_among_bats(&world, wumpus, free - usize::from(is_open), landings);
            death += on_bats * (pits + bump) / (rooms + 1.0);
        }
        death
    }

    /// The wumpus stays and eats the player, or leaves the player to the bats.
    fn bump_among_bats(&self, world: &World, room: usize, free: usize, landings: usize) -> f64 {
        let leaves = self.maze.neighbours(room).iter().filter(|&&to| to != room).map(|&to| {
            wander_chance(self.maze, room, to) * self.flight(world, to, free, landings - 1)
        });
        wander_chance(self.maze, room, room) + leaves.sum::<f64>()
    }
}
