//! A user's file, wherever it came from.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::InputError;
use crate::plain::plain;
use crate::table::{Selection, Sheet};
use crate::words::quote;

/// Where the files that a user names are found: on a disk, or among a form's uploads.
pub trait Files: Send + Sync {
    /// Whether there is a file at this path.
    fn has(&self, path: &Path) -> bool;

    /// The file's contents. An error names it.
    fn read(&self, path: &Path) -> Result<Vec<u8>, InputError>;
}

/// Something to tell the user beside a result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// One line, free of control characters.
    pub text: String,
    /// Whether something may be wrong. Otherwise it says how a file was read.
    pub is_warning: bool,
}

/// What all the arguments of one command share.
pub(super) struct Shared {
    tell: Box<dyn Fn(Note) + Send + Sync>,
    /// What was told, since a file may be read for several seats.
    told: Mutex<Vec<Note>>,
    /// The table that the user's selection was applied to.
    selected: Mutex<Option<String>>,
}

impl Shared {
    pub fn new(tell: impl Fn(Note) + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { tell: Box::new(tell), told: Mutex::default(), selected: Mutex::default() })
    }

    pub fn tell(&self, text: impl Display, is_warning: bool) {
        let note = Note { text: plain(&text.to_string()).into_owned(), is_warning };
        let mut told = self.told.lock().unwrap_or_else(PoisonError::into_inner);
        if !told.contains(&note) {
            told.push(note.clone());
            (self.tell)(note);
        }
    }

    pub fn selected(&self) -> std::sync::MutexGuard<'_, Option<String>> {
        self.selected.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A file's name and contents, with the part of it that the user pointed at.
#[derive(Clone)]
pub struct File {
    pub(super) place: PathBuf,
    /// The same, as text.
    pub(super) path: String,
    pub(super) bytes: Arc<[u8]>,
    pub(super) selection: Selection,
    pub(super) files: Option<Arc<dyn Files>>,
    pub(super) shared: Arc<Shared>,
}

impl File {
    /// Some bytes that have no neighbours, and nobody to hear how they were read.
    pub fn new(path: &str, bytes: &[u8]) -> Self {
        let (selection, shared) = (Selection::default(), Shared::new(drop));
        Self {
            place: path.into(),
            path: path.to_owned(),
            bytes: bytes.into(),
            selection,
            files: None,
            shared,
        }
    }

    /// The same file, with another part of it pointed at.
    pub fn select(self, selection: Selection) -> Self {
        Self { selection, ..self }
    }

    /// What the user called it, and `standard input` for `-`.
    pub fn path(&self) -> &str {
        if self.path == "-" { "standard input" } else { &self.path }
    }

    /// Its path without the folders.
    pub fn name(&self) -> &str {
        self.path().rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Whether it can only be meant as a table: it is a workbook, or cells were pointed at.
    pub fn is_table(&self) -> bool {
        Sheet::is_workbook(&self.bytes) || !self.selection.is_whole()
    }

    /// Parses the whole file. Errors get its name.
    pub fn read<T>(
        &self,
        parse: impl FnOnce(&[u8]) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let name = |error: InputError| error.in_file(self.path());
        parse(&self.bytes).map_err(|error| if self.path.is_empty() { error } else { name(error) })
    }

    /// The sheets that the user pointed at, or else all of them, for [`Sheet::parse`].
    pub fn sheets(&self) -> Result<Vec<Sheet>, InputError> {
        if !self.selection.is_whole() {
            let mut selected = self.shared.selected();
            let first = selected.get_or_insert_with(|| self.path.clone());
            if *first != self.path {
                let (first, second) = (quote(first), quote(&self.path));
                let cause = format!("--sheet and --range could mean {first} or {second}");
                return Err(InputError::new(cause).mend("save one table as a file of its own"));
            }
        }
        self.read(|bytes| self.selection.sheets(bytes))
    }

    /// Reads the first sheet, or if that is refused, the only other one that is not. `read` gives
    /// the value and an account of how it was read, which the user is told.
    pub fn table<T>(
        &self,
        read: impl Fn(&Sheet) -> Result<(T, String), InputError>,
    ) -> Result<T, InputError> {
        let sheets = self.sheets()?;
        let (index, (value, account)) = self.read(|_| choose(&sheets, read))?;
        let others = sheets.iter().enumerate().filter(|(other, _)| *other != index);
        let others = names(others.map(|(_, sheet)| sheet));
        let parts = [
            sheets[index].name().map(|name| format!("sheet {}", quote(name))),
            self.selection.cells(),
            Some(account),
            (!others.is_empty()).then(|| format!("sheets left out: {others}")),
        ];
        self.note(parts.into_iter().flatten().collect::<Vec<_>>().join("; "));
        Ok(value)
    }

    /// A file that this one names, which is looked for in the same folder.
    pub fn beside(&self, path: &str) -> Result<Self, InputError> {
        let place = self.place.with_file_name("").join(path);
        let path = place.display().to_string();
        let absent = || InputError::new("no such file").in_file(&path);
        let bytes = self.files.as_ref().ok_or_else(absent)?.read(&place)?.into();
        Ok(Self { place, path, bytes, ..self.clone() })
    }

    /// Tells the user how the file was read.
    pub fn note(&self, text: impl Display) {
        self.shared.tell(format!("{}: {text}", self.path()), false);
    }

    /// Tells the user that something in the file may be wrong.
    pub fn warn(&self, text: impl Display) {
        self.shared.tell(format!("{}: {text}", self.path()), true);
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("File").field("path", &self.path).finish_non_exhaustive()
    }
}

fn choose<T>(
    sheets: &[Sheet],
    read: impl Fn(&Sheet) -> Result<T, InputError>,
) -> Result<(usize, T), InputError> {
    let refusal = match sheets[0].parse(&read) {
        Ok(value) => return Ok((0, value)),
        Err(refusal) => refusal,
    };
    let fitting = |index: usize| Some((index, sheets[index].parse(&read).ok()?));
    let mut fits: Vec<_> = (1..sheets.len()).filter_map(fitting).collect();
    match fits.len() {
        0 if sheets.len() == 1 => Err(refusal),
        0 => Err(refusal.also(format!("--sheet chooses another of {}", names(sheets)))),
        1 => Ok(fits.remove(0)),
        _ => {
            let fits = names(fits.iter().map(|(index, _)| &sheets[*index]));
            Err(InputError::new(format!("several sheets fit: {fits}")).mend("choose with --sheet"))
        }
    }
}

fn names<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> String {
    sheets.into_iter().filter_map(Sheet::name).map(quote).collect::<Vec<_>>().join(", ")
}
