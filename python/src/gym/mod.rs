//! The games as episodes of numbered actions, for Gymnasium. Each is played through `Game`.

mod hunt;
mod round;
mod vector;

pub use hunt::Hunts;
pub use round::Round;
pub use vector::Rounds;
