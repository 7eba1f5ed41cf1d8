//! Tables, from delimited text or a workbook.

mod builder;
mod delimited;
mod range;
mod read;
mod sheet;
mod workbook;

pub use range::{column_index, column_letters};
pub use read::Selection;
pub use sheet::{CellKind, Row, Sheet};
