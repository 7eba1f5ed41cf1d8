//! Reads files as people save them.
//!
//! Every format of oddsroom goes through this crate, so each one accepts the same encodings,
//! line ends, separators and workbooks, and each error has the same shape: file, line, cause
//! and mend. It takes bytes and never opens a file, so a terminal and a browser share it.
//!
//! ```
//! use oddsroom_input::Sheet;
//!
//! let sheet = Sheet::read(b"Scores\r\n\r\nname; points\r\nZo\xEB; 12\r\n")?;
//! let last = sheet.rows().last().unwrap();
//! assert_eq!((last.line(), last.cell(0), last.cell(1)), (4, "Zoë", "12"));
//! # Ok::<(), oddsroom_input::InputError>(())
//! ```

mod delimited;
mod document;
mod error;
mod sheet;
mod text;
mod words;
mod workbook;

pub use document::Document;
pub use error::InputError;
pub use sheet::{Row, Sheet};
pub use text::{MAX_BYTES, decode, decode_lines};
pub use toml::Spanned;
pub use words::{parse_count, parse_share, plain, quote, suggest};
