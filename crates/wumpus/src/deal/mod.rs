//! Placing the player and the hazards.

mod draw;
mod fair;
mod places;
mod stage;

pub(crate) use fair::{Fairness, wumpi_in_reach};
pub use places::Deal;
