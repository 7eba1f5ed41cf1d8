//! Reel strips from a spreadsheet: written out a column to a reel, or built from symbol counts.

mod blocks;
mod counts;
mod read;
mod starter;

pub use self::read::Strips;
