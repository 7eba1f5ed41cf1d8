use std::path::Path;
use std::sync::Arc;

use oddsroom_input::{Arguments, InputError, TomlFile};

use crate::files::Disk;

/// The user's settings file, which has a section for each game.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    file: TomlFile,
    path: String,
    disk: Arc<Disk>,
}

impl Settings {
    /// Reads the file, refusing a section that is none of the games'.
    pub fn read(path: &Path, games: &[&str], disk: Arc<Disk>) -> Result<Self, InputError> {
        let file = disk.parse(path, |bytes| {
            let file = TomlFile::read(bytes)?;
            file.check_sections(games).map(|()| file)
        })?;
        Ok(Self { file, path: path.to_string_lossy().into_owned(), disk })
    }

    /// What is set for a game, to fall back on where the user asks for nothing else.
    pub fn of(&self, game: &str) -> Result<Arguments, InputError> {
        let mut arguments = Arguments::new(self.disk.clone(), drop);
        arguments.push_settings(&self.file, &self.path, game).map(|()| arguments)
    }
}
