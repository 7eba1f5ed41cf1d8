//! Placing the player and the hazards.

mod fair;
mod stage;

use oddsroom_core::Dice;
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

pub(crate) use self::fair::{Fairness, wumpi_in_reach};
use crate::{CaveMaze, Hazard, Hazards, Rules, Setup};

/// Where everyone starts. A staged deal may leave some out, and those are drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    you: Option<usize>,
    wumpi: Vec<usize>,
    pits: Vec<usize>,
    bats: Vec<usize>,
}

impl Deal {
    pub(crate) fn draw(setup: &Setup, dice: &mut Dice) -> Self {
        let blank = Self::default();
        match setup.fairness() {
            None => blank.filled(setup.rules(), setup.maze(), dice),
            Some(fairness) => fairness.draw(setup.rules(), setup.maze(), dice),
        }
    }

    /// Checks a staged deal, and draws what it leaves out.
    pub(crate) fn fit(self, setup: &Setup, dice: &mut Dice) -> Result<Self, InputError> {
        let (rules, maze) = (setup.rules(), setup.maze());
        self.check(rules, maze)?;
        if !setup.is_fair() {
            return Ok(self.filled(rules, maze, dice));
        }
        fair::complete(&self, rules, maze, dice).ok_or_else(|| {
            InputError::new("no fair game has the hazards there")
                .mend("keep them away from the start, or do not ask for a fair game")
        })
    }

    pub(crate) fn start(&self) -> usize {
        self.you.unwrap_or(0)
    }

    pub(crate) fn hazards(&self) -> Hazards {
        let places =
            Hazard::ALL.map(|hazard| self.caves(hazard).iter().map(move |&at| (hazard, at)));
        places.into_iter().flatten().fold(Hazards::NONE, |all, (hazard, at)| all.with(hazard, at))
    }

    fn caves(&self, hazard: Hazard) -> &Vec<usize> {
        match hazard {
            Hazard::Wumpus => &self.wumpi,
            Hazard::Pit => &self.pits,
            Hazard::Bats => &self.bats,
        }
    }

    fn caves_mut(&mut self, hazard: Hazard) -> &mut Vec<usize> {
        match hazard {
            Hazard::Wumpus => &mut self.wumpi,
            Hazard::Pit => &mut self.pits,
            Hazard::Bats => &mut self.bats,
        }
    }

    fn taken(&self) -> impl Iterator<Item = usize> + '_ {
        self.you.iter().chain(&self.wumpi).chain(&self.pits).chain(&self.bats).copied()
    }

    fn filled(self, rules: Rules, maze: &CaveMaze, dice: &mut Dice) -> Self {
        self.with_start(rules, maze, dice)
            .with_hazards(rules, maze, &[], dice)
            .expect("a set-up has room for every hazard")
    }

    fn with_start(mut self, rules: Rules, maze: &CaveMaze, dice: &mut Dice) -> Self {
        self.you = self.you.or(rules.start()).or_else(|| self.free_cave(maze, &[], dice));
        self
    }

    /// Draws the missing hazards into caves that are not barred, if there are enough.
    fn with_hazards(
        mut self,
        rules: Rules,
        maze: &CaveMaze,
        barred: &[usize],
        dice: &mut Dice,
    ) -> Option<Self> {
        for hazard in Hazard::ALL {
            let (fewest, most) = rules.dealt(hazard).into_inner();
            let wanted = match self.caves(hazard).len() {
                0 => fewest + dice.below(most - fewest + 1),
                staged => staged.max(fewest),
            };
            while self.caves(hazard).len() < wanted {
                let cave = self.free_cave(maze, barred, dice)?;
                self.caves_mut(hazard).push(cave);
            }
        }
        Some(self)
    }

    fn free_cave(&self, maze: &CaveMaze, barred: &[usize], dice: &mut Dice) -> Option<usize> {
        maze.draw_cave(self.taken().chain(barred.iter().copied()), dice)
    }
}
