//! What the player knows at some point of the search, and what that makes safe.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::board::{Board, Caves, beyond, each, flood, only};
use super::world::{BATS, PIT, WUMPUS, World};
use crate::Rules;

#[derive(Clone)]
pub(super) struct Position {
    /// The belief. Its weights sum to 1.
    pub worlds: Vec<World>,
    /// The sampled deals that lead here. With none, every branch is followed.
    pub deals: Vec<World>,
    pub state: State,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub here: usize,
    pub shots: usize,
    pub wumpi: usize,
    /// The caves sensed from, and those sensed from since the wumpi last may have moved.
    pub sensed: Caves,
    pub smelled: Caves,
    /// Where the player has been while knowing just this. To land there is only to fly again.
    pub tried: Caves,
}

impl Position {
    /// The same for positions that differ only in where at home the player stands.
    pub fn key(&self, home: Caves) -> u64 {
        let mut hasher = DefaultHasher::new();
        (home, self.state.shots, self.state.tried).hash(&mut hasher);
        for world in &self.worlds {
            let weight = (world.weight.to_bits() + (1 << 13)) >> 14;
            (world.at, world.open, world.hidden, weight).hash(&mut hasher);
        }
        hasher.finish()
    }
}

/// A position summed up.
pub(super) struct Survey {
    /// For each kind of hazard, the caves that may hold one, and those that must.
    pub may: [Caves; 3],
    pub must: [Caves; 3],
    /// The safe caves that can be walked to, and those of them that can be walked back from.
    pub reach: Caves,
    pub home: Caves,
}

impl Survey {
    pub fn of(board: &Board, position: &Position) -> Self {
        let (mut may, mut must) = ([0; 3], [board.all; 3]);
        for world in &position.worlds {
            for kind in [WUMPUS, PIT, BATS] {
                may[kind] |= world.at[kind] | if world.hidden[kind] > 0 { world.open } else { 0 };
                must[kind] &= world.at[kind];
            }
        }
        let (safe, here) =
            (board.all & !(may[WUMPUS] | may[PIT] | may[BATS]), only(position.state.here));
        let reach = flood(&board.exits, here, safe);
        Self { may, must, reach, home: flood(&board.entrances, here, reach) }
    }

    /// A cave at home whose warnings may be news, if possible of a wumpus.
    pub fn look(&self, board: &Board, state: &State) -> Option<usize> {
        let doubt = |kind: usize| self.may[kind] & !self.must[kind];
        let beside =
            |caves: Caves, doubt: Caves| each(caves).find(|&it| board.exits[it] & doubt != 0);
        beside(self.home & !state.smelled, doubt(WUMPUS))
            .or_else(|| beside(self.home & !state.sensed, doubt(PIT) | doubt(BATS)))
    }

    /// Whether the last wumpus can be taken for certain.
    pub fn is_won(&self, board: &Board, state: &State) -> bool {
        let lairs = self.may[WUMPUS];
        let covers = |from| board.paths(from).list.iter().any(|path| path.0 & lairs == lairs);
        match board.rules {
            _ if state.wumpi > 1 => false,
            Rules::Classic => beyond(&board.entrances, self.must[WUMPUS]) & self.reach != 0,
            Rules::Yob => lairs.count_ones() <= 5 && each(self.reach).any(covers),
        }
    }

    /// A toss from home that captures a wumpus and can startle no other.
    pub fn free_capture(&self, board: &Board) -> Option<(usize, usize)> {
        each(self.must[WUMPUS]).find_map(|to| {
            let is_alone = |&from: &usize| board.exits[from] & self.may[WUMPUS] == only(to);
            each(board.entrances[to] & self.home).find(is_alone).map(|from| (from, to))
        })
    }
}
