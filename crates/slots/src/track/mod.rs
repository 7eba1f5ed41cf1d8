//! Following a spin one reel at a time.
//!
//! After the first few reels most lines have lost or won for good, and only a few are still
//! open. Spins that leave the same things open have the same future, so the exact sheet counts
//! them together and the simulator looks their future up.

mod follow;
mod lines;
mod ways;

pub(crate) use self::follow::{FirstWin, Track};
pub(crate) use self::lines::LineTrack;
pub(crate) use self::ways::WaysTrack;
