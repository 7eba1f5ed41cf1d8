use super::Chances;
use super::worlds::{LISTABLE, Worlds};
use crate::deal::wumpi_in_reach;
use crate::{Event, Explored, Hazard, Hazards, Setup};

/// The chance of every placing of the hazards, given the map and all that the player has noticed.
///
/// Listing the placings outright would take a third of a million on 20 caves. But caves about
/// which nothing has been learned are all alike, so a placing may say of a hazard only that it is
/// *elsewhere*, and is split into cases when one of those caves comes to matter. The work then
/// depends on what is in doubt near the player rather than on the size of the map, and the result
/// is still exact. Only on a larger map, when the cases outgrow 50,000, are they sampled.
#[derive(Clone)]
pub struct Belief {
    pub(super) setup: Setup,
    pub(super) worlds: Worlds,
    explored: Explored,
    here: usize,
    wumpi: usize,
}

impl Belief {
    /// The belief before a game's first event.
    pub fn new(setup: &Setup) -> Self {
        let worlds = Worlds::dealt(setup, 0);
        Self { setup: setup.clone(), worlds, explored: Explored::default(), here: 0, wumpi: 0 }
    }

    /// Learns from the next event of a game with this belief's set-up.
    pub fn hear(&mut self, event: &Event) {
        self.learn(event);
        if self.worlds.is_empty() {
            self.recover(event);
        }
        self.worlds.normalize();
        self.explored.hear(event);
    }

    /// The chance of each hazard in each cave.
    pub fn chances(&self) -> Chances<'_> {
        Chances::of(&self.worlds)
    }

    /// Whether the chances are exact, rather than estimates.
    pub fn is_exact(&self) -> bool {
        self.worlds.exact
    }

    /// Each case: its hazards, of which those beyond the map are in unexamined caves, the one
    /// such cave that they are not in, and its chance.
    pub(crate) fn worlds(&self) -> impl Iterator<Item = (Hazards, Option<usize>, f64)> {
        self.worlds.list.iter().map(|it| (it.hazards, it.lair.map(|lair| lair as usize), it.weight))
    }

    pub(crate) fn has_examined(&self, cave: usize) -> bool {
        self.worlds.examined[cave]
    }

    fn learn(&mut self, event: &Event) {
        let maze = self.setup.maze();
        match *event {
            Event::Began { cave, wumpi, .. } => self.begin(cave, wumpi),
            Event::Sensed { cave, ref senses } => {
                self.here = cave;
                self.sense(cave, senses, &Hazard::ALL);
            }
            // The bats choose among as many caves in every world, so the landing favours none.
            Event::Carried { from, .. } => {
                self.worlds.require(from, Hazard::Bats, true);
                self.worlds.require(from, Hazard::Wumpus, false);
            }
            Event::Bumped { cave } => {
                self.worlds.require(cave, Hazard::Wumpus, true);
                self.worlds.wake(maze, |_| 1.0);
            }
            Event::Tossed { cave, captured } => {
                self.wumpi -= usize::from(captured);
                self.worlds.require(cave, Hazard::Wumpus, captured);
                self.worlds.toss(maze, self.here, cave);
            }
            Event::Shot { ref rooms, captured: false } => {
                let flight = crate::arrow::Flight::new(maze, self.here, rooms);
                self.worlds.wake(maze, |wumpus| flight.misses(wumpus));
            }
            Event::Ended { hazards, .. } | Event::GaveUp { hazards } => {
                self.worlds = Worlds::known(maze, hazards)
            }
            Event::Walked { .. } | Event::Shot { .. } => {}
        }
    }

    fn begin(&mut self, start: usize, wumpi: usize) {
        let maze = self.setup.maze();
        (self.here, self.wumpi) = (start, wumpi);
        self.explored = Explored::default();
        self.worlds = Worlds::dealt(&self.setup, wumpi);
        self.worlds.clear(start);
        if !self.setup.fairness().is_some_and(|fairness| fairness.pits_may_cut) {
            return;
        }
        if maze.size() > LISTABLE {
            self.worlds.exact = false;
            return;
        }
        maze.neighbours(start).iter().for_each(|&cave| self.worlds.clear(cave));
        (0..maze.size()).for_each(|cave| self.worlds.examine(cave));
        self.worlds.retain(|hazards| wumpi_in_reach(maze, start, hazards));
    }

    /// Keeps the worlds in which a cave has none of some hazards, and gives these warnings of them.
    fn sense(&mut self, cave: usize, senses: &[Hazard], kinds: &[Hazard]) {
        let (rules, near) = (self.setup.rules(), self.setup.maze().neighbours(cave));
        let heard = Hazard::ALL.map(|kind| senses.iter().filter(|&&sense| sense == kind).count());
        // Dropping worlds before splitting the rest keeps the list short.
        self.worlds.retain(|hazards| {
            let is_too_loud = |&kind: &Hazard| {
                hazards.holds(kind, cave)
                    || rules.warnings(hazards.among(kind, near)) > heard[kind as usize]
            };
            !kinds.iter().any(is_too_loud)
        });
        let allowed = |kind| !kinds.contains(&kind);
        self.worlds.examine_for(cave, allowed);
        for &next in near {
            self.worlds.examine_for(next, |kind| allowed(kind) || heard[kind as usize] > 0);
        }
        if !senses.is_empty() {
            self.worlds.retain(|hazards| {
                let warnings = |kind| rules.warnings(hazards.among(kind, near));
                kinds.iter().all(|&kind| warnings(kind) == heard[kind as usize])
            });
        }
    }

    /// A sample can miss the truth altogether. This starts again from what is known of the pits
    /// and bats, which never move, and forgets where the wumpi have been.
    fn recover(&mut self, event: &Event) {
        self.worlds = Worlds::dealt(&self.setup, self.wumpi);
        self.worlds.exact = false;
        let explored = self.explored.clone();
        for &cave in explored.caves() {
            if explored.has_bats(cave) {
                self.unless_impossible(|belief| belief.worlds.require(cave, Hazard::Bats, true));
            } else if explored.has_stood_in(cave) {
                self.unless_impossible(|belief| belief.sense_fixtures(cave, explored.senses(cave)));
            }
        }
        if let Event::Sensed { cave, senses } = event {
            self.unless_impossible(|belief| belief.sense_fixtures(*cave, senses));
        }
        if let Event::Sensed { .. } | Event::Carried { .. } | Event::Bumped { .. } = event {
            self.unless_impossible(|belief| belief.learn(event));
        }
    }

    fn sense_fixtures(&mut self, cave: usize, senses: &[Hazard]) {
        self.sense(cave, senses, &[Hazard::Pit, Hazard::Bats]);
    }

    fn unless_impossible(&mut self, learn: impl FnOnce(&mut Self)) {
        let before = self.worlds.clone();
        learn(self);
        if self.worlds.is_empty() {
            self.worlds = before;
        }
    }
}
