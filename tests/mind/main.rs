//! The mind reader at the command line.

#[path = "../common/mod.rs"]
mod common;
mod play;
mod report;
mod score;
