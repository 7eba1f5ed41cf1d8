use std::sync::Arc;

use oddsroom_core::Dice;
use serde::{Deserialize, Serialize};

use crate::{CaveMap, Hazard, Hazards, Maze, Rules};

/// Where everyone starts. A staged deal may leave some out, and those are drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    pub(super) you: Option<usize>,
    pub(super) wumpi: Vec<usize>,
    pub(super) pits: Vec<usize>,
    pub(super) bats: Vec<usize>,
}

impl Deal {
    pub(crate) fn maze(&self, map: Arc<CaveMap>) -> Maze {
        let mut maze = Maze::new(map);
        maze.hazards = self.hazards();
        maze
    }

    pub(crate) fn start(&self) -> usize {
        self.you.unwrap_or(0)
    }

    pub(crate) fn hazards(&self) -> Hazards {
        let places =
            Hazard::ALL.map(|hazard| self.caves(hazard).iter().map(move |&at| (hazard, at)));
        places.into_iter().flatten().fold(Hazards::NONE, |all, (hazard, at)| all.with(hazard, at))
    }

    pub(super) fn caves(&self, hazard: Hazard) -> &Vec<usize> {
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

    pub(super) fn taken(&self) -> impl Iterator<Item = usize> + '_ {
        self.you.iter().chain(&self.wumpi).chain(&self.pits).chain(&self.bats).copied()
    }

    pub(super) fn filled(self, rules: Rules, maze: &CaveMap, dice: &mut Dice) -> Self {
        self.with_start(rules, maze, dice)
            .with_hazards(rules, maze, &[], dice)
            .expect("a set-up has room for every hazard")
    }

    pub(super) fn with_start(mut self, rules: Rules, maze: &CaveMap, dice: &mut Dice) -> Self {
        self.you = self.you.or(rules.start()).or_else(|| self.free_cave(maze, &[], dice));
        self
    }

    /// Draws the missing hazards into caves that are not barred, if there are enough.
    pub(super) fn with_hazards(
        mut self,
        rules: Rules,
        maze: &CaveMap,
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

    fn free_cave(&self, maze: &CaveMap, barred: &[usize], dice: &mut Dice) -> Option<usize> {
        maze.draw_cave(self.taken().chain(barred.iter().copied()), dice)
    }
}
