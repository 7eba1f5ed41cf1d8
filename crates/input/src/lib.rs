//! Reads files as people save them.
//!
//! Every format of oddsroom goes through this crate, so each one accepts the same encodings,
//! line ends, separators and workbooks, and each error has the same shape: file, line, cause
//! and mend. It takes bytes and never opens a file, so a terminal and a browser share it.
//! [`Arguments`] carries what a user asked for, files included, from any view to a model.
//!
//! ```
//! use oddsroom_input::Sheet;
//!
//! let sheet = Sheet::read(b"Scores\r\n\r\nname; points\r\nZo\xEB; 12\r\n")?;
//! let last = sheet.rows().last().unwrap();
//! assert_eq!((last.line(), last.cell(0), last.cell(1)), (4, "Zoë", "12"));
//! # Ok::<(), oddsroom_input::InputError>(())
//! ```

mod arguments;
mod compat;
mod error;
mod plain;
mod table;
mod text;
mod toml_file;
mod words;

pub use arguments::{Argument, Arguments, File, Files, Note, Options, Source};
pub use compat::*;
pub use error::InputError;
pub use plain::plain;
pub use table::{CellKind, Row, Selection, Sheet, column_index, column_letters};
pub use text::{MAX_BYTES, decode, decode_lines};
pub use toml::Spanned;
pub use toml_file::TomlFile;
pub use words::{parse_count, parse_number, parse_share, quote, reword_flags, suggest};
