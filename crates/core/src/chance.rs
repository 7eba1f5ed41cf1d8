use std::collections::VecDeque;

use oddsroom_input::InputError;

use crate::Dice;

/// The source of a game's outcomes: staged ones first, then the dice.
///
/// It keeps every outcome that it gave, which is what a record stores. Replaying a move is
/// then no more than staging those outcomes.
#[derive(Clone, Debug)]
pub struct Chance<O> {
    dice: Dice,
    staged: VecDeque<O>,
    given: Vec<O>,
    fault: Option<InputError>,
}

impl<O: Clone> Chance<O> {
    /// Leaves everything to the dice.
    pub fn new(dice: Dice) -> Self {
        Self::staged(dice, [])
    }

    /// Gives the staged outcomes, in order, before any is drawn.
    pub fn staged(dice: Dice, outcomes: impl IntoIterator<Item = O>) -> Self {
        Self { dice, staged: outcomes.into_iter().collect(), given: Vec::new(), fault: None }
    }

    /// The next outcome: a staged one that `fit` has checked and completed, or else `draw`'s.
    ///
    /// If the staged one cannot happen, an outcome is drawn all the same and [`Chance::take`]
    /// reports the fault. A game therefore never fails in the middle of a move.
    pub fn decide(
        &mut self,
        draw: impl FnOnce(&mut Dice) -> O,
        fit: impl FnOnce(O, &mut Dice) -> Result<O, InputError>,
    ) -> O {
        let outcome = match self.staged.pop_front().map(|staged| fit(staged, &mut self.dice)) {
            Some(Ok(outcome)) => outcome,
            Some(Err(fault)) => {
                self.fault.get_or_insert(fault);
                draw(&mut self.dice)
            }
            None => draw(&mut self.dice),
        };
        self.given.push(outcome.clone());
        outcome
    }

    /// The outcomes given since the last call, or why a staged one was impossible.
    pub fn take(&mut self) -> Result<Vec<O>, InputError> {
        let given = std::mem::take(&mut self.given);
        self.fault.take().map_or(Ok(given), Err)
    }

    /// Draws from other dice from now on. Staged outcomes still come first.
    pub fn use_dice(&mut self, dice: Dice) {
        self.dice = dice;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roll(chance: &mut Chance<usize>) -> usize {
        let fit = |face, _: &mut Dice| if face < 6 { Ok(face) } else { Err(InputError::new("no")) };
        chance.decide(|dice| dice.below(6), fit)
    }

    #[test]
    fn staged_outcomes_come_first_and_all_are_kept() {
        let mut chance = Chance::staged(Dice::new(1), [5, 0]);
        let rolls = [(); 3].map(|()| roll(&mut chance));
        assert_eq!(rolls, [5, 0, Dice::new(1).below(6)]);
        assert_eq!(chance.take(), Ok(rolls.to_vec()));
        assert_eq!(chance.take(), Ok(vec![]));
    }

    #[test]
    fn an_impossible_staging_is_reported_after_the_move() {
        let mut chance = Chance::staged(Dice::new(1), [9]);
        assert!(roll(&mut chance) < 6);
        assert_eq!(chance.take(), Err(InputError::new("no")));
    }
}
