//! The hunt itself: the only place that knows where the hazards are.

mod attack;
mod game;
mod state;
mod turn;
mod walk;

pub use state::Hunt;
