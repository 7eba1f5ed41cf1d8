use std::sync::Arc;

use oddsroom_core::Credits;
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use crate::Machine;

/// A machine and the credits to start with. The default is Lucky 7 with 100.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    machine: Arc<Machine>,
    credits: Credits,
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

    /// A set-up, unless the credits are negative or past the limit.
    pub fn new(machine: impl Into<Arc<Machine>>, credits: Credits) -> Result<Self, InputError> {
        if !(Credits::ZERO..=Credits::MAX_START).contains(&credits) {
            return Err(InputError::new(format!("a game cannot start with {credits} credits"))
                .mend(format!("use 0 to {}", Credits::MAX_START)));
        }
        Ok(Self { machine: machine.into(), credits })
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
        Self { machine: Arc::default(), credits: Self::CREDITS }
    }
}

impl TryFrom<Unchecked> for Setup {
    type Error = InputError;
    fn try_from(Unchecked { machine, credits }: Unchecked) -> Result<Self, InputError> {
        Self::new(machine, credits)
    }
}
