use serde::Serialize;

use crate::document::Document;
use crate::{Game, Step, Strategy};

/// How a game puts a player to the test: many short games from one seat, each of them scored.
///
/// Unlike an [`Experiment`](crate::Experiment), which may restate the rules for speed, a contest
/// is played through the [`Game`] itself, so any strategy or outside bot can enter.
pub trait Contest {
    /// The game that is played.
    type Game: Game;
    /// What else there is to say of the player. It serializes as an object.
    type Notes: Serialize;

    /// What a trial is called, in the plural, such as `rounds`.
    const TRIALS: &'static str;
    /// The name of the figure that players are compared by, such as `win_rate`.
    const MEASURE: &'static str;
    /// The same as a column's heading, such as `Games won`.
    const HEADING: &'static str = Self::MEASURE;

    /// The set-up of every game.
    fn setup(&self) -> &<Self::Game as Game>::Setup;

    /// The player's seat. Computers play any others.
    fn seat(&self) -> usize {
        0
    }

    /// The built-in strategies by name, fresh for one game and always in the same order.
    fn rivals(&self) -> Vec<Rival<Self::Game>>;

    /// Brings a game's score up to date with its opening or a move.
    fn score(&self, score: &mut Score, step: &Step<Self::Game>);

    /// Hears every step of the player's games, and none of the rivals'.
    fn note(&mut self, step: &Step<Self::Game>);

    /// What was noted.
    fn notes(&self) -> Self::Notes;

    /// The same in words, which follow the players' table.
    fn describe(_notes: &Self::Notes) -> Document {
        Document::default()
    }
}

/// A strategy with its name.
pub type Rival<G> = (String, Box<dyn Strategy<G>>);

/// One game so far. The measure is all games' `gain` over all their `weight`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The trials that are finished.
    pub trials: u64,
    /// The moves that were made.
    pub moves: u64,
    /// What was won, in the measure's own unit.
    pub gain: f64,
    /// What that is measured against: trials, or stakes.
    pub weight: f64,
    /// Whether the player is behind.
    pub lost: bool,
    /// Whether the game stops here, even if the rules would let it go on.
    pub done: bool,
}
