use oddsroom_core::Stopped;
use oddsroom_input::InputError;

/// Why long work on a machine gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    /// What was asked is impossible, or past a limit.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The caller asked for a stop.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
