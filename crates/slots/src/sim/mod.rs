//! Playing a machine many times, free spins and all.

mod rounds;
mod simulation;

pub use self::rounds::SpinTally;
pub use self::simulation::{Simulated, Simulation};
