use std::sync::Arc;

use oddsroom_input::InputError;

use crate::{Cave, CaveMap, Hazard, Hazards};

/// A map with things in it: where the hazards are, and which caves have been visited.
///
/// A [`Hunt`](crate::Hunt) keeps one to itself. Methods panic if there is no such cave.
///
/// ```
/// use oddsroom_wumpus::{CaveContents, CaveMap, Hazard, Maze};
///
/// let mut maze = Maze::new(CaveMap::built_in("warren")?);
/// maze.place(Hazard::Pit, 1)?;
/// assert_eq!((maze.cave(1).name(), maze.cave(1).contents), ("unknown", CaveContents::Pit));
/// maze.mark_visited(1);
/// assert_eq!((maze.cave(1).name(), maze.cave(1).tunnels), ("The Dripping Stair", &[0, 4, 5][..]));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) map: Arc<CaveMap>,
    pub(crate) hazards: Hazards,
    visited: Vec<bool>,
}

impl Maze {
    /// Empty caves that nobody has visited.
    pub fn new(map: impl Into<Arc<CaveMap>>) -> Self {
        let map = map.into();
        Self { visited: vec![false; map.size()], hazards: Hazards::NONE, map }
    }

    /// A cave as it is now.
    pub fn cave(&self, number: usize) -> Cave<'_> {
        let (name, tunnels) = (self.map.name(number), self.map.tunnels(number));
        let (visited, contents) = (self.visited[number], self.hazards.contents(number));
        Cave { number, name, tunnels, visited, contents }
    }

    /// Every cave, in order.
    pub fn caves(&self) -> impl Iterator<Item = Cave<'_>> {
        (0..self.map.size()).map(|number| self.cave(number))
    }

    /// Puts a hazard in an empty cave. There is room for three wumpi, two pits and two of bats.
    pub fn place(&mut self, hazard: Hazard, cave: usize) -> Result<(), InputError> {
        let placed = self.hazards.with(hazard, self.cave(cave).number);
        if !self.hazards.is_empty(cave) {
            return Err(InputError::new(format!("cave {cave} is taken")));
        } else if placed == self.hazards {
            return Err(InputError::new("the maze has no room for another of those"));
        }
        self.hazards = placed;
        Ok(())
    }

    /// Takes a hazard out of a cave, and tells whether it was there.
    pub fn remove(&mut self, hazard: Hazard, cave: usize) -> bool {
        let was_there = self.hazards.holds(hazard, cave);
        self.hazards = self.hazards.without(hazard, cave);
        was_there
    }

    /// Notes that the player has been in a cave, which then tells its name.
    pub fn mark_visited(&mut self, cave: usize) {
        self.visited[cave] = true;
    }
}
