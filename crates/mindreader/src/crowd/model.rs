use oddsroom_input::{InputError, decode};
use serde::{Deserialize, Serialize};

/// What `crowd` has learned from other people.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    credit: String,
}

impl Model {
    /// Reads a model file.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        serde_json::from_str(&decode(bytes)?).map_err(InputError::new)
    }
}
