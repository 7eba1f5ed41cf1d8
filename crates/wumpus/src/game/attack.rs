//! Grenades and arrows.

use super::{Hunt, Turn};
use crate::{Ending, Event, Hazard, arrow};

impl Hunt {
    pub(super) fn toss(&mut self, cave: usize, turn: &mut Turn) -> Option<Ending> {
        self.shots -= 1;
        let captured = self.capture(cave);
        turn.events.push(Event::Tossed { cave, captured });
        if self.wumpi() == 0 {
            Some(Ending::Won)
        } else if self.startle(turn) {
            Some(Ending::Charged)
        } else {
            (self.shots == 0).then_some(Ending::OutOfGrenades)
        }
    }

    pub(super) fn shoot(&mut self, rooms: &[usize], turn: &mut Turn) -> Option<Ending> {
        self.shots -= 1;
        let hit = self.fly(rooms, turn);
        turn.events.push(Event::Shot { rooms: rooms.to_vec(), captured: hit == Some(Ending::Won) });
        if hit.is_some() {
            hit
        } else if self.wake(turn) == Some(self.here) {
            Some(Ending::Charged)
        } else {
            (self.shots == 0).then_some(Ending::OutOfArrows)
        }
    }

    fn capture(&mut self, cave: usize) -> bool {
        let found = self.hazards.holds(Hazard::Wumpus, cave);
        if found {
            self.hazards = self.hazards.without(Hazard::Wumpus, cave);
            self.captured.push(cave);
        }
        found
    }

    /// Makes each wumpus nearby run, and tells whether one ran into the player.
    fn startle(&mut self, turn: &mut Turn) -> bool {
        let (maze, before) = (self.setup.maze(), self.hazards);
        let near = maze.neighbours(self.here).iter();
        for &from in near.filter(|&&cave| before.holds(Hazard::Wumpus, cave)) {
            let refuges: Vec<usize> = self.hazards.refuges(maze, from).collect();
            let to = turn.pick(&refuges).unwrap_or(from);
            self.hazards = self.hazards.moved(Hazard::Wumpus, from, to);
            if to == self.here {
                return true;
            }
        }
        false
    }

    /// Flies an arrow, which ends the game if it hits anyone.
    fn fly(&mut self, rooms: &[usize], turn: &mut Turn) -> Option<Ending> {
        let mut at = self.here;
        for aim in rooms {
            at = turn.pick(arrow::next_rooms(self.setup.maze(), at, aim))?;
            if self.capture(at) {
                return Some(Ending::Won);
            } else if at == self.here {
                return Some(Ending::ShotSelf);
            }
        }
        None
    }
}
