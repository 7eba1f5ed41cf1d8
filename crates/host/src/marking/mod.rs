//! A class's records in one table.

mod class;
mod marked;

pub use class::Class;
pub use marked::Marked;
