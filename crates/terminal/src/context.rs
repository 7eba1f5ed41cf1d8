use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ArgMatches;
use clap::parser::ValueSource;
use oddsroom_host::{Disk, Home, Result, Settings};
use oddsroom_input::{Arguments, InputError, Note, Options};

use crate::show::{note, warn};

/// What one command was asked, and the user's files as it sees them.
pub(crate) struct Context {
    home: Home,
    settings: Settings,
    settings_path: PathBuf,
    disk: Arc<Disk>,
    /// The name of the game whose command this is, if it is a game's.
    game: &'static str,
    arguments: Arguments,
}

impl Context {
    /// Reads the settings from `config`, or else from the usual place if they are there.
    pub fn load(config: Option<&Path>, games: &[&str]) -> Result<Self> {
        let (home, disk) = (Home::find(), Arc::<Disk>::default());
        let settings_path = config.map_or_else(|| home.settings(), Path::to_owned);
        let settings = match config.is_some() || settings_path.exists() {
            true => Settings::read(&settings_path, games, disk.clone())?,
            false => Settings::default(),
        };
        Ok(Self { home, settings, settings_path, disk, game: "", arguments: Arguments::default() })
    }

    /// Takes a game's flags, then its settings, then the flags' own defaults.
    pub fn in_game(self, game: &'static str, matches: &ArgMatches) -> Result<Self> {
        let matches = matches.subcommand().map_or(matches, |(_, inner)| inner);
        let flags = |source| {
            let mut flags = Arguments::new(self.disk.clone(), tell);
            for id in matches.ids().map(clap::Id::as_str) {
                let values =
                    matches.get_raw(id).filter(|_| matches.value_source(id) == Some(source));
                values.into_iter().flatten().for_each(|value| flags.push_path(id, value.as_ref()));
            }
            flags
        };
        let asked = flags(ValueSource::CommandLine).or(self.settings.of(game)?);
        Ok(Self { game, arguments: asked.or(flags(ValueSource::DefaultValue)), ..self })
    }

    /// Every flag by its field's name, over the game's settings.
    pub fn arguments(&self) -> &Arguments {
        &self.arguments
    }

    /// What the flags and the settings ask of a model.
    #[allow(dead_code)]
    pub fn options<O: Options>(&self) -> Result<O> {
        Ok(self.arguments.options()?)
    }

    pub fn game(&self) -> &'static str {
        self.game
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The settings file, if there is one.
    pub fn settings_file(&self) -> Option<&Path> {
        Some(&*self.settings_path).filter(|path| path.exists())
    }

    /// Reads and parses a file, or standard input for `-`. Errors get the file's name.
    pub fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
    ) -> std::result::Result<T, InputError> {
        self.disk.parse(path, parse)
    }

    /// Writes a file whole or not at all, never over one that was read, and says so.
    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.disk.write(path, bytes.as_ref())?;
        note(format!("Wrote {}.", path.display()));
        Ok(())
    }
}

fn tell(Note { text, is_warning, .. }: Note) {
    if is_warning { warn(text) } else { note(text) }
}

use crate::entry::{GameCommands, name};
use oddsroom_input::{Spanned, TomlFile};
use std::ops::Range;

#[allow(dead_code)]
impl Context {
    fn toml(&self) -> TomlFile {
        self.read(&self.settings_path, TomlFile::read).unwrap_or_default()
    }

    /// A game's table in the settings file.
    pub fn settings<R: GameCommands + ?Sized>(&self) -> Result<R::Settings> {
        let section = self.toml().section(name::<R>());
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
        move |error| error.at_line(self.toml().line(span)).in_file(self.settings_path.display())
    }

    /// Where a file that the settings name is: beside them, unless its path is absolute.
    pub fn beside_settings(&self, path: impl AsRef<Path>) -> PathBuf {
        self.settings_path.with_file_name("").join(path)
    }
}
