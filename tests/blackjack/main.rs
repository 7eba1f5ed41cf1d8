//! Blackjack at the command line.

#[path = "../common/mod.rs"]
mod common;

mod counting;
mod play;
