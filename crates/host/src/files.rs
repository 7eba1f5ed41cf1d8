//! Reading the files that a user names, and writing results whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use oddsroom_input::{Files, InputError, MAX_BYTES};

use crate::error::{Error, Result, unreadable};
use crate::lock::lock;

/// Reads a file, or standard input for `-`, and parses it. Errors get the file's name.
///
/// No more is read than it takes for the parser to refuse a file that is over the limit.
pub fn read_file<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
) -> std::result::Result<T, InputError> {
    let piped = path == Path::new("-");
    let bytes = if piped { head(io::stdin()) } else { File::open(path).and_then(head) };
    let bytes = bytes.map_err(|error| unreadable(path, &error))?;
    let name = if piped { Path::new("standard input") } else { path };
    parse(&bytes).map_err(|error| error.in_file(name.display()))
}

/// The files in a folder, in order of name, without hidden ones. There is at least one.
pub fn files_in(folder: &Path) -> std::result::Result<Vec<PathBuf>, InputError> {
    let entries = fs::read_dir(folder).map_err(|error| unreadable(folder, &error))?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<_> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    let empty = || InputError::new("this folder has no files").in_file(folder.display());
    Some(files).filter(|files| !files.is_empty()).ok_or_else(empty)
}

/// The disk, as the place of the files that a user names. It remembers which were read.
#[derive(Debug, Default)]
pub struct Disk {
    inputs: Mutex<Vec<PathBuf>>,
}

impl Disk {
    /// As [`read_file`].
    pub fn parse<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
    ) -> std::result::Result<T, InputError> {
        self.note_input(path);
        read_file(path, parse)
    }

    /// Remembers a file that is read in another way.
    pub fn note_input(&self, path: &Path) {
        lock(&self.inputs).extend(fs::canonicalize(path));
    }

    /// As [`write_file`], but never over a file that was read.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if fs::canonicalize(path).is_ok_and(|path| lock(&self.inputs).contains(&path)) {
            let refusal = InputError::new("this is one of the input files");
            return Err(refusal.mend("write to another name").in_file(path.display()).into());
        }
        write_file(path, bytes)
    }
}

impl Files for Disk {
    fn has(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path) -> std::result::Result<Vec<u8>, InputError> {
        self.parse(path, |bytes| Ok(bytes.to_vec()))
    }
}

pub(crate) fn head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(Error::system(format!("write {}", path.display())))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, bytes);
    }
    // Replacing a link would leave the file that it leads to as it was.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), create)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_file_replaces_the_old_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sheet.csv");
        write_file(&path, b"old").unwrap();
        write_file(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_missing_file_is_named() {
        let error = read_file(Path::new("absent.txt"), |_| Ok(())).unwrap_err();
        assert_eq!(error.to_string(), "absent.txt: no such file; check the name");
    }
}
