//! Walking into a cave, and meeting what is there.

use oddsroom_core::Chance;

use super::Hunt;
use super::turn::Turn;
use crate::rules::wanderings;
use crate::{CaveContents, Ending, Event, Hazard, Outcome, Refusal, Rules};

impl Hunt {
    /// Goes through a tunnel, numbered from 1, or under Yob's rules to a room.
    pub fn walk(
        &mut self,
        way: usize,
        chance: &mut Chance<Outcome>,
    ) -> Result<Vec<Event>, Refusal> {
        self.play(
            chance,
            |hunt, turn| Ok(hunt.enter(hunt.setup.destination(hunt.here, way)?, turn)),
        )
    }

    fn enter(&mut self, cave: usize, turn: &mut Turn) -> Option<Ending> {
        turn.events.push(Event::Walked { cave });
        self.here = cave;
        loop {
            self.maze.mark_visited(self.here);
            match self.maze.cave(self.here).contents {
                CaveContents::Empty => return None,
                CaveContents::Pit => return Some(Ending::Pit),
                CaveContents::Bats => self.be_carried(turn),
                CaveContents::Wumpus if self.survives_wumpus(turn) => {}
                CaveContents::Wumpus => return Some(Ending::WalkedIntoWumpus),
            }
        }
    }

    fn survives_wumpus(&mut self, turn: &mut Turn) -> bool {
        match self.setup.rules() {
            Rules::Classic => false,
            Rules::Yob => {
                turn.events.push(Event::Bumped { cave: self.here });
                self.wake(turn) != Some(self.here)
            }
        }
    }

    /// Wakes Yob's wumpus, and tells where it ends up.
    pub(super) fn wake(&mut self, turn: &mut Turn) -> Option<usize> {
        let from = self.maze.hazards.caves(Hazard::Wumpus).next()?;
        let to = turn.pick(&wanderings(self.setup.maze(), from))?;
        self.maze.hazards = self.maze.hazards.moved(Hazard::Wumpus, from, to);
        Some(to)
    }

    fn be_carried(&mut self, turn: &mut Turn) {
        let maze = self.setup.maze();
        let avoided: Vec<usize> = match self.setup.rules() {
            Rules::Classic => {
                Hazard::ALL.iter().flat_map(|&kind| self.maze.hazards.caves(kind)).collect()
            }
            Rules::Yob => Vec::new(),
        };
        let to = turn.cave(
            |dice| maze.draw_cave(avoided.iter().copied(), dice).expect("the player left a cave"),
            |cave| cave < maze.size() && !avoided.contains(&cave),
        );
        turn.events.push(Event::Carried { from: self.here, to });
        self.here = to;
    }
}
