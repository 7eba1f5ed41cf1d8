//! Everything that reaches the screen: styles, documents, progress, and the two output streams.
//!
//! Text is always written with its colours. The streams strip them for a pipe or `NO_COLOR`.

mod bar;
mod csv;
mod document;
mod help;
mod plot;
mod progress;
mod shell;
mod streams;
mod style;

pub(crate) use bar::bar;
pub(crate) use csv::csv;
pub(crate) use document::text;
pub(crate) use help::{examples, manual};
pub(crate) use oddsroom_core::figures::{counted, percent};
pub(crate) use progress::watched;
pub(crate) use shell::shell_word;
pub(crate) use streams::{complain, note, print, print_json, warn, width, wrapped};
pub(crate) use style::{ACCENT, BAD, BOLD, DIM, GOOD, WARN, paint};
