use oddsroom_core::Stopped;
use oddsroom_host::Error;
use oddsroom_input::InputError;

/// Why a request was not carried out, in words for the page.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The same error that the command line would give.
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("there is no such page")]
    Missing,
    /// A limit was reached; the text says which, and what to do.
    #[error("{0}")]
    Busy(String),
    #[error("{0}")]
    TooLarge(String),
    /// Nothing that the user can mend from here.
    #[error("{0}")]
    Broken(String),
}

pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => Self::Input(error),
            error => Self::Broken(error.to_string()),
        }
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::Input(InputError::new(stopped))
    }
}
