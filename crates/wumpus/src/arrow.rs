//! How Yob's crooked arrows fly, for the game that shoots them and the belief that follows them.

use std::collections::BTreeMap;

use crate::{CaveMap, Refusal};

/// The most rooms that an arrow flies through.
pub(crate) const RANGE: usize = 5;

pub(crate) fn check(maze: &CaveMap, rooms: &[usize]) -> Result<(), Refusal> {
    if !(1..=RANGE).contains(&rooms.len()) {
        return Err(Refusal::Range);
    }
    if let Some(&room) = rooms.iter().find(|&&room| room >= maze.size()) {
        return Err(Refusal::NoRoom(room));
    }
    if rooms.windows(3).any(|three| three[0] == three[2]) {
        return Err(Refusal::TooCrooked);
    }
    Ok(())
}

/// The equally likely next rooms of an arrow: the one it is aimed at if a tunnel leads there,
/// or else the end of any tunnel. With none it drops.
pub(crate) fn next_rooms<'a>(maze: &'a CaveMap, at: usize, aim: &'a usize) -> &'a [usize] {
    let tunnels = maze.tunnels(at);
    if tunnels.contains(aim) { std::slice::from_ref(aim) } else { tunnels }
}

/// What a shot does, over every way that it can fly.
#[derive(Default)]
pub(crate) struct Flight {
    /// The chance that it never comes back to the archer.
    clear: f64,
    /// For each room, the chance of passing through it, and of doing so and never coming back.
    through: BTreeMap<usize, (f64, f64)>,
}

impl Flight {
    pub(crate) fn new(maze: &CaveMap, archer: usize, rooms: &[usize]) -> Self {
        let mut flight = Self::default();
        flight.follow(maze, &mut vec![archer], rooms, 1.0);
        flight
    }

    /// The rooms that it may pass through, with the chance that it does.
    pub(crate) fn rooms(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        self.through.iter().map(|(&room, &(passes, _))| (room, passes))
    }

    /// The chance that it hits nobody, if the wumpus is in a room.
    pub(crate) fn misses(&self, wumpus: usize) -> f64 {
        let miss = self.clear - self.through.get(&wumpus).map_or(0.0, |through| through.1);
        if miss > 1e-12 { miss } else { 0.0 }
    }

    /// The chance that it hits the archer, if the wumpus is out of its way.
    pub(crate) fn returns(&self) -> f64 {
        1.0 - self.clear
    }

    /// `path` begins with the archer's room.
    fn follow(&mut self, maze: &CaveMap, path: &mut Vec<usize>, aims: &[usize], chance: f64) {
        let at = path[path.len() - 1];
        let returned = path.len() > 1 && at == path[0];
        let next = aims.first().map_or(&[][..], |aim| next_rooms(maze, at, aim));
        if returned || next.is_empty() {
            return self.land(path, chance, if returned { 0.0 } else { chance });
        }
        for &room in next {
            path.push(room);
            self.follow(maze, path, &aims[1..], chance / next.len() as f64);
            path.pop();
        }
    }

    fn land(&mut self, path: &[usize], chance: f64, clear: f64) {
        self.clear += clear;
        for (step, &room) in path.iter().enumerate().skip(1) {
            if !path[..step].contains(&room) {
                let through = self.through.entry(room).or_default();
                *through = (through.0 + chance, through.1 + clear);
            }
        }
    }
}
