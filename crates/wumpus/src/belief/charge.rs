//! The chance that a grenade brings a wumpus down on the player.
//!
//! A hazard that is elsewhere matters only by blocking a startled wumpus's way. So the caves that
//! it may be in are sorted by which of those wumpi could run there, and one cave stands for each
//! sort. That is exact, and takes a few cases where listing the caves would take thousands.

use std::borrow::Cow;

use super::Belief;
use super::chances::tidy;
use super::stir::Stampede;
use super::worlds::{ELSEWHERE, World, Worlds};
use crate::Hazard::{self, Wumpus};
use crate::{CaveMap, Hazards};

impl Belief {
    /// The chance of being charged after tossing a grenade from one cave into the next.
    pub(crate) fn toss_risk(&self, from: usize, target: usize) -> f64 {
        let (maze, mut worlds) = (self.setup.maze(), Cow::Borrowed(&self.worlds));
        for &cave in maze.neighbours(from).iter().filter(|&&cave| !self.worlds.examined[cave]) {
            worlds.to_mut().examine(cave);
        }
        let toss = Toss { maze, from, worlds: &worlds };
        tidy(worlds.list.iter().map(|world| world.weight * toss.risk(world, target)).sum())
    }
}

struct Toss<'a> {
    maze: &'a CaveMap,
    from: usize,
    worlds: &'a Worlds,
}

/// Unexamined caves that are alike to every startled wumpus: one list for each set of them.
type Sorts = [Vec<usize>; 8];

impl Toss<'_> {
    fn risk(&self, world: &World, target: usize) -> f64 {
        let is_startled = |&cave: &usize| cave != target && self.maze.leads(self.from, cave);
        let startled = || world.hazards.caves(Wumpus).filter(is_startled);
        if !startled().any(|cave| self.maze.leads(cave, self.from)) {
            return 0.0;
        }
        let mut sorts = Sorts::default();
        let refuges = startled().flat_map(|cave| self.maze.neighbours(cave));
        for &refuge in refuges.filter(|&&cave| !self.worlds.examined[cave]) {
            let open_to = |set, cave| 2 * set + usize::from(self.maze.leads(cave, refuge));
            let sort = &mut sorts[startled().fold(0, open_to)];
            if !sort.contains(&refuge) {
                sort.push(refuge);
            }
        }
        self.place(world.hazards.without(Wumpus, target), &mut sorts, self.worlds.unexamined)
    }

    /// The risk over every way of placing the hazards that are elsewhere, among `room` caves.
    fn place(&self, hazards: Hazards, sorts: &mut Sorts, room: usize) -> f64 {
        let near: usize = sorts.iter().map(Vec::len).sum();
        let unplaced = Hazard::ALL.into_iter().find(|&kind| hazards.holds(kind, ELSEWHERE));
        let Some(kind) = unplaced.filter(|_| near > 0) else {
            return Stampede::new(self.maze, self.from, hazards).risk();
        };
        let mut risk = 0.0;
        if room > near {
            let far = hazards.without(kind, ELSEWHERE);
            risk += (room - near) as f64 * self.place(far, sorts, room - 1);
        }
        for sort in 0..sorts.len() {
            let Some(cave) = sorts[sort].pop() else { continue };
            let alike = (sorts[sort].len() + 1) as f64;
            risk += alike * self.place(hazards.moved(kind, ELSEWHERE, cave), sorts, room - 1);
            sorts[sort].push(cave);
        }
        risk / room as f64
    }
}
