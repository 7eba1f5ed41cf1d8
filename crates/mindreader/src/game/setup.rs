use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use crate::{Method, MindReader, Model, ShiftBuffer};

/// The target and the reader. Each change is checked, so a set-up cannot exist invalid.
///
/// ```
/// use oddsroom_mindreader::Setup;
///
/// let setup = Setup::default().with_target(10)?.with_predictor("more-recent")?;
/// assert!(setup.with_size(0).is_err());
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Setup {
    target: u32,
    size: usize,
    method: Method,
    model: Option<Model>,
    rounds: Option<usize>,
}

impl Setup {
    /// The highest target.
    pub const MAX_TARGET: u32 = 1_000_000;

    /// Sets the points that win.
    pub fn with_target(self, target: u32) -> Result<Self, InputError> {
        if !(1..=Self::MAX_TARGET).contains(&target) {
            return Err(InputError::new(format!("a target of {target} is out of range"))
                .mend(format!("use 1 to {}", Self::MAX_TARGET)));
        }
        Ok(Self { target, ..self })
    }

    /// Sets how many choices the context holds.
    pub fn with_size(self, size: usize) -> Result<Self, InputError> {
        if !(1..=ShiftBuffer::MAX_SIZE).contains(&size) {
            return Err(InputError::new(format!("a context size of {size} is out of range"))
                .mend(format!("use 1 to {}", ShiftBuffer::MAX_SIZE)));
        }
        Ok(Self { size, ..self })
    }

    /// Sets the predictor, by name.
    pub fn with_predictor(self, name: &str) -> Result<Self, InputError> {
        Ok(Self { method: Method::named(name)?, ..self })
    }

    /// Gives `crowd` another model than the shipped one.
    pub fn with_model(self, model: Model) -> Self {
        Self { model: Some(model), ..self }
    }

    /// Makes the game last exactly this many rounds, with no target and no winner. This is how a
    /// recorded person is played back to a strategy.
    pub fn lasting(self, rounds: usize) -> Self {
        Self { rounds: Some(rounds), ..self }
    }

    /// The points that win.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// How many choices the context holds.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The predictor.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The model, if it is not the shipped one.
    pub fn model(&self) -> Option<&Model> {
        self.model.as_ref()
    }

    pub(super) fn rounds(&self) -> Option<usize> {
        self.rounds
    }

    /// A reader that has yet to meet the player.
    pub fn reader(&self) -> MindReader {
        MindReader::new(self.size, self.method.build(self.model()))
    }
}

/// First to 25, against the default predictor with a context of four.
impl Default for Setup {
    fn default() -> Self {
        Self { target: 25, size: 4, method: Method::default(), model: None, rounds: None }
    }
}

/// A set-up as a record holds it.
#[derive(Serialize, Deserialize)]
struct Written {
    target: u32,
    size: usize,
    predictor: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    model: Option<Model>,
}

impl TryFrom<Written> for Setup {
    type Error = InputError;
    fn try_from(written: Written) -> Result<Self, InputError> {
        let Written { target, size, predictor, rounds, model } = written;
        let setup = Self { model, rounds, ..Self::default() };
        setup.with_target(target)?.with_size(size)?.with_predictor(&predictor)
    }
}

impl From<Setup> for Written {
    fn from(Setup { target, size, method, model, rounds }: Setup) -> Self {
        Self { target, size, predictor: method.name().to_owned(), rounds, model }
    }
}
