use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::traits::{Change, Store};
use crate::error::Result;
use crate::lock::lock;
use crate::stream::{Access, Stream};

/// Files in memory, which the caller fills and saves, such as in a browser's own storage.
///
/// Its clones share the files.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    /// Each with the Unix time of its last change.
    files: BTreeMap<String, (Vec<u8>, u64)>,
    changed: BTreeSet<String>,
    now: u64,
}

impl MemoryStore {
    /// Sets the Unix time that changes are made at.
    pub fn set_time(&self, now: u64) {
        lock(&self.0).now = now;
    }

    /// Puts in a file as it was saved at some Unix time, or takes out one that is saved no more.
    pub fn restore(&self, name: &str, saved: Option<(Vec<u8>, u64)>) {
        let files = &mut lock(&self.0).files;
        match saved {
            Some(saved) => files.insert(name.to_owned(), saved),
            None => files.remove(name),
        };
    }

    /// The files that changed since the last call, with `None` for one that was removed.
    pub fn take_changes(&self) -> Vec<(String, Option<Vec<u8>>)> {
        let mut contents = lock(&self.0);
        let changed = std::mem::take(&mut contents.changed).into_iter();
        changed
            .map(|name| (name.clone(), contents.files.get(&name).map(|it| it.0.clone())))
            .collect()
    }

    fn change<T>(&self, name: &str, change: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        let Contents { files, changed, now } = &mut *lock(&self.0);
        changed.insert(name.to_owned());
        let (bytes, time) = files.entry(name.to_owned()).or_default();
        *time = *now;
        change(bytes)
    }

    fn view<T>(&self, name: &str, view: impl FnOnce(&[u8]) -> T) -> io::Result<T> {
        lock(&self.0).files.get(name).map(|it| view(&it.0)).ok_or(ErrorKind::NotFound.into())
    }
}

impl Store for MemoryStore {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn list(&self, folder: &str) -> Vec<(String, SystemTime)> {
        let inside = |(name, (_, time)): (&String, &(Vec<u8>, u64))| {
            let name = name.strip_prefix(folder)?.strip_prefix('/')?;
            Some((name.to_owned(), UNIX_EPOCH + Duration::from_secs(*time)))
        };
        lock(&self.0).files.iter().filter_map(inside).collect()
    }

    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn Stream>> {
        match (self.view(name, |_| ()), access) {
            (Ok(()), Access::Create) => return Err(ErrorKind::AlreadyExists.into()),
            (Err(_), Access::Create) => self.change(name, |_| ()),
            (found, _) => found?,
        }
        Ok(Box::new(MemoryFile { store: self.clone(), name: name.to_owned(), position: 0 }))
    }

    fn replace(&self, name: &str, change: Change) -> Result<()> {
        change().map(|new| self.change(name, |bytes| *bytes = new))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let mut contents = lock(&self.0);
        contents.changed.insert(name.to_owned());
        contents.files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}

#[derive(Clone, Debug)]
struct MemoryFile {
    store: MemoryStore,
    name: String,
    position: u64,
}

/// Uses some bytes as a file, from a position that is kept up to date.
fn at<B, T>(position: &mut u64, bytes: B, work: impl FnOnce(&mut Cursor<B>) -> T) -> T {
    let mut cursor = Cursor::new(bytes);
    cursor.set_position(*position);
    let result = work(&mut cursor);
    *position = cursor.position();
    result
}

impl Stream for MemoryFile {
    fn length(&self) -> Option<u64> {
        self.store.view(&self.name, |bytes| bytes.len() as u64).ok()
    }

    fn truncate(&self, length: u64) -> io::Result<()> {
        if self.length() > Some(length) {
            self.store.change(&self.name, |bytes| bytes.truncate(length as usize));
        }
        Ok(())
    }

    fn duplicate(&self) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(self.clone()))
    }
}

impl Read for MemoryFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.store.view(&self.name, |bytes| at(&mut self.position, bytes, |it| it.read(buffer)))?
    }
}

impl Write for MemoryFile {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.store.view(&self.name, |_| ())?;
        self.store.change(&self.name, |bytes| at(&mut self.position, bytes, |it| it.write(more)))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for MemoryFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.store.view(&self.name, |bytes| at(&mut self.position, bytes, |it| it.seek(to)))?
    }
}
