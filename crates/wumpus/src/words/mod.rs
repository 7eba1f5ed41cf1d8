//! The game in English, so that every view tells it alike.

mod coaching;
mod game;
mod review;

pub use game::Words;
