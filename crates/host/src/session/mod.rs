//! One game being played: its state, its computer seats and its record.

mod play;
mod replay;
mod start;

pub use play::{Played, Session};
pub use replay::Replay;
pub use start::Start;
