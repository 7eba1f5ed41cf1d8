//! The mind reader's commands.

mod commands;
mod flags;
mod score;
mod screen;

pub(crate) use commands::Mind;
