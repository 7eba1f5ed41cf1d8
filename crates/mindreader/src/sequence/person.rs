use oddsroom_input::{InputError, plain};

use super::marks::no_choices;
use crate::Side;

/// One person's choices. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    name: String,
    choices: Vec<Side>,
}

impl Sequence {
    /// The most choices in one sequence.
    pub const MAX_CHOICES: usize = 4_000_000;

    /// The most people in one file.
    pub const MAX_PEOPLE: usize = 100_000;

    /// With fewer choices than this, a share says more about luck than about the person.
    pub(crate) const ENOUGH_CHOICES: usize = 20;

    /// Refuses a sequence that is empty or over [`Sequence::MAX_CHOICES`].
    pub fn new(name: &str, choices: Vec<Side>) -> Result<Self, InputError> {
        if choices.is_empty() {
            return Err(no_choices());
        }
        if choices.len() > Self::MAX_CHOICES {
            return Err(InputError::new(format!(
                "a sequence is over {} choices",
                Self::MAX_CHOICES
            ))
            .mend("cut it short, or put one person on each line"));
        }
        Ok(Self { name: plain(name).chars().take(200).collect(), choices })
    }

    /// The person's name, or where in its file the sequence stood.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The choices, in order.
    pub fn choices(&self) -> &[Side] {
        &self.choices
    }
}
