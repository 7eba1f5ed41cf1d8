//! People's choices, read as they were typed or exported.

mod grid;
mod layout;
mod marks;

use oddsroom_input::{InputError, Sheet, plain};

use crate::Side;
use grid::Grid;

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

    /// Reads everyone in a text file or workbook.
    ///
    /// `source` names the file in errors, and those people whom the file does not name.
    ///
    /// ```
    /// use oddsroom_mindreader::Sequence;
    ///
    /// let class = Sequence::read(b"Ada;Bo\nheads;0\ntails;1\nheads;\n", "class.csv")?;
    /// assert_eq!((class[0].name(), class[0].choices().len()), ("Ada", 3));
    /// assert_eq!((class[1].name(), class[1].choices().len()), ("Bo", 2));
    /// # Ok::<(), oddsroom_input::InputError>(())
    /// ```
    pub fn read(bytes: &[u8], source: &str) -> Result<Vec<Self>, InputError> {
        let read = || layout::people(&Grid::new(&Sheet::read(bytes)?, bytes)?, source);
        read().map_err(|error| error.in_file(source))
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

fn no_choices() -> InputError {
    InputError::new("there are no choices here").mend(marks::MEND)
}
