/// A callback for long work. It is told the share done, from 0 to 1, and may ask for a stop.
pub type Watch<'a> = &'a (dyn Fn(f64) -> Result<(), Stopped> + Sync);

/// A watch that lets the work run to its end.
pub const UNWATCHED: Watch<'static> = &|_| Ok(());

/// The caller asked for the work to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the end")]
pub struct Stopped;
