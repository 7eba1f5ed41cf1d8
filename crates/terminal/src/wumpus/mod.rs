//! Hunt the Wumpus's commands.

mod chart;
mod commands;
mod screen;

pub(crate) use commands::Wumpus;
