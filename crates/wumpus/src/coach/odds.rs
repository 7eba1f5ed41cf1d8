use super::MoveOdds;
use crate::{Belief, Chances, Event, Move, Setup, arrow};

/// Knows the map, hears the events, and works out the odds. As a strategy it is `bayes`.
///
/// ```
/// use oddsroom_wumpus::{Chance, Coach, Dice, Game, Hunt, Rules, Setup};
///
/// let setup = Setup::standard(Rules::Classic);
/// let staged = Hunt::stage(&setup, "wumpus=19 pit=9 bats=17")?;
/// let (_, events) = Hunt::start(&setup, &mut Chance::staged(Dice::new(1), staged));
/// let hint = Coach::after(&setup, &events).hint().expect("the game is on");
/// assert_eq!((hint.chosen.to_string(), hint.goal.death), ("move 1".to_owned(), 0.0));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone)]
pub struct Coach {
    pub(super) setup: Setup,
    pub(super) belief: Belief,
    pub(super) here: usize,
    pub(super) wumpi: usize,
    pub(super) shots: usize,
    pub(super) over: bool,
    /// How many times the wumpi may have moved, from 1.
    pub(super) era: u32,
    /// For each cave, the era in which the player last sensed from it.
    pub(super) sensed: Vec<u32>,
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
        events.into_iter().for_each(|event| coach.learn(event));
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
        let moves = self.moves(&chances).into_iter();
        moves.filter_map(|chosen| self.weigh(&chances, self.here, chosen)).collect()
    }

    pub(super) fn moves(&self, chances: &Chances) -> Vec<Move> {
        let mut moves = self.setup.moves_from(self.here);
        let longer = self.attacks(chances, self.here).into_iter().find(|it| !moves.contains(it));
        moves.extend(longer);
        moves
    }

    /// The odds of any move, or `None` if it cannot be made.
    pub fn odds_of(&self, chosen: &Move) -> Option<MoveOdds> {
        self.weigh(&self.belief.chances(), self.here, chosen.clone()).filter(|_| !self.over)
    }

    /// The odds of a move made from a cave that is known to be empty.
    pub(super) fn weigh(&self, chances: &Chances, from: usize, chosen: Move) -> Option<MoveOdds> {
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
        Some(MoveOdds {
            chosen,
            capture,
            death,
            loss,
            bats,
            exact: self.belief.is_exact(),
            win: None,
        })
    }

    /// The chance of winning at once, given the chance of a capture.
    pub(super) fn win_by(&self, capture: f64) -> f64 {
        if self.wumpi == 1 { capture } else { 0.0 }
    }

    pub(crate) fn learn(&mut self, event: &Event) {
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
            Event::Ended { .. } | Event::GaveUp { .. } => self.over = true,
            Event::Walked { .. } | Event::Carried { .. } => {}
        }
    }
}
