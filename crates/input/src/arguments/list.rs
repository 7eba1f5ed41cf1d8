use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::argument::Argument;
use super::file::{Files, Note, Shared};
use crate::error::InputError;
use crate::table::Selection;
use crate::toml_file::{folded, unknown};
use crate::words::{parse_count, parse_number, quote};

/// What a model can be asked for. It reads itself, so every view takes the same options.
pub trait Options: Sized {
    /// The names that may stand in its table of the settings file.
    const SETTINGS: &'static [&'static str];

    /// Reads each value, opening no file yet.
    fn read(arguments: &Arguments) -> Result<Self, InputError>;
}

/// Values by name, which a view fills from its flags, fields or keywords and a model reads.
///
/// Names are in `snake_case`, and `-` stands for `_`. `sheet` and `range` point into whichever
/// table is read.
///
/// ```
/// use oddsroom_input::Arguments;
///
/// let defaults = Arguments::of([("credits", "100"), ("bet", "1")]);
/// let asked = Arguments::of([("credits", "2,000")]).or(defaults);
/// assert_eq!((asked.count("credits")?, asked.count("bet")?), (Some(2000), Some(1)));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone)]
pub struct Arguments {
    pub(super) given: Vec<Argument>,
    files: Arc<dyn Files>,
    pub(super) shared: Arc<Shared>,
}

struct NoFiles;

impl Files for NoFiles {
    fn has(&self, _: &Path) -> bool {
        false
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, InputError> {
        Err(InputError::new("no such file").in_file(path.display()))
    }
}

impl Default for Arguments {
    fn default() -> Self {
        Self::new(Arc::new(NoFiles), drop)
    }
}

/// Filling.
impl Arguments {
    /// None yet. Paths are looked up in `files`, and `tell` hears each note once.
    pub fn new(files: Arc<dyn Files>, tell: impl Fn(Note) + Send + Sync + 'static) -> Self {
        Self { given: Vec::new(), files, shared: Shared::new(tell) }
    }

    /// Some values that name no file.
    pub fn of<'a>(values: impl IntoIterator<Item = (&'a str, impl ToString)>) -> Self {
        let mut arguments = Self::default();
        values.into_iter().for_each(|(name, value)| arguments.push(name, value));
        arguments
    }

    /// Adds a value. A name may have several.
    pub fn push(&mut self, name: &str, value: impl ToString) {
        self.given.push(self.argument(name, value.to_string()));
    }

    /// Adds a value that may be a path.
    pub fn push_path(&mut self, name: &str, path: &Path) {
        let named = self.argument(name, path.display().to_string());
        self.given.push(Argument { place: path.to_owned(), ..named });
    }

    /// Adds a file by its contents, such as an upload or pasted rows.
    pub fn push_file(&mut self, name: &str, file_name: &str, bytes: &[u8]) {
        let named = self.argument(name, file_name.to_owned());
        self.given.push(Argument { contents: Some(bytes.into()), ..named });
    }

    /// These, and from `fallback` the names that these lack.
    pub fn or(mut self, fallback: Self) -> Self {
        let lacking = fallback.given.into_iter().filter(|other| !self.has(&other.name));
        let lacking: Vec<_> = lacking.collect();
        self.given.extend(lacking);
        self
    }

    /// These, but for some names.
    pub fn without(mut self, names: &[&str]) -> Self {
        self.given.retain(|argument| !names.contains(&argument.name.as_str()));
        self
    }

    pub(super) fn argument(&self, name: &str, text: String) -> Argument {
        let (files, shared) = (self.files.clone(), self.shared.clone());
        let (name, selection) = (folded(name), Ok(Selection::default()));
        Argument {
            name,
            place: text.clone().into(),
            text,
            contents: None,
            table: None,
            setting: None,
            selection,
            files,
            shared,
        }
    }
}

/// Reading.
impl Arguments {
    /// A model's options, after checking the settings' keys.
    pub fn options<O: Options>(&self) -> Result<O, InputError> {
        self.check_settings(O::SETTINGS)?;
        O::read(self)
    }

    /// Refuses a setting of any other name.
    pub fn check_settings(&self, known: &[&str]) -> Result<(), InputError> {
        let is_stray = |it: &&Argument| it.is_setting() && !known.contains(&it.name.as_str());
        let stray = self.given.iter().find(is_stray);
        stray.map_or(Ok(()), |it| Err(it.place(unknown(&it.name, known.iter().copied()))))
    }

    /// Whether a name has a value.
    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// Every value of a name, in order.
    pub fn all(&self, name: &str) -> Vec<Argument> {
        self.named(name).map(|argument| self.adopt(argument)).collect()
    }

    /// The last value of a name.
    pub fn get(&self, name: &str) -> Option<Argument> {
        self.named(name).last().map(|argument| self.adopt(argument))
    }

    /// A name's `[[tables]]` in the settings, each with the argument that places it.
    pub fn tables(&self, name: &str) -> Vec<(Argument, Self)> {
        let inner = |outer: Argument| {
            let given = outer.table.clone()?;
            Some((outer, Self { given, files: self.files.clone(), shared: self.shared.clone() }))
        };
        self.all(name).into_iter().filter_map(inner).collect()
    }

    /// A value by a parser of its own.
    pub fn read<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.get(name).map(|argument| argument.read(parse)).transpose()
    }

    /// A value of a type that reads itself.
    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, InputError> {
        self.get(name).map(|argument| argument.parse()).transpose()
    }

    /// A count from 1, such as `50M`.
    pub fn count(&self, name: &str) -> Result<Option<u64>, InputError> {
        self.read(name, parse_count)
    }

    /// Any other number.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, InputError> {
        self.read(name, parse_number)
    }

    /// Something that is on or off.
    pub fn switch(&self, name: &str) -> Result<Option<bool>, InputError> {
        self.read(name, |text| match text.to_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(true),
            "false" | "off" | "no" => Ok(false),
            _ => Err(InputError::new(format!("{} is neither true nor false", quote(text)))),
        })
    }

    /// Tells the user something beside the result.
    pub fn note(&self, text: impl Display) {
        self.shared.tell(text, false);
    }

    /// Tells the user that something may be wrong.
    pub fn warn(&self, text: impl Display) {
        self.shared.tell(text, true);
    }

    /// Once all files are read: warns if `sheet` or `range` found no table to point into.
    pub fn warn_of_idle_selection(&self) {
        if (self.has("sheet") || self.has("range")) && self.shared.selected().is_none() {
            self.warn("--sheet and --range did nothing, since no table was given");
        }
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Argument> {
        let name = folded(name);
        self.given.iter().filter(move |argument| argument.name == name)
    }

    fn selection(&self) -> Result<Selection, InputError> {
        let text = |name| self.named(name).last().map(Argument::text);
        Selection::new(text("sheet"), text("range"))
    }

    /// An argument from any layer, with this command's listener and selection.
    fn adopt(&self, argument: &Argument) -> Argument {
        let selection =
            if argument.is_setting() { Ok(Selection::default()) } else { self.selection() };
        Argument { selection, shared: self.shared.clone(), ..argument.clone() }
    }
}

impl fmt::Debug for Arguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.given.fmt(f)
    }
}
