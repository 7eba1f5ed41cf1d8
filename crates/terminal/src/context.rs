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
    pub fn options<O: Options>(&self) -> Result<O> {
        Ok(self.arguments.options()?)
    }

    /// Refuses a fault in a game's settings, whichever game is played.
    pub fn check_settings<O: Options>(&self, game: &str) -> Result<()> {
        Ok(self.settings.of(game)?.options::<O>().map(drop)?)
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

    /// Keeps a file that is read in another way from being written over.
    pub fn note_input(&self, path: &Path) {
        self.disk.note_input(path);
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
