//! What can be known about the hazards from the map and the events.

mod chances;
mod charge;
mod herd;
mod learn;
mod risk;
mod stir;
mod worlds;

pub use self::chances::{Chances, Danger};
pub use self::learn::Belief;
