use std::fmt::Display;
use std::io;
use std::path::Path;

use oddsroom_core::{Overflow, Stopped};
use oddsroom_input::{InputError, plain};

/// Why some work could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The user can mend it.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The system refused something.
    #[error("cannot {action}: {source}")]
    System {
        /// What was tried, such as `write chart.csv`.
        action: String,
        /// What the system answered.
        source: io::Error,
    },
    /// A computer player or an outside bot broke the rules or broke down.
    #[error("{0}")]
    Player(String),
    /// The caller asked for the work to stop.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Success, or an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// For `map_err`: names the action that the system refused.
    pub fn system(action: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::System { action: plain(&action.to_string()).into_owned(), source }
    }
}

impl From<Overflow> for Error {
    fn from(overflow: Overflow) -> Self {
        InputError::new(overflow).mend("use smaller bets or pays, or fewer trials").into()
    }
}

/// A file that the user named cannot be read, which is theirs to mend.
pub(crate) fn unreadable(path: &Path, error: &io::Error) -> InputError {
    let error = match error.kind() {
        io::ErrorKind::NotFound => InputError::new("no such file").mend("check the name"),
        io::ErrorKind::IsADirectory => InputError::new("this is a folder").mend("name a file"),
        _ => InputError::new(format!("cannot be read: {error}")),
    };
    error.in_file(path.display())
}
