//! The slot machine at the command line.

#[path = "../common/mod.rs"]
mod common;
mod faults;
mod play;
mod tools;
