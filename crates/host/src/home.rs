use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use oddsroom_input::InputError;
use serde::Serialize;

use crate::record::{RecordFile, SavedGame};
use crate::{Error, Result};

/// Where a user's settings and data are kept.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// The folder in `ODDSROOM_HOME`, or else the platform's. A user with no home folder gets
    /// `.oddsroom` in the current one.
    pub fn find() -> Self {
        if let Some(folder) = env::var_os("ODDSROOM_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(folder);
        }
        choose_native_strategy().map_or_else(
            |_| Self::at(".oddsroom"),
            |platform| Self {
                config: platform.config_dir().join("oddsroom"),
                data: platform.data_dir().join("oddsroom"),
            },
        )
    }

    /// Keeps everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { config: folder.clone(), data: folder }
    }

    /// The settings file, which need not exist.
    pub fn settings(&self) -> PathBuf {
        self.config.join("oddsroom.toml")
    }

    /// The path of a file in the data folder, which need not exist.
    pub fn data(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    /// Reads and parses a file in the data folder, if it is there.
    pub fn load<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
    ) -> Result<Option<T>> {
        let path = self.data(name);
        Ok(path.exists().then(|| crate::read_file(&path, parse)).transpose()?)
    }

    /// Changes a value that is kept as JSON in the data folder, and gives it back.
    ///
    /// The file is read afresh, since another view may have changed it.
    pub fn update<T: Default + Serialize>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
        change: impl FnOnce(&mut T),
    ) -> Result<T> {
        let mut value = self.load(name, parse)?.unwrap_or_default();
        change(&mut value);
        let json = serde_json::to_string(&value).map_err(Into::into);
        self.store(name, (json.map_err(Error::system("write JSON"))? + "\n").as_bytes())?;
        Ok(value)
    }

    /// Writes a file in the data folder, whole or not at all.
    pub fn store(&self, name: &str, bytes: &[u8]) -> Result<()> {
        make_folder(&self.data)?;
        crate::write_file(&self.data(name), bytes)
    }

    /// The path of a game's record by its number, such as `records/slots-12.jsonl`.
    pub fn record(&self, game: &str, number: u64) -> PathBuf {
        self.records().join(format!("{game}-{number}.jsonl"))
    }

    /// Creates a game's next record, and tells its number.
    pub(crate) fn new_record(&self, game: &str) -> Result<(RecordFile, u64)> {
        make_folder(&self.records())?;
        let same_game = self.numbered().filter(|(name, _)| name == game);
        let mut number = same_game.map(|(_, number)| number).max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let path = self.record(game, number);
            match RecordFile::create_new(&path) {
                // Another process took the number first.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => {
                    let failed = Error::system(format!("create {}", path.display()));
                    return Ok((created.map_err(failed)?, number));
                }
            }
        }
    }

    /// The games that can be resumed, the latest played first.
    pub fn unfinished(&self) -> impl Iterator<Item = SavedGame> {
        let find = |(game, number): (String, u64)| {
            SavedGame::at(self.record(&game, number), game, number).ok()
        };
        let mut games: Vec<_> = self.numbered().filter_map(find).collect();
        games.sort_by_key(|saved| std::cmp::Reverse((saved.played, saved.number)));
        games.into_iter().filter(SavedGame::is_unfinished)
    }

    fn records(&self) -> PathBuf {
        self.data("records")
    }

    /// The game and number of each record.
    fn numbered(&self) -> impl Iterator<Item = (String, u64)> {
        fs::read_dir(self.records()).into_iter().flatten().flatten().filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let (game, number) = name.strip_suffix(".jsonl")?.rsplit_once('-')?;
            Some((game.to_owned(), number.parse().ok()?))
        })
    }
}

fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::system(format!("create {}", folder.display())))
}
