use std::sync::Arc;

use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use crate::deal::Fairness;
use crate::{CaveMap, Rules};

/// Everything about a game that is known before the hazards are dealt. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Setup {
    rules: Rules,
    maze: Arc<CaveMap>,
    fairness: Option<Fairness>,
    open_map: bool,
}

impl Setup {
    /// The fewest caves that hold the player and five hazards.
    pub const MIN_CAVES: usize = CaveMap::PLAYABLE;

    /// A game by some rules on a map, which must have room for it.
    pub fn new(rules: Rules, maze: impl Into<Arc<CaveMap>>) -> Result<Self, InputError> {
        let maze = maze.into();
        if maze.size() < Self::MIN_CAVES {
            let cause = format!("a game needs at least six caves, and this has {}", maze.size());
            return Err(InputError::new(cause).mend("add more caves").at_line(1));
        }
        Ok(Self { rules, maze, fairness: None, open_map: false })
    }

    /// A game by some rules on their usual map.
    pub fn standard(rules: Rules) -> Self {
        let maze = CaveMap::built_in(rules.default_map()).expect("the usual maps are built in");
        Self { rules, maze: maze.into(), fairness: None, open_map: false }
    }

    /// Whether to deal only games in which nothing is sensed at the start and no pit cuts a
    /// wumpus off. It is an error if the map allows no such game.
    pub fn with_fair(mut self, fair: bool) -> Result<Self, InputError> {
        self.fairness = fair.then(|| Fairness::of(self.rules, &self.maze)).transpose()?;
        Ok(self)
    }

    /// Whether the player is shown the whole map, and so is judged as one who knows it.
    pub fn with_open_map(self, open_map: bool) -> Self {
        Self { open_map, ..self }
    }

    /// Whether the player is shown the whole map.
    pub fn has_open_map(&self) -> bool {
        self.open_map
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The map.
    pub fn maze(&self) -> &CaveMap {
        &self.maze
    }

    /// Whether only fair games are dealt.
    pub fn is_fair(&self) -> bool {
        self.fairness.is_some()
    }

    pub(crate) fn shared_map(&self) -> Arc<CaveMap> {
        self.maze.clone()
    }

    pub(crate) fn fairness(&self) -> Option<&Fairness> {
        self.fairness.as_ref()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    rules: Rules,
    fair: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    open_map: bool,
    caves: Arc<CaveMap>,
}

impl From<Setup> for Stored {
    fn from(setup: Setup) -> Self {
        Self {
            rules: setup.rules,
            fair: setup.is_fair(),
            open_map: setup.open_map,
            caves: setup.maze,
        }
    }
}

impl TryFrom<Stored> for Setup {
    type Error = InputError;

    fn try_from(stored: Stored) -> Result<Self, InputError> {
        Self::new(stored.rules, stored.caves)?.with_open_map(stored.open_map).with_fair(stored.fair)
    }
}
