//! Finding the attacks worth weighing.

use super::Coach;
use crate::rules::wander_chance;
use crate::{CaveMap, Chances, Move, Rules, arrow};

impl Coach {
    /// Every toss from a cave that could capture a wumpus, or the best shot.
    pub(super) fn attacks(&self, chances: &Chances, from: usize) -> Vec<Move> {
        let maze = self.setup.maze();
        match self.setup.rules() {
            Rules::Classic => (maze.neighbours(from).iter())
                .filter(|&&cave| chances.at(cave).wumpus > 0.0)
                .filter_map(|&cave| self.setup.attack(from, cave))
                .collect(),
            Rules::Yob => {
                let mut search =
                    Search { maze, chances, path: vec![from], best: (0.0, Vec::new()) };
                search.extend(0.0);
                let (worth, rooms) = search.best;
                (worth > 0.0).then_some(Move::Shoot(rooms)).into_iter().collect()
            }
        }
    }
}

/// A search of every path along tunnels that an arrow can take without crossing itself.
struct Search<'a> {
    maze: &'a CaveMap,
    chances: &'a Chances<'a>,
    /// It begins with the archer's room.
    path: Vec<usize>,
    best: (f64, Vec<usize>),
}

impl Search<'_> {
    /// How many times better it is to hit a wumpus that would otherwise have eaten the archer.
    const PERIL: f64 = 8.0;

    fn extend(&mut self, worth: f64) {
        let is_shorter = worth >= self.best.0 && self.path.len() <= self.best.1.len();
        if worth > self.best.0 + 1e-12 || is_shorter {
            self.best = (worth, self.path[1..].to_vec());
        }
        if self.path.len() > arrow::RANGE {
            return;
        }
        for &room in self.maze.neighbours(self.path[self.path.len() - 1]) {
            if !self.path.contains(&room) {
                let peril = Self::PERIL * wander_chance(self.maze, room, self.path[0]);
                self.path.push(room);
                self.extend(worth + self.chances.at(room).wumpus * (1.0 + peril));
                self.path.pop();
            }
        }
    }
}
