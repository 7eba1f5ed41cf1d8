use std::io::{self, SeekFrom};
use std::path::{Path, PathBuf};

use oddsroom_input::InputError;
use serde::Serialize;

use super::format::MAX_HEADER_BYTES;
use crate::error::{Error, Result};
use crate::stream::{Access, Stream, open_file};

/// A record open for writing. No other process can write it until this is dropped.
#[derive(Debug)]
pub struct RecordFile {
    file: Box<dyn Stream>,
    path: PathBuf,
    /// Its length when it was last unlocked.
    left_at: Option<u64>,
}

impl RecordFile {
    /// Creates a record where the user asked, never over another file.
    pub fn create(path: &Path) -> Result<Self> {
        Self::new(open_file(path, Access::Create), path).map_err(|error| {
            let refusal = match error.kind() {
                io::ErrorKind::AlreadyExists => InputError::new("the file already exists")
                    .mend("choose another name, or go on with it by `oddsroom resume`"),
                io::ErrorKind::NotFound => InputError::new("its folder does not exist"),
                _ => return Error::system(format!("create {}", path.display()))(error),
            };
            refusal.in_file(path.display()).into()
        })
    }

    /// Locks a file that was opened for writing. `WouldBlock` means that another process has it.
    pub(crate) fn new(file: io::Result<Box<dyn Stream>>, path: &Path) -> io::Result<Self> {
        let record = Self { file: file?, path: path.to_owned(), left_at: None };
        if record.file.lock() { Ok(record) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }

    pub(crate) fn unlock(&mut self) {
        self.left_at = self.file.length();
        self.file.unlock();
    }

    /// Locks it again, and tells whether nothing was added since. A record only ever grows.
    pub(crate) fn lock(&mut self) -> bool {
        let lengths = self.file.lock().then(|| self.left_at.take().zip(self.file.length()));
        lengths.is_some_and(|lengths| lengths.is_none_or(|(before, now)| before == now))
    }

    /// Where the record is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn reader(&self) -> io::Result<Box<dyn Stream>> {
        self.file.duplicate()
    }

    /// Drops whatever follows the first `length` bytes, and ends the last line if it is open.
    pub(crate) fn go_on_from(&mut self, length: u64, line_is_open: bool) -> io::Result<()> {
        self.file.truncate(length)?;
        self.file.seek(SeekFrom::End(0))?;
        if line_is_open { self.write(b"\n") } else { Ok(()) }
    }

    /// Adds a line in one write, so that a kill can tear at most this one.
    pub(crate) fn append(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        if bytes.len() > MAX_HEADER_BYTES {
            let limit = format!("a line over {} MB could not be read back", MAX_HEADER_BYTES >> 20);
            return Err(io::Error::other(limit));
        }
        self.write(&bytes)
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.length().ok_or_else(|| io::Error::other("it was removed or replaced"))?;
        self.file.write_all(bytes)
    }
}
