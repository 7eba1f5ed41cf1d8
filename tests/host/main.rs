//! What all the games share at the command line.

mod bots;
#[path = "../common/mod.rs"]
mod common;
mod faults;
mod fixtures;
mod marking;
mod records;
mod settings;
mod signals;
mod simulations;
mod usage;
