//! The mind reader at the command line.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod play;
mod report;
mod score;
