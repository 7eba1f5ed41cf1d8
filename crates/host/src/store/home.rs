use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;
use std::{env, io};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use super::traits::{Change, Store, record_name};
use crate::error::{Error, Result};
use crate::files::write_file;
use crate::record::SavedGame;
use crate::stream::{Access, Stream, open_file};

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

    /// The path of a game's record by its number, such as `records/slots-12.jsonl`.
    pub fn record(&self, game: &str, number: u64) -> PathBuf {
        self.data(&record_name(game, number))
    }

    /// The games that can be resumed, the latest played first.
    pub fn unfinished(&self) -> impl Iterator<Item = SavedGame> {
        (self as &dyn Store).saved_games().filter(|saved| !saved.is_over)
    }

    fn make_folder_for(&self, name: &str) -> io::Result<()> {
        // "Already exists" would be taken to speak of the file.
        fs::create_dir_all(self.data(name).with_file_name("")).map_err(io::Error::other)
    }
}

impl Store for Home {
    fn path(&self, name: &str) -> PathBuf {
        self.data(name)
    }

    fn list(&self, folder: &str) -> Vec<(String, SystemTime)> {
        let describe = |entry: fs::DirEntry| {
            Some((entry.file_name().into_string().ok()?, entry.metadata().ok()?.modified().ok()?))
        };
        fs::read_dir(self.data(folder))
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(describe)
            .collect()
    }

    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn Stream>> {
        if access == Access::Create {
            self.make_folder_for(name)?;
        }
        open_file(&self.data(name), access)
    }

    fn replace(&self, name: &str, change: Change) -> Result<()> {
        // The file itself is replaced, so the lock is on one that stays.
        let guard = self.make_folder_for(name).and_then(|()| File::create(self.data(".lock")));
        let guard = guard.map_err(Error::system(format!("write {}", self.data(name).display())))?;
        // A file system without locks is no reason to lose the change.
        let _ = guard.lock();
        write_file(&self.data(name), &change()?)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.data(name))
    }
}
