use std::cell::RefCell;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use oddsroom_host::{Home, Result, read_file, write_file};
use oddsroom_input::{Document, InputError, Spanned};

use crate::room::{Room, name};
use crate::show::note;

/// The user's files, as one command sees them: settings, inputs, outputs and the data folder.
pub(crate) struct Context {
    home: Home,
    settings: Document,
    settings_path: PathBuf,
    /// Every file read so far, so that none is written over.
    inputs: RefCell<Vec<PathBuf>>,
}

impl Context {
    /// Reads the settings from `config`, or else from the usual place if they are there.
    pub fn load(config: Option<&Path>) -> Result<Self> {
        let home = Home::find();
        let settings_path = config.map_or_else(|| home.settings(), Path::to_owned);
        let mut context =
            Self { home, settings: Document::default(), settings_path, inputs: RefCell::default() };
        if config.is_some() || context.settings_path.exists() {
            let games: Vec<_> = crate::ROOMS.iter().map(|door| door.name).collect();
            context.settings = context.read(&context.settings_path, |bytes| {
                let settings = Document::read(bytes)?;
                settings.check_sections(&games).map(|()| settings)
            })?;
            crate::ROOMS.iter().try_for_each(|door| (door.check_settings)(&context))?;
        }
        Ok(context)
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// A game's table in the settings file.
    pub fn settings<R: Room + ?Sized>(&self) -> Result<R::Settings> {
        let section = self.settings.section(name::<R>());
        Ok(section.map_err(|error| error.in_file(self.settings_path.display()))?)
    }

    /// Changes `base` by a flag, or else by the matching setting, or leaves it as it is.
    pub fn choose<B, T>(
        &self,
        base: B,
        flag: Option<T>,
        setting: Option<Spanned<T>>,
        change: impl FnOnce(B, T) -> std::result::Result<B, InputError>,
    ) -> std::result::Result<B, InputError> {
        match (flag, setting) {
            (Some(value), _) => change(base, value),
            (None, Some(value)) => {
                let place = self.at_setting(value.span());
                change(base, value.into_inner()).map_err(place)
            }
            (None, None) => Ok(base),
        }
    }

    /// For `map_err`: places an error at a setting, by the span of its `Spanned` value.
    pub fn at_setting(&self, span: Range<usize>) -> impl FnOnce(InputError) -> InputError {
        move |error| error.at_line(self.settings.line(span)).in_file(self.settings_path.display())
    }

    /// Where a file that the settings name is: beside them, unless its path is absolute.
    pub fn beside_settings(&self, path: impl AsRef<Path>) -> PathBuf {
        self.settings_path.with_file_name("").join(path)
    }

    /// Reads and parses a file, or standard input for `-`. Errors get the file's name.
    pub fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
    ) -> std::result::Result<T, InputError> {
        self.inputs.borrow_mut().extend(fs::canonicalize(path));
        read_file(path, parse)
    }

    /// Writes a file whole or not at all, never over one that was read, and says so.
    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
        if fs::canonicalize(path).is_ok_and(|path| self.inputs.borrow().contains(&path)) {
            let refusal = InputError::new("this is one of the input files");
            return Err(refusal.mend("write to another name").in_file(path.display()).into());
        }
        write_file(path, bytes.as_ref())?;
        note(format!("Wrote {}.", path.display()));
        Ok(())
    }
}
