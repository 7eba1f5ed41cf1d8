//! Everything that reaches the screen: styles, tables, progress, and the two output streams.
//!
//! Text is always written with its colours. The streams strip them for a pipe or `NO_COLOR`.

mod figures;
mod help;
mod output;
mod progress;
mod streams;
mod style;
mod table;

pub(crate) use figures::{bar, counted, grouped, percent};
pub(crate) use help::{examples, manual};
pub(crate) use output::{Output, Present, print_json};
pub(crate) use progress::watched;
pub(crate) use streams::{complain, note, print, warn};
pub(crate) use style::{ACCENT, BAD, BOLD, DIM, GOOD, WARN, paint};
pub(crate) use table::{Table, cell};
