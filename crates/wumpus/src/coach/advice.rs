use serde::Serialize;

use crate::Move;

/// What one move may lead to at once.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveOdds {
    /// The move.
    #[serde(rename = "move")]
    pub chosen: Move,
    /// The chance that it captures a wumpus.
    pub capture: f64,
    /// The chance that it kills the player.
    pub death: f64,
    /// The chance that it loses the game: by death, or by spending the last shot in vain.
    pub loss: f64,
    /// The chance that it walks into bats.
    pub bats: f64,
    /// Whether these are exact, rather than estimates.
    pub exact: bool,
    /// The chance of winning the whole game after it, in a [`forecast`](crate::Coach::forecast).
    #[serde(flatten)]
    pub win: Option<WinChance>,
}

/// A chance of winning the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WinChance {
    /// With the best play if it is exact, and otherwise with good play.
    #[serde(rename = "win")]
    pub value: f64,
    /// Its standard error: 0 if it is exact, and NaN (null in JSON) if it is a rough guess.
    #[serde(rename = "win_std_error")]
    pub std_error: f64,
    /// Whether every way that the game could go was followed.
    #[serde(rename = "win_exact")]
    pub exact: bool,
}

/// The coach's move, and the reason for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The move to make now.
    #[serde(rename = "move")]
    pub chosen: Move,
    /// What the plan is for.
    pub aim: Aim,
    /// How many safe moves come before the last one of the plan.
    pub detour: usize,
    /// The odds of that last move.
    pub goal: MoveOdds,
}

impl Advice {
    pub(super) fn is_sure(&self) -> bool {
        self.goal.capture == 1.0 && self.goal.loss == 0.0
    }
}

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// To sense from a cave that is known to be empty.
    Scout,
    /// To capture a wumpus.
    Attack,
    /// To enter a cave that may not be empty.
    Venture,
    /// To be carried somewhere else by the bats.
    Fly,
}
