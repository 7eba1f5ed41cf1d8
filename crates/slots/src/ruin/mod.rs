//! How long a player's credits last.
//!
//! The credits walk on a lattice: down by the stake, then up by a round's pay. A height is how
//! many steps of that lattice the credits are above one stake, so ruin is a height below 0.

mod ever;
mod lattice;
mod report;
mod walk;

pub use self::lattice::Bankroll;
pub use self::report::Ruin;
pub use self::walk::CurvePoint;
