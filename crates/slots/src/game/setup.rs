use std::sync::Arc;

use oddsroom_core::Credits;
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use crate::machine::Machine;

/// A machine and the credits to start with. The default is Lucky 7 with 100.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    machine: Arc<Machine>,
    credits: Credits,
    #[serde(skip)]
    origin: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    machine: Arc<Machine>,
    credits: Credits,
}

impl Setup {
    /// The credits that a game starts with unless others are asked for.
    pub const CREDITS: Credits = Credits::whole(100);

    /// This machine, with 100 credits.
    pub fn new(machine: impl Into<Arc<Machine>>) -> Self {
        Self { machine: machine.into(), credits: Self::CREDITS, origin: None }
    }

    /// The same with other credits, unless they are negative or past the limit.
    pub fn with_credits(self, credits: Credits) -> Result<Self, InputError> {
        if !(Credits::ZERO..=Credits::MAX_START).contains(&credits) {
            return Err(InputError::new(format!("a game cannot start with {credits} credits"))
                .mend(format!("use at most {}", Credits::MAX_START)));
        }
        Ok(Self { credits, ..self })
    }

    /// The same, noting what the player called the machine. A record does not keep that.
    pub fn with_origin(self, origin: impl Into<String>) -> Self {
        Self { origin: Some(origin.into()), ..self }
    }

    /// What the player called the machine, such as the name of its file.
    pub fn origin(&self) -> Option<&str> {
        self.origin.as_deref()
    }

    /// The machine.
    pub fn machine(&self) -> &Arc<Machine> {
        &self.machine
    }

    /// The credits at the start.
    pub fn credits(&self) -> Credits {
        self.credits
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Machine::default())
    }
}

impl TryFrom<Unchecked> for Setup {
    type Error = InputError;
    fn try_from(Unchecked { machine, credits }: Unchecked) -> Result<Self, InputError> {
        Self::new(machine).with_credits(credits)
    }
}
