//! The slot machine at the command line.

#[path = "../common/mod.rs"]
mod common;
mod play;
mod tools;
