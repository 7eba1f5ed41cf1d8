//! People's choices, read as they were typed or exported.
//!
//! A cell's [`marks`] make a [`grid`], whose [`columns`] are flips or labels. Its [`layout`] says
//! what one person fills, and [`people`] gathers them and accounts for the rest. Contents decide
//! at each step, headings break ties, and the user's [`options`] overrule both.

mod columns;
mod faults;
mod grid;
mod layout;
mod marks;
mod options;
mod people;
mod person;
mod read;

pub use options::TableOptions;
pub use person::Sequence;
