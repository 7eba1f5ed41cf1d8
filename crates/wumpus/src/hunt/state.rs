use std::sync::Arc;

use oddsroom_core::Chance;
use oddsroom_input::InputError;

use super::turn::Turn;
use crate::cave::UNKNOWN;
use crate::{Ending, Event, Hazard, Hazards, Maze, Outcome, Refusal, Rules, Setup, Words};

/// A game of Hunt the Wumpus, by either set of rules.
///
/// [`Game::start`](oddsroom_core::Game::start) deals one, and [`Hunt::new`] takes a maze of yours.
///
/// ```
/// use oddsroom_wumpus::{CaveMap, Chance, Dice, Hazard, Hunt, Maze, Rules};
///
/// let mut maze = Maze::new(CaveMap::built_in("warren")?);
/// maze.place(Hazard::Wumpus, 5)?;
/// let (mut hunt, mut chance) = (Hunt::new(Rules::Classic, maze)?, Chance::new(Dice::new(1)));
/// hunt.walk(1, &mut chance)?;
/// assert!(hunt.describe().starts_with("You are in The Dripping Stair.\nYou smell a wumpus."));
/// hunt.toss(3, &mut chance)?;
/// assert!(hunt.is_able() && !hunt.has_wumpi());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Hunt {
    pub(super) setup: Setup,
    pub(super) maze: Maze,
    pub(super) here: usize,
    pub(super) shots: usize,
    pub(super) captured: Vec<usize>,
    pub(super) ending: Option<Ending>,
    pub(super) history: Vec<Hazards>,
    gave_up: bool,
    unknown: Arc<str>,
}

impl Hunt {
    /// A hunt from cave 0, which must be empty, in a maze that has a wumpus.
    pub fn new(rules: Rules, maze: Maze) -> Result<Self, InputError> {
        let hunt = Self::begin(Setup::new(rules, maze.map.clone())?, maze, 0);
        let wumpi = rules.dealt(Hazard::Wumpus);
        if !wumpi.contains(&hunt.wumpi()) || !hunt.maze.hazards.is_empty(0) {
            let mend = format!("leave cave 0 empty, and place a wumpus, or up to {}", wumpi.end());
            return Err(InputError::new("there can be no hunt in this maze").mend(mend));
        }
        Ok(hunt)
    }

    pub(super) fn begin(setup: Setup, mut maze: Maze, here: usize) -> Self {
        maze.mark_visited(here);
        let shots = maze.hazards.caves(Hazard::Wumpus).count() * setup.rules().shots_per_wumpus();
        let (captured, history, unknown) = (Vec::new(), vec![maze.hazards], UNKNOWN.into());
        Self { setup, maze, here, shots, captured, ending: None, history, gave_up: false, unknown }
    }

    /// Where the player is, what they sense, and where the tunnels lead, a line each.
    pub fn describe(&self) -> String {
        let tunnels = self.maze.cave(self.here).tunnels.iter().map(|&cave| self.name(cave));
        let mut lines = self.words().surroundings(self.here, &self.senses());
        lines.extend(self.words().tunnels(&tunnels.collect::<Vec<_>>()));
        lines.join("\n")
    }

    /// Whether the hunt is not lost: the player lives, and has won or can go on.
    pub fn is_able(&self) -> bool {
        !self.gave_up && self.ending.is_none_or(|ending| ending == Ending::Won)
    }

    /// Whether any wumpus is still free.
    pub fn has_wumpi(&self) -> bool {
        self.wumpi() > 0
    }

    /// The words in which to tell its events.
    pub fn words(&self) -> Words<'_> {
        Words::new(&self.setup)
    }

    /// Ends the hunt, with no [`Ending`], and shows where everything is.
    pub fn give_up(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        self.gave_up = true;
        self.history.push(self.maze.hazards);
        Ok(vec![Event::GaveUp { hazards: self.maze.hazards }])
    }

    /// Makes a move, unless the game is over or `unfold` refuses before it changes anything.
    pub(super) fn play(
        &mut self,
        chance: &mut Chance<Outcome>,
        unfold: impl FnOnce(&mut Self, &mut Turn) -> Result<Option<Ending>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let mut turn = Turn { chance, events: Vec::new() };
        self.ending = unfold(self, &mut turn)?;
        let hazards = self.maze.hazards;
        self.history.push(hazards);
        let ended = self.ending.map(|outcome| Event::Ended { outcome, hazards });
        turn.events.push(ended.unwrap_or_else(|| self.sensed()));
        Ok(turn.events)
    }

    pub(super) fn is_over(&self) -> bool {
        self.gave_up || self.ending.is_some()
    }

    pub(super) fn name(&self, cave: usize) -> Arc<str> {
        match self.setup.rules() {
            Rules::Yob => cave.to_string().into(),
            _ if self.maze.cave(cave).visited || self.setup.has_open_map() => {
                self.maze.map.shared_name(cave)
            }
            Rules::Classic => self.unknown.clone(),
        }
    }

    pub(super) fn wumpi(&self) -> usize {
        self.maze.hazards.caves(Hazard::Wumpus).count()
    }

    pub(super) fn sensed(&self) -> Event {
        Event::Sensed { cave: self.here, senses: self.senses() }
    }

    pub(super) fn senses(&self) -> Vec<Hazard> {
        let near = self.setup.maze().neighbours(self.here);
        let warnings = |hazard| self.setup.rules().warnings(self.maze.hazards.among(hazard, near));
        Hazard::ALL.into_iter().flat_map(|kind| std::iter::repeat_n(kind, warnings(kind))).collect()
    }
}
