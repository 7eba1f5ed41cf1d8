//! Bad luck or bad play?

use oddsroom_core::{Step, Strategy};
use serde::Serialize;

use super::{Coach, MoveOdds};
use crate::{Ending, Hunt, Move, Setup};

/// Risks that differ by less than this are the same risk.
const SLACK: f64 = 1e-9;

/// The risks that were taken in a game, as they looked at the time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Every move that could have lost the game.
    pub gambles: Vec<Gamble>,
    /// The chance of coming through all of them.
    pub survival: f64,
    /// The sum of their risks. Over many games, its mean is the share that are lost.
    pub expected_losses: f64,
    /// What decided the game, once it is over.
    pub verdict: Option<Verdict>,
    /// Whether the chances are exact, rather than estimated from a sample.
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
pub enum Verdict {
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
        let (mut coach, mut gambles, mut wasted) = (Coach::new(setup), Vec::new(), false);
        for (turn, step) in steps.iter().enumerate() {
            if let Some(played) = step.played.as_ref().and_then(|(_, chosen)| coach.odds_of(chosen))
            {
                wasted |= played.capture == 0.0 && !matches!(played.chosen, Move::Walk(_));
                let lost = step.view.outcome.is_some_and(|ending| ending != Ending::Won);
                gambles.extend((played.loss > 0.0).then(|| coach.judge(turn, played, lost)));
            }
            step.events.iter().for_each(|event| coach.hear(event));
        }
        let verdict = steps.last().and_then(|step| step.view.outcome).map(|ending| match ending {
            Ending::Won if gambles.iter().any(|gamble| gamble.needless) => Verdict::GoodLuck,
            Ending::Won => Verdict::WellPlayed,
            Ending::OutOfGrenades | Ending::OutOfArrows if wasted => Verdict::BadPlay,
            _ if gambles.last().is_some_and(|gamble| gamble.needless) => Verdict::BadPlay,
            _ => Verdict::BadLuck,
        });
        let risks = || gambles.iter().map(|gamble| gamble.played.loss);
        Self {
            survival: risks().map(|risk| 1.0 - risk).product(),
            expected_losses: risks().fold(0.0, |sum, risk| sum + risk),
            exact: gambles.iter().all(|gamble| gamble.played.exact),
            verdict,
            gambles,
        }
    }
}

impl Coach {
    fn judge(&self, turn: usize, played: MoveOdds, lost: bool) -> Gamble {
        let advice = self.advice();
        let planned_risk = advice.as_ref().map_or(played.loss, |advice| advice.goal.loss);
        let is_safer = |odds: &MoveOdds| odds.loss < played.loss - SLACK;
        let advised = advice.and_then(|advice| self.odds_of(&advice.chosen)).filter(is_safer);
        let safer = advised.or_else(|| {
            self.odds().into_iter().filter(is_safer).min_by(|a, b| a.loss.total_cmp(&b.loss))
        });
        let needless = planned_risk < played.loss - SLACK;
        Gamble { turn, cave: self.here, played, safer, planned_risk, needless, lost }
    }
}
