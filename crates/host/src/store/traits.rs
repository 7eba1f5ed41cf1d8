use std::cmp::Reverse;
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use oddsroom_input::InputError;
use serde::Serialize;

use crate::error::{Error, Result, unreadable};
use crate::files::head;
use crate::record::{Record, RecordFile, SavedGame};
use crate::stream::{Access, Stream};

const RECORDS: &str = "records";

/// Makes a file's new contents.
pub type Change<'a> = &'a mut dyn FnMut() -> Result<Vec<u8>>;

/// Files by name, such as `records/slots-12.jsonl`. Records and values are kept in any store alike.
pub trait Store: Send + Sync {
    /// What to call a file in a message.
    fn path(&self, name: &str) -> PathBuf;

    /// The names of the files in a folder, each with the time of its last change.
    fn list(&self, folder: &str) -> Vec<(String, SystemTime)>;

    /// Opens a file, making its folder if need be.
    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn Stream>>;

    /// Replaces a file whole or not at all. Nobody else replaces it while `change` runs.
    fn replace(&self, name: &str, change: Change) -> Result<()>;

    /// Removes a file.
    fn remove(&self, name: &str) -> io::Result<()>;
}

impl dyn Store + '_ {
    /// Reads and parses a file, if it is there.
    pub fn load<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
    ) -> Result<Option<T>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let bytes = match self.open(name, Access::Read).and_then(head) {
            Err(error) if [NotFound, NotADirectory].contains(&error.kind()) => return Ok(None),
            read => read.map_err(|error| unreadable(&self.path(name), &error))?,
        };
        Ok(Some(parse(&bytes).map_err(|error| error.in_file(self.path(name).display()))?))
    }

    /// Changes a value that is kept as JSON, and gives it back. Changes at once are all kept.
    pub fn update<T: Default + Serialize>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
        change: impl FnOnce(&mut T),
    ) -> Result<T> {
        let (mut work, mut value) = (Some((parse, change)), T::default());
        self.replace(name, &mut || {
            if let Some((parse, change)) = work.take() {
                value = self.load(name, parse)?.unwrap_or_default();
                change(&mut value);
            }
            let json = serde_json::to_string(&value).map_err(Into::into);
            Ok((json.map_err(Error::system("write JSON"))? + "\n").into_bytes())
        })?;
        Ok(value)
    }

    /// Every record that has begun, the latest played first.
    pub fn saved_games(&self) -> impl Iterator<Item = SavedGame> {
        let mut found: Vec<_> = self.numbered().collect();
        found.sort_by_key(|&(_, number, played)| Reverse((played, number)));
        found.into_iter().filter_map(|(game, number, played)| {
            let name = record_name(&game, number);
            SavedGame::read(self.open(&name, Access::Read), self.path(&name), game, number, played)
        })
    }

    /// Opens a game's record only to read it, if it is there.
    pub fn read_record(&self, game: &str, number: u64) -> Option<Result<Record>> {
        let name = record_name(game, number);
        let file = self.open(&name, Access::Read).ok()?;
        Some(Record::read(&self.path(&name), Ok(file), None).map_err(Into::into))
    }

    /// Opens a game's record to go on with it, if it is there.
    pub fn resume_record(&self, game: &str, number: u64) -> Option<Result<Record>> {
        let name = record_name(game, number);
        self.open(&name, Access::Read).ok()?;
        Some(
            Record::resume(&self.path(&name), |access| self.open(&name, access))
                .map_err(Into::into),
        )
    }

    /// A record's contents, if it is there.
    pub fn export_record(&self, game: &str, number: u64) -> Result<Option<Vec<u8>>> {
        self.load(&record_name(game, number), |bytes| Ok(bytes.to_vec()))
    }

    /// Keeps a record from elsewhere as a game's next, and tells its number.
    pub fn import_record(&self, game: &str, bytes: &[u8]) -> Result<u64> {
        let (mut file, number) = self.new_record(game)?;
        let failed = Error::system(format!("write {}", file.path().display()));
        file.write(bytes).map(|()| number).map_err(failed)
    }

    /// Removes a game's record.
    pub fn remove_record(&self, game: &str, number: u64) -> Result<()> {
        let name = record_name(game, number);
        self.remove(&name).map_err(Error::system(format!("remove {}", self.path(&name).display())))
    }

    /// Creates a game's next record, and tells its number.
    pub(crate) fn new_record(&self, game: &str) -> Result<(RecordFile, u64)> {
        let same_game = self.numbered().filter(|(name, ..)| name == game);
        let mut number = same_game.map(|(_, number, _)| number).max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let name = record_name(game, number);
            let path = self.path(&name);
            match RecordFile::new(self.open(&name, Access::Create), &path) {
                // Another process took the number first.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => {
                    let failed = Error::system(format!("create {}", path.display()));
                    return Ok((created.map_err(failed)?, number));
                }
            }
        }
    }

    fn numbered(&self) -> impl Iterator<Item = (String, u64, SystemTime)> + use<> {
        self.list(RECORDS).into_iter().filter_map(|(name, played)| {
            let (game, number) = name.strip_suffix(".jsonl")?.rsplit_once('-')?;
            Some((game.to_owned(), number.parse().ok()?, played))
        })
    }
}

/// The name of a game's record in any store.
pub fn record_name(game: &str, number: u64) -> String {
    format!("{RECORDS}/{game}-{number}.jsonl")
}
