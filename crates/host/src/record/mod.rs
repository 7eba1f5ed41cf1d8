//! Records: a header, then a line for each move with its chance outcomes.

mod file;
mod format;
mod reader;
mod saved;

pub use file::RecordFile;
pub(crate) use format::{ChanceLog, Entry, FORMAT, Header};
pub use reader::Record;
pub(crate) use reader::unrecorded;
pub use saved::SavedGame;
