use oddsroom_core::{Chance, Dice};
use oddsroom_input::InputError;

use crate::{Event, Outcome};

/// What a move needs as it unfolds, and what it has to tell.
pub(super) struct Turn<'a> {
    pub chance: &'a mut Chance<Outcome>,
    pub events: Vec<Event>,
}

impl Turn<'_> {
    /// One of a list of equally likely caves, or `None` if it is empty.
    pub fn pick(&mut self, caves: &[usize]) -> Option<usize> {
        match caves {
            [] => None,
            &[only] => Some(only),
            _ => {
                Some(self.cave(|dice| caves[dice.below(caves.len())], |cave| caves.contains(&cave)))
            }
        }
    }

    pub fn cave(
        &mut self,
        draw: impl FnOnce(&mut Dice) -> usize,
        is_possible: impl FnOnce(usize) -> bool,
    ) -> usize {
        let fit = |staged, _: &mut Dice| match staged {
            Outcome::Cave(cave) if is_possible(cave) => Ok(staged),
            _ => Err(InputError::new("chance cannot have led to that cave")),
        };
        match self.chance.decide(|dice| Outcome::Cave(draw(dice)), fit) {
            Outcome::Cave(cave) => cave,
            Outcome::Deal(_) => unreachable!("only a cave is drawn or let through"),
        }
    }
}
