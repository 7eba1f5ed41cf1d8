use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::file::{File, Files, Shared};
use crate::error::InputError;
use crate::table::Selection;
use crate::words::quote;

/// One value that a user gave: a flag, a setting, a field or a keyword.
#[derive(Clone)]
pub struct Argument {
    pub(super) name: String,
    /// For a file's contents, the file's name.
    pub(super) text: String,
    /// The same as a path, which need not be Unicode.
    pub(super) place: PathBuf,
    pub(super) contents: Option<Arc<[u8]>>,
    /// The values in a table of the settings, such as a seat's.
    pub(super) table: Option<Vec<Argument>>,
    /// The settings file and the line, if that is where it stands.
    pub(super) setting: Option<(String, usize)>,
    pub(super) selection: Result<Selection, InputError>,
    pub(super) files: Arc<dyn Files>,
    pub(super) shared: Arc<Shared>,
}

/// What an argument stands for where a file may be given.
#[derive(Clone, Debug)]
pub enum Source {
    /// Something built in: no file has this name, and it does not look like one.
    Name(String),
    /// The user's own.
    File(File),
}

impl Argument {
    /// As it was written, without the space around it.
    pub fn text(&self) -> &str {
        self.text.trim()
    }

    /// Other text from the same place, such as one item of its list.
    pub fn part(&self, text: &str) -> Self {
        Self { text: text.to_owned(), place: text.into(), contents: None, ..self.clone() }
    }

    /// Whether it comes from the settings file.
    pub fn is_setting(&self) -> bool {
        self.setting.is_some()
    }

    /// Gives an error the place of a setting. A flag or a field is still before the user's eyes.
    pub fn place(&self, error: InputError) -> InputError {
        self.setting.iter().fold(error, |error, (file, line)| error.at_line(*line).in_file(file))
    }

    /// The value, by a parser such as [`parse_count`](crate::parse_count). Errors name its place.
    pub fn read<T>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let value = match self.table {
            Some(_) => Err(InputError::new(format!("{} takes one value", quote(&self.name)))),
            None => parse(self.text()),
        };
        value.map_err(|error| self.place(error).in_file(self.name.replace('_', " ")))
    }

    /// The value, for a type that reads itself.
    pub fn parse<T: FromStr<Err: Display>>(&self) -> Result<T, InputError> {
        self.read(|text| text.parse().map_err(InputError::new))
    }

    /// The file that it names or holds. A setting's path is taken from the settings' folder.
    pub fn file(&self) -> Result<File, InputError> {
        let place = self.path();
        let bytes = match &self.contents {
            Some(bytes) => bytes.clone(),
            None => self.files.read(&place).map_err(|error| self.place(error))?.into(),
        };
        let (files, shared) = (Some(self.files.clone()), self.shared.clone());
        Ok(File {
            path: place.display().to_string(),
            place,
            bytes,
            selection: self.selection.clone()?,
            files,
            shared,
        })
    }

    /// The file, or else the name of something built in.
    pub fn source(&self) -> Result<Source, InputError> {
        let is_word = self.text() != "-" && !self.text().contains(['.', '/', '\\']);
        if self.contents.is_none() && is_word && !self.files.has(&self.path()) {
            return Ok(Source::Name(self.text().to_owned()));
        }
        self.file().map(Source::File)
    }

    fn path(&self) -> PathBuf {
        let folder = self.setting.as_ref().map(|(file, _)| Path::new(file).with_file_name(""));
        folder.unwrap_or_default().join(&self.place)
    }
}

impl fmt::Debug for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {:?}", self.name, self.text)
    }
}
