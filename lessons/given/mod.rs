//! Given, and the same in every lesson: dice, a prompt, and enough JSON to talk to oddsroom.

#![allow(dead_code)]

pub mod json;

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::io::{self, Write};

/// A number below `sides`, at random.
pub fn roll(sides: usize) -> usize {
    RandomState::new().hash_one(()) as usize % sides
}

/// Asks for a line. There is none at the end of the input, or after `q`.
pub fn ask(question: &str) -> Option<String> {
    print!("{question} > ");
    io::stdout().flush().ok()?;
    let line = io::stdin().lines().next()?.ok()?.trim().to_lowercase();
    (line != "q").then_some(line)
}

/// Each line that oddsroom sends to a bot.
pub fn messages() -> impl Iterator<Item = json::Json> {
    io::stdin().lines().map_while(Result::ok).map(|line| json::parse(&line))
}
