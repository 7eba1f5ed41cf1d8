//! Reads a chart in whatever layout it was saved.
//!
//! `grid` finds the rows of plays among titles and headers, `label` reads their names, `kinds`
//! settles which part of the chart each belongs to, and `draft` fills the chart in.

mod columns;
mod draft;
mod grid;
mod kinds;
pub(crate) mod label;
mod listed;
mod reading;
pub(crate) mod words;

pub use reading::Reading;
