//! The game in English, so that every view tells it alike.

mod coaching;
mod game;

pub use game::Words;
