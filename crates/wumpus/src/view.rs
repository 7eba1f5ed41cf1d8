use std::sync::Arc;

use serde::Serialize;

use crate::{Ending, Hazard, Hazards};

/// What the player knows now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The number of the player's cave.
    pub cave: usize,
    /// Its name, which under Yob's rules is its number.
    pub name: Arc<str>,
    /// The name of the cave at the end of each tunnel, or `unknown` until it has been visited.
    pub tunnels: Vec<Arc<str>>,
    /// The number of the cave at the end of each tunnel, for strategies, which know the map.
    pub leads_to: Vec<usize>,
    /// The warnings here.
    pub senses: Vec<Hazard>,
    /// What is left to hunt with.
    #[serde(flatten)]
    pub ammunition: Ammunition,
    /// How many wumpi are still free.
    pub wumpi: usize,
    /// How the game ended, once it has.
    pub outcome: Option<Ending>,
    /// Once the game is over, where everything was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revealed: Option<Reveal>,
}

/// A weapon, and how many are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ammunition {
    /// Under the classic rules.
    Grenades(usize),
    /// Under Yob's.
    Arrows(usize),
}

impl Ammunition {
    /// How many are left.
    pub fn left(self) -> usize {
        match self {
            Self::Grenades(left) | Self::Arrows(left) => left,
        }
    }
}

/// What was hidden during a game that is over.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reveal {
    /// Where the hazards ended.
    #[serde(flatten)]
    pub hazards: Hazards,
    /// The caves in which wumpi were captured.
    pub captured: Vec<usize>,
    /// Where the hazards were at the start, and after each move.
    pub history: Vec<Hazards>,
}
