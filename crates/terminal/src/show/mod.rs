//! Everything that reaches the screen: styles, tables, progress, and the two output streams.
//!
//! Text is always written with its colours. The streams strip them for a pipe or `NO_COLOR`.

mod bar;
mod help;
mod output;
mod progress;
mod streams;
mod style;
mod table;

pub(crate) use bar::bar;
pub(crate) use help::{examples, manual};
pub(crate) use oddsroom_core::figures::{counted, grouped, percent, signed_percent};
pub(crate) use output::{Html, Output, Present, print_json};
pub(crate) use progress::watched;
pub(crate) use streams::{complain, note, print, warn};
pub(crate) use style::{ACCENT, BAD, BOLD, DIM, GOOD, WARN, paint};
pub(crate) use table::{Table, cell};
