//! Dealing for a set-up.

use oddsroom_core::Dice;
use oddsroom_input::InputError;

use super::{Deal, fair};
use crate::Setup;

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
}
