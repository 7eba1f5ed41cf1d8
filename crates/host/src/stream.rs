use std::fmt::Debug;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

/// What a stored file is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// Reading.
    Read,
    /// Reading and writing.
    Write,
    /// Writing a file that must not exist yet.
    Create,
}

/// An open file of a [`Store`](crate::Store).
pub trait Stream: Read + Write + Seek + Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Keeps other processes from writing it. `false` means that one has it already.
    fn lock(&self) -> bool {
        true
    }

    /// Lets them again.
    fn unlock(&self) {}

    /// Its length, or `None` if it has been removed or replaced since it was opened.
    fn length(&self) -> Option<u64>;

    /// Drops whatever follows so many bytes.
    fn truncate(&self, length: u64) -> io::Result<()>;

    /// A second handle under the same lock, since Windows lets no other read a locked file.
    fn duplicate(&self) -> io::Result<Box<dyn Stream>>;
}

#[derive(Debug)]
struct DiskFile {
    file: File,
    path: PathBuf,
}

pub(crate) fn open_file(path: &Path, access: Access) -> io::Result<Box<dyn Stream>> {
    let (writes, creates) = (access != Access::Read, access == Access::Create);
    let file = OpenOptions::new().read(true).write(writes).create_new(creates).open(path)?;
    Ok(Box::new(DiskFile { file, path: path.to_owned() }))
}

impl Stream for DiskFile {
    /// A file system without locks is no reason to refuse a game.
    fn lock(&self) -> bool {
        !matches!(self.file.try_lock(), Err(TryLockError::WouldBlock))
    }

    fn unlock(&self) {
        // If this fails the lock stays ours, which is safe.
        let _ = self.file.unlock();
    }

    fn length(&self) -> Option<u64> {
        let length = self.file.metadata().ok()?.len();
        (fs::metadata(&self.path).ok()?.len() == length).then_some(length)
    }

    fn truncate(&self, length: u64) -> io::Result<()> {
        self.file.set_len(length)
    }

    fn duplicate(&self) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(Self { file: self.file.try_clone()?, path: self.path.clone() }))
    }
}

impl Read for DiskFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl Write for DiskFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for DiskFile {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
