//! The coach: odds, advice and a verdict, from the map and the events alone.

mod advice;
mod attacks;
mod plan;
mod review;
mod routes;

use oddsroom_core::{Dice, Strategy};
use serde::Serialize;

pub use self::advice::{Advice, Aim};
pub use self::review::{Gamble, Review, Reviewer, Verdict};
use crate::{Belief, Chances, Event, Hunt, Move, Setup, View, arrow};

/// Knows the map, hears the events, and works out the odds. As a [`Strategy`] it is `bayes`.
#[derive(Clone)]
pub struct Coach {
    setup: Setup,
    belief: Belief,
    here: usize,
    wumpi: usize,
    shots: usize,
    over: bool,
    /// How many times the wumpi may have moved, from 1.
    era: u32,
    /// For each cave, the era in which the player last sensed from it.
    sensed: Vec<u32>,
}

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
}

impl Coach {
    /// A coach for a game that has not begun.
    pub fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            belief: Belief::new(setup),
            here: 0,
            wumpi: 0,
            shots: 0,
            over: true,
            era: 1,
            sensed: vec![0; setup.maze().size()],
        }
    }

    /// A coach who has heard a game's events so far.
    pub fn after<'a>(setup: &Setup, events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut coach = Self::new(setup);
        events.into_iter().for_each(|event| coach.hear(event));
        coach
    }

    /// What the coach believes.
    pub fn belief(&self) -> &Belief {
        &self.belief
    }

    /// The odds of each legal move, and under Yob's rules of the best longer shot too.
    pub fn odds(&self) -> Vec<MoveOdds> {
        if self.over {
            return Vec::new();
        }
        let chances = self.belief.chances();
        let mut moves = self.setup.moves_from(self.here);
        let attacks = self.attacks(&chances, self.here);
        let longer = attacks.into_iter().find(|attack| !moves.contains(attack));
        moves.extend(longer);
        moves.into_iter().filter_map(|chosen| self.weigh(&chances, self.here, chosen)).collect()
    }

    /// The odds of any move, or `None` if it cannot be made.
    pub fn odds_of(&self, chosen: &Move) -> Option<MoveOdds> {
        self.weigh(&self.belief.chances(), self.here, chosen.clone()).filter(|_| !self.over)
    }

    /// The odds of a move made from a cave that is known to be empty.
    fn weigh(&self, chances: &Chances, from: usize, chosen: Move) -> Option<MoveOdds> {
        let (capture, death, bats) = match chosen {
            Move::Walk(way) => {
                let to = self.setup.destination(from, way).ok()?;
                (0.0, self.belief.walk_risk(chances, to), chances.at(to).bats)
            }
            Move::Toss(way) => {
                let to = self.setup.destination(from, way).ok()?;
                (chances.at(to).wumpus, self.belief.toss_risk(from, to), 0.0)
            }
            Move::Shoot(ref rooms) => {
                arrow::check(self.setup.maze(), rooms).ok()?;
                let (capture, death) = self.belief.shot_odds(chances, from, rooms);
                (capture, death, 0.0)
            }
        };
        let is_last_shot = self.shots == 1 && !matches!(chosen, Move::Walk(_));
        let loss = if is_last_shot { 1.0 - self.win_by(capture) } else { death };
        Some(MoveOdds { chosen, capture, death, loss, bats, exact: self.belief.is_exact() })
    }

    /// The chance of winning at once, given the chance of a capture.
    fn win_by(&self, capture: f64) -> f64 {
        if self.wumpi == 1 { capture } else { 0.0 }
    }
}

impl Strategy<Hunt> for Coach {
    fn hear(&mut self, event: &Event) {
        self.belief.hear(event);
        match *event {
            Event::Began { wumpi, shots, .. } => {
                (self.wumpi, self.shots, self.over) = (wumpi, shots, false);
                self.era += 1;
            }
            Event::Sensed { cave, .. } => (self.here, self.sensed[cave]) = (cave, self.era),
            Event::Tossed { captured, .. } | Event::Shot { captured, .. } => {
                self.wumpi -= usize::from(captured);
                self.shots -= 1;
                self.era += 1;
            }
            Event::Bumped { .. } => self.era += 1,
            Event::Ended { .. } => self.over = true,
            Event::Walked { .. } | Event::Carried { .. } => {}
        }
    }

    fn choose(&mut self, _: &View, _: &mut Dice) -> Option<Move> {
        self.advice().map(|advice| advice.chosen)
    }
}
