//! Grenades and arrows.

use oddsroom_core::Chance;

use super::Hunt;
use super::turn::Turn;
use crate::{Ending, Event, Hazard, Outcome, Refusal, Rules, arrow};

impl Hunt {
    /// Tosses a grenade down a tunnel, numbered from 1.
    pub fn toss(
        &mut self,
        tunnel: usize,
        chance: &mut Chance<Outcome>,
    ) -> Result<Vec<Event>, Refusal> {
        self.play(chance, |hunt, turn| match hunt.setup.rules() {
            Rules::Classic => Ok(hunt.explode(hunt.setup.destination(hunt.here, tunnel)?, turn)),
            Rules::Yob => Err(Refusal::NoGrenades),
        })
    }

    /// Shoots one of Yob's arrows through one to five rooms.
    pub fn shoot(
        &mut self,
        rooms: &[usize],
        chance: &mut Chance<Outcome>,
    ) -> Result<Vec<Event>, Refusal> {
        self.play(chance, |hunt, turn| match hunt.setup.rules() {
            Rules::Classic => Err(Refusal::NoArrows),
            Rules::Yob => arrow::check(hunt.setup.maze(), rooms).map(|()| hunt.loose(rooms, turn)),
        })
    }

    fn explode(&mut self, cave: usize, turn: &mut Turn) -> Option<Ending> {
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

    fn loose(&mut self, rooms: &[usize], turn: &mut Turn) -> Option<Ending> {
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
        let found = self.maze.remove(Hazard::Wumpus, cave);
        self.captured.extend(found.then_some(cave));
        found
    }

    /// Makes each wumpus nearby run, and tells whether one ran into the player.
    fn startle(&mut self, turn: &mut Turn) -> bool {
        let (maze, before) = (self.setup.maze(), self.maze.hazards);
        let near = maze.neighbours(self.here).iter();
        for &from in near.filter(|&&cave| before.holds(Hazard::Wumpus, cave)) {
            let refuges: Vec<usize> = self.maze.hazards.refuges(maze, from).collect();
            let to = turn.pick(&refuges).unwrap_or(from);
            self.maze.hazards = self.maze.hazards.moved(Hazard::Wumpus, from, to);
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
