//! Indices as a table: a hand, an upcard, a count, and one play or two.
//!
//! `cells` reads each of those as people write it, `columns` finds which column holds which, and
//! `rows` makes the indices.

mod cells;
mod columns;
mod rows;
