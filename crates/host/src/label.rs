//! What records and shards have in common: each begins by naming its format and its game.

use oddsroom_input::InputError;
use serde::Deserialize;

/// The fields that every version of a stored format keeps.
pub(crate) struct Label {
    pub game: String,
}

impl Label {
    /// Reads the label alone, so that a later format is refused by name whatever else it holds.
    pub(crate) fn read(json: &[u8], kind: &str, latest: u64) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Fields {
            format: u64,
            game: Option<String>,
        }
        let foreign = || {
            InputError::new(format!("this is not an oddsroom {kind}, or it is cut short"))
                .mend("check that it is the right file")
        };
        let Fields { format, game } = serde_json::from_slice(json).map_err(|_| foreign())?;
        if format > latest {
            let cause =
                format!("this {kind} has format {format}, and the latest known is {latest}");
            return Err(InputError::new(cause).mend("open it with a later oddsroom"));
        }
        Ok(Self { game: game.filter(|_| format > 0).ok_or_else(foreign)? })
    }
}

/// A parser's complaint without its own idea of the line, which is always 1.
pub(crate) fn explain(kind: &str, error: &serde_json::Error) -> InputError {
    let complaint = error.to_string();
    damaged(kind, complaint.rsplit_once(" at line ").map_or(&*complaint, |(cause, _)| cause))
}

/// An error for a file that was changed after we wrote it.
pub(crate) fn damaged(kind: &str, cause: impl std::fmt::Display) -> InputError {
    let cause: String = cause.to_string().chars().take(300).collect();
    InputError::new(format!("the {kind} is damaged: {cause}")).mend("restore it from a copy")
}
