use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use oddsroom_input::InputError;
use serde::Serialize;

use crate::{Error, Result};

/// A record open for writing. No other process can write it until this is dropped.
#[derive(Debug)]
pub struct RecordFile {
    file: File,
    path: PathBuf,
    /// Its length when it was last unlocked.
    left_at: Option<u64>,
}

impl RecordFile {
    /// Creates a record where the user asked, never over another file.
    pub fn create(path: &Path) -> Result<Self> {
        Self::create_new(path).map_err(|error| {
            let refusal = match error.kind() {
                io::ErrorKind::AlreadyExists => InputError::new("the file already exists")
                    .mend("choose another name, or go on with it by `oddsroom resume`"),
                io::ErrorKind::NotFound => InputError::new("its folder does not exist"),
                _ => return Error::system(format!("create {}", path.display()))(error),
            };
            refusal.in_file(path.display()).into()
        })
    }

    pub(crate) fn create_new(path: &Path) -> io::Result<Self> {
        Self::locked(OpenOptions::new().read(true).append(true).create_new(true), path)
    }

    /// Opens a record to add to it. `WouldBlock` means that another process has it.
    pub(crate) fn reopen(path: &Path) -> io::Result<Self> {
        Self::locked(OpenOptions::new().read(true).write(true), path)
    }

    fn locked(options: &OpenOptions, path: &Path) -> io::Result<Self> {
        let file = options.open(path)?;
        let record = Self { file, path: path.to_owned(), left_at: None };
        if record.lock() { Ok(record) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }

    /// A file system without locks is no reason to refuse a game.
    fn lock(&self) -> bool {
        !matches!(self.file.try_lock(), Err(TryLockError::WouldBlock))
    }

    pub(crate) fn unlock(&mut self) {
        self.left_at = self.length();
        // If this fails the lock stays ours, which is safe.
        let _ = self.file.unlock();
    }

    /// Locks it again, and tells whether it is as it was left. A record only ever grows.
    pub(crate) fn relock(&mut self) -> bool {
        self.lock() && self.left_at.take().is_none_or(|length| Some(length) == self.length())
    }

    fn length(&self) -> Option<u64> {
        self.file.metadata().ok().map(|found| found.len())
    }

    /// Where the record is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A second handle under the same lock, since Windows lets no other read a locked file.
    pub(crate) fn reader(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// Drops whatever follows the first `length` bytes, and ends the last line if it is open.
    pub(crate) fn go_on_from(&mut self, length: u64, line_is_open: bool) -> io::Result<()> {
        self.file.set_len(length)?;
        io::Seek::seek(&mut self.file, io::SeekFrom::End(0))?;
        if line_is_open { self.file.write_all(b"\n") } else { Ok(()) }
    }

    /// Adds a line in one write, so that a kill can tear at most this one.
    pub(crate) fn append(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.file.write_all(&bytes)
    }
}
