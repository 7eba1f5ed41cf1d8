//! The game: a race between a player and a guesser.

mod coach;
mod duel;
mod expectation;
mod moves;
mod setup;
mod summary;
mod view;

pub use coach::Coach;
pub use duel::{Duel, NoChance};
pub use expectation::Expectation;
pub use moves::{Move, Refusal};
pub use setup::Setup;
pub use view::{Event, Score, Seat, View};
