//! Deals the rounds of a simulation.
//!
//! The rules and each seat's playbook are asked every question once, and their answers kept in
//! tables: `hands`, `decisions` and `dealer`. `plain` plays one round at a time from them, as the
//! table does. Two kernels play many shoes side by side: `lone` for one spot alone, and `stages`
//! for any table. `chunk` chooses among the three, and a property test holds each to the table.

mod chunk;
mod counter;
mod dealer;
mod decisions;
mod dice;
mod game;
mod hands;
mod lone;
mod plain;
mod shoes;
mod stages;
mod stream;

#[cfg(test)]
mod tests;

pub(super) use chunk::{Engine, Run};
pub(super) use shoes::Shoes;
