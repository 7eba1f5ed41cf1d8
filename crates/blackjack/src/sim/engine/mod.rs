//! Deals the rounds of a simulation.
//!
//! The rules and each seat's playbook are asked every question once, and their answers kept in
//! tables: `hands`, `decisions` and `dealer`. `plain` plays one round at a time from them, as the
//! table does. `kernel` plays many shoes side by side, and `chunk` chooses between the two.

mod chunk;
mod counter;
mod dealer;
mod decisions;
mod dice;
mod game;
mod hands;
mod kernel;
mod plain;
mod queue;
mod shoes;
mod stream;

#[cfg(test)]
mod tests;

pub(super) use chunk::Run;
pub(super) use game::Game;
pub(super) use shoes::Shoes;
