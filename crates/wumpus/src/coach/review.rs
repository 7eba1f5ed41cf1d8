//! Bad luck or bad play?

use oddsroom_core::Step;
use serde::Serialize;

use super::{Coach, MoveOdds};
use crate::{Ending, Hunt, Move, Setup};

/// Risks that differ by less than this are the same risk.
const SLACK: f64 = 1e-9;

/// The risks that were taken in a game, as they looked at the time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// How many moves were made.
    pub moves: usize,
    /// Every move that could have lost the game.
    pub gambles: Vec<Gamble>,
    /// The chance of coming through all of them.
    pub survival: f64,
    /// The sum of their risks. Over many games, its mean is the share that are lost.
    pub expected_losses: f64,
    /// What decided the game, once it is over.
    pub verdict: Option<HuntVerdict>,
    /// Whether the chances are exact, rather than estimates.
    pub exact: bool,
}

/// One move that could have lost the game.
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
    /// Whether the coach's plan risked less.
    pub needless: bool,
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
    /// Lost to a risk no greater than the coach would have taken.
    BadLuck,
    /// Lost to a needless risk, or by throwing shots away.
    BadPlay,
}

impl Review {
    /// Goes through a game from its opening, finished or not.
    pub fn of(setup: &Setup, steps: &[Step<Hunt>]) -> Self {
        let mut reviewer = Reviewer::new(setup);
        steps.iter().for_each(|step| _ = reviewer.hear(step));
        reviewer.review()
    }
}

/// A coach who judges each move before hearing what came of it.
#[derive(Clone)]
pub struct Reviewer {
    coach: Coach,
    turn: usize,
    gambles: Vec<Gamble>,
    /// Whether a shot was spent where no wumpus could be.
    wasted: bool,
    ending: Option<Ending>,
}

impl Reviewer {
    /// A reviewer of a game that has not begun.
    pub fn new(setup: &Setup) -> Self {
        Self { coach: Coach::new(setup), turn: 0, gambles: Vec::new(), wasted: false, ending: None }
    }

    /// Takes in the opening or the next move, and gives its judgement if it was a gamble.
    pub fn hear(&mut self, step: &Step<Hunt>) -> Option<Gamble> {
        self.ending = step.view.outcome;
        self.turn += usize::from(step.played.is_some());
        let played = step.played.as_ref().and_then(|(_, chosen)| self.coach.odds_of(chosen));
        let is_waste =
            |odds: &MoveOdds| odds.capture == 0.0 && !matches!(odds.chosen, Move::Walk(_));
        self.wasted |= played.as_ref().is_some_and(is_waste);
        let gamble = played.filter(|odds| odds.loss > 0.0).map(|odds| self.judge(odds));
        self.gambles.extend(gamble.clone());
        step.events.iter().for_each(|event| self.coach.learn(event));
        gamble
    }

    /// The coach, who has heard the same steps.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    /// The game so far.
    pub fn review(&self) -> Review {
        let gambles = &self.gambles;
        let risks = || gambles.iter().map(|gamble| gamble.played.loss);
        Review {
            moves: self.turn,
            gambles: gambles.clone(),
            survival: risks().map(|risk| 1.0 - risk).product(),
            expected_losses: risks().fold(0.0, |sum, risk| sum + risk),
            verdict: self.ending.map(|ending| match ending {
                Ending::Won if gambles.iter().any(|gamble| gamble.needless) => {
                    HuntVerdict::GoodLuck
                }
                Ending::Won => HuntVerdict::WellPlayed,
                Ending::OutOfGrenades | Ending::OutOfArrows if self.wasted => HuntVerdict::BadPlay,
                _ if gambles.last().is_some_and(|gamble| gamble.needless) => HuntVerdict::BadPlay,
                _ => HuntVerdict::BadLuck,
            }),
            exact: gambles.iter().all(|gamble| gamble.played.exact),
        }
    }

    fn judge(&self, played: MoveOdds) -> Gamble {
        let coach = &self.coach;
        let advice = coach.advice();
        let planned_risk = advice.as_ref().map_or(played.loss, |advice| advice.goal.loss);
        let is_safer = |odds: &MoveOdds| odds.loss < played.loss - SLACK;
        let advised = advice.and_then(|advice| coach.odds_of(&advice.chosen)).filter(is_safer);
        // A shot at nothing can be safe, but it is no alternative.
        let is_useful =
            |odds: &MoveOdds| odds.capture > 0.0 || matches!(odds.chosen, Move::Walk(_));
        let safer = advised.or_else(|| {
            let others = coach.odds().into_iter().filter(is_safer).filter(is_useful);
            others.min_by(|a, b| a.loss.total_cmp(&b.loss))
        });
        Gamble {
            turn: self.turn,
            cave: coach.here,
            needless: planned_risk < played.loss - SLACK,
            lost: self.ending.is_some_and(|ending| ending != Ending::Won),
            played,
            safer,
            planned_risk,
        }
    }
}
