//! Judging each move by what the player could know.

use oddsroom_core::Step;

use super::shown::Shown;
use super::{Coach, Gamble, HuntVerdict, MoveOdds, Review};
use crate::{Ending, Hunt, Move, Setup};

/// Risks that differ by less than this are the same risk.
const SLACK: f64 = 1e-9;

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
    /// What the player has seen, unless they have the map and so know what the coach does.
    shown: Option<Shown>,
    turn: usize,
    gambles: Vec<Gamble>,
    /// Whether a shot was spent where no wumpus could be.
    wasted: bool,
    ending: Option<Ending>,
}

impl Reviewer {
    /// A reviewer of a game that has not begun.
    pub fn new(setup: &Setup) -> Self {
        let shown = (!setup.has_open_map()).then(|| Shown::new(setup));
        Self {
            shown,
            coach: Coach::new(setup),
            turn: 0,
            gambles: Vec::new(),
            wasted: false,
            ending: None,
        }
    }

    /// Takes in the opening or the next move, and gives its judgement if it was a gamble.
    pub fn hear(&mut self, step: &Step<Hunt>) -> Option<Gamble> {
        self.ending = step.view.outcome;
        self.turn += usize::from(step.played.is_some());
        let played = step.played.as_ref().and_then(|(_, chosen)| self.coach.odds_of(chosen));
        let is_waste = |odds: &MoveOdds| {
            let is_plain = self.shown.as_ref().is_none_or(|shown| shown.is_waste(&odds.chosen));
            odds.capture == 0.0 && !matches!(odds.chosen, Move::Walk(_)) && is_plain
        };
        self.wasted |= played.as_ref().is_some_and(is_waste);
        let gamble = played.and_then(|odds| self.judge(odds));
        self.gambles.extend(gamble.clone());
        for event in &step.events {
            self.coach.learn(event);
            self.shown.iter_mut().for_each(|shown| shown.hear(event));
        }
        gamble
    }

    /// The coach, who has heard the same steps.
    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    /// The game so far.
    pub fn review(&self) -> Review {
        let (gambles, guesses): (Vec<_>, _) =
            self.gambles.iter().cloned().partition(|gamble| gamble.played.loss > 0.0);
        let risks = || gambles.iter().map(|gamble| gamble.played.loss);
        Review {
            moves: self.turn,
            gambles: gambles.clone(),
            guesses,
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

    /// The listed moves that the player could not tell from one, or else that one alone.
    fn alike(&self, played: &MoveOdds) -> Vec<MoveOdds> {
        let appearance = |chosen: &Move| self.shown.as_ref()?.appearance(chosen);
        let Some(own) = appearance(&played.chosen) else { return vec![played.clone()] };
        let (coach, chances) = (&self.coach, self.coach.belief.chances());
        let moves = coach.moves(&chances).into_iter().filter(|it| appearance(it) == Some(own));
        moves.filter_map(|chosen| coach.weigh(&chances, coach.here, chosen)).collect()
    }

    /// Whether the player could have told that all these moves, which look the same, are needless.
    fn is_plain(&self, alike: &[MoveOdds]) -> bool {
        let Some(shown) = &self.shown else { return true };
        shown.appearance(&alike[0].chosen).is_some_and(|it| shown.marks_safer_than(it))
    }

    fn judge(&self, played: MoveOdds) -> Option<Gamble> {
        let (coach, mut alike) = (&self.coach, self.alike(&played));
        // An arrow that is aimed through several rooms is no guess at the first.
        let is_aimed = matches!(&played.chosen, Move::Shoot(rooms) if rooms.len() > 1);
        if played.loss == 0.0 && (is_aimed || alike.iter().all(|odds| odds.loss == 0.0)) {
            return None;
        }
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
        let is_riskier = |odds: &MoveOdds| planned_risk < odds.loss - SLACK;
        // Looking ahead may show that a greater risk now is the better play.
        let hint =
            (is_riskier(&played) || alike.iter().all(is_riskier)).then(|| coach.hint()).flatten();
        let hint = hint.map(|advice| advice.chosen);
        let appearance = |chosen: &Move| self.shown.as_ref()?.appearance(chosen);
        let is_hinted = |odds: &MoveOdds| {
            let looks_so =
                |it| appearance(it).is_some() && appearance(it) == appearance(&odds.chosen);
            hint.as_ref().is_some_and(|hint| *hint == odds.chosen || looks_so(hint))
        };
        let needless =
            alike.iter().all(|it| is_riskier(it) && !is_hinted(it)) && self.is_plain(&alike);
        alike.retain(|odds| odds.chosen != played.chosen);
        Some(Gamble {
            turn: self.turn,
            cave: coach.here,
            needless,
            needless_by_map: !needless
                && is_riskier(&played)
                && hint.as_ref() != Some(&played.chosen),
            alike,
            cost: needless.then(|| coach.cost(&played)).flatten(),
            lost: self.ending.is_some_and(|ending| ending != Ending::Won),
            played,
            safer,
            planned_risk,
        })
    }
}
