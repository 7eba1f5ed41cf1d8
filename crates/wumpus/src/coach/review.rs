//! Bad luck or bad play?

use oddsroom_core::Estimate;
use serde::Serialize;

use super::MoveOdds;

/// The risks that were taken in a game, as they looked at the time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// How many moves were made.
    pub moves: usize,
    /// Every move that could have lost the game.
    pub gambles: Vec<Gamble>,
    /// Every safe move that the player could not tell from one of that kind.
    pub guesses: Vec<Gamble>,
    /// The chance of coming through all of them.
    pub survival: f64,
    /// The sum of their risks. Over many games, its mean is the share that are lost.
    pub expected_losses: f64,
    /// What decided the game, once it is over.
    pub verdict: Option<HuntVerdict>,
    /// Whether the chances are exact, rather than estimates.
    pub exact: bool,
}

impl Review {
    /// The gambles and the guesses, in the order of play.
    pub fn risks(&self) -> Vec<&Gamble> {
        let mut risks: Vec<_> = self.gambles.iter().chain(&self.guesses).collect();
        risks.sort_by_key(|gamble| gamble.turn);
        risks
    }
}

/// One move that could have lost the game, or that looked like one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Gamble {
    /// Which move of the game it was, from 1.
    pub turn: usize,
    /// Where it was made.
    pub cave: usize,
    /// The move and its odds.
    pub played: MoveOdds,
    /// A move with less risk, if there was one: the coach's own if that had less.
    pub safer: Option<MoveOdds>,
    /// The risk in the coach's plan. A safer move may have only put off a gamble like this one.
    pub planned_risk: f64,
    /// Whether the coach's plan risked less, and the player could have told so.
    pub needless: bool,
    /// Whether the coach's plan risked less, which only the map would have shown.
    pub needless_by_map: bool,
    /// The other moves that looked the same to the player.
    pub alike: Vec<MoveOdds>,
    /// What a needless risk took from the chance of winning the game.
    pub cost: Option<Estimate>,
    /// Whether it lost the game.
    pub lost: bool,
}

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HuntVerdict {
    /// Won, with no needless risk.
    WellPlayed,
    /// Won, in spite of a needless risk.
    GoodLuck,
    /// Lost to a risk that was not needless.
    BadLuck,
    /// Lost to a needless risk, or by throwing shots away.
    BadPlay,
}
