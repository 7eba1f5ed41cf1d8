//! Where some input comes from.

use std::path::{Path, PathBuf};

use oddsroom_host::{is_a_name, read_file};
use oddsroom_input::InputError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

/// A file's contents, or else its path or the name of something built in.
#[derive(FromPyObject)]
pub enum Source {
    #[pyo3(annotation = "bytes")]
    Contents(PyBackedBytes),
    #[pyo3(annotation = "str | PathLike")]
    Path(PathBuf),
}

impl Source {
    pub fn read<T>(
        &self,
        parse: impl FnOnce(&[u8]) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        match self {
            Self::Contents(bytes) => parse(bytes),
            Self::Path(path) => read_file(path, parse),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Contents(_) => None,
            Self::Path(path) => Some(path),
        }
    }

    /// The word that it is, if it is no file and does not look like one.
    pub fn word(&self) -> Option<&str> {
        let path = self.path()?;
        path.to_str().filter(|word| is_a_name(word, path))
    }

    /// What to call it in a report.
    pub fn name(&self, fallback: &str) -> String {
        let file = self.path().and_then(Path::file_name);
        file.map_or(fallback.into(), |file| file.to_string_lossy().into_owned())
    }
}
