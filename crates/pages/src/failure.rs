use maud::{Markup, html};
use oddsroom_core::Stopped;
use oddsroom_host::Error;
use oddsroom_input::{InputError, reword_flags};

/// Why a request was not carried out, in words for the page.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The same error that the command line would give, with fields where that names flags.
    #[error("{}", in_page_words(&.0.to_string()))]
    Input(#[from] InputError),
    /// The address leads nowhere.
    #[error("there is no such page")]
    Missing,
    /// A limit was reached; the text says which, and what to do.
    #[error("{0}")]
    Busy(String),
    /// The request is over a limit, which the text names.
    #[error("{0}")]
    TooLarge(String),
    /// Nothing that the user can mend from here.
    #[error("{0}")]
    Broken(String),
}

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// A part of a page. If it could not be made, the reason takes its place.
pub(crate) fn or_problem(part: std::result::Result<Markup, impl Into<Failure>>) -> Markup {
    part.unwrap_or_else(|failure| html! { p.problem { (failure.into()) } })
}

/// A message in which `--sit-out-below` has become the field “Sit out below”.
pub(crate) fn in_page_words(message: &str) -> String {
    reword_flags(message, |flag| {
        format!("“{}{}”", flag[..1].to_uppercase(), flag[1..].replace('-', " "))
    })
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => Self::Input(error),
            error => Self::Broken(error.to_string()),
        }
    }
}

impl From<&InputError> for Failure {
    fn from(error: &InputError) -> Self {
        Self::Input(error.clone())
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::Input(InputError::new(stopped))
    }
}
