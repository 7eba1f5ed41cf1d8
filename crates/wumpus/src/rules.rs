use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Serialize};

use crate::{CaveMap, Hazard};

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", try_from = "String")]
pub enum Rules {
    /// Named caves, up to three wumpi and stun grenades.
    #[default]
    Classic,
    /// Gregory Yob's original: numbered rooms, one wumpus and crooked arrows.
    Yob,
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Yob];

    /// The name of the built-in map that these rules are played on unless another is given.
    pub fn default_map(self) -> &'static str {
        match self {
            Self::Classic => "warren",
            Self::Yob => "dodecahedron",
        }
    }

    /// How many of a hazard are dealt, each number being equally likely.
    pub(crate) fn dealt(self, hazard: Hazard) -> RangeInclusive<usize> {
        match (self, hazard) {
            (Self::Classic, Hazard::Wumpus) => 1..=3,
            (Self::Classic, _) | (Self::Yob, Hazard::Wumpus) => 1..=1,
            (Self::Yob, _) => 2..=2,
        }
    }

    /// The cave in which the player starts, unless it is drawn.
    pub(crate) fn start(self) -> Option<usize> {
        (self == Self::Classic).then_some(0)
    }

    pub(crate) fn shots_per_wumpus(self) -> usize {
        match self {
            Self::Classic => 3,
            Self::Yob => 5,
        }
    }

    /// How many warnings are given for so many hazards of one kind nearby.
    #[inline]
    pub(crate) fn warnings(self, nearby: usize) -> usize {
        match self {
            Self::Classic => nearby.min(1),
            Self::Yob => nearby,
        }
    }
}

/// Where Yob's wumpus goes when it wakes, as a list of equally likely rooms: it takes a tunnel
/// three times in four.
pub(crate) fn wanderings(maze: &CaveMap, from: usize) -> Vec<usize> {
    let ways = maze.neighbours(from);
    let mut rooms = ways.repeat(3);
    rooms.resize(rooms.len() + ways.len().max(1), from);
    rooms
}

/// The chance that Yob's wumpus, woken in one room, ends in another.
#[inline]
pub(crate) fn wander_chance(maze: &CaveMap, from: usize, to: usize) -> f64 {
    let ways = maze.neighbours(from);
    let stays = if ways.is_empty() { 1.0 } else { 0.25 };
    let by_tunnel = if ways.contains(&to) { 0.75 / ways.len() as f64 } else { 0.0 };
    by_tunnel + if from == to { stays } else { 0.0 }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Yob => "yob",
        })
    }
}

impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let is_named = |rules: &Self| rules.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            InputError::new(format!("there are no rules called {}", quote(text)))
                .mend(suggest(text, Self::ALL.map(|rules| rules.to_string())))
        })
    }
}

impl TryFrom<String> for Rules {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_of_wanderings_and_their_chances_agree() {
        let maze = CaveMap::read(b"0 4 0 1 1 2 Loop\n1 1 0 Stub\n2 0 Oubliette").unwrap();
        for (from, to) in (0..3).flat_map(|from| (0..3).map(move |to| (from, to))) {
            let rooms = wanderings(&maze, from);
            let share =
                rooms.iter().filter(|&&room| room == to).count() as f64 / rooms.len() as f64;
            assert_eq!(share, wander_chance(&maze, from, to));
        }
        assert_eq!(wander_chance(&maze, 1, 0), 0.75);
    }
}
