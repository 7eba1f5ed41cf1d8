use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::time::SystemTime;

use serde::de::IgnoredAny;

use super::Entry;

/// More than the longest line that a move makes.
const TAIL_BYTES: u64 = 1 << 18;

/// A record in the data folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedGame {
    /// Where it is.
    pub path: PathBuf,
    /// The game's name.
    pub game: String,
    /// Its number among that game's records.
    pub number: u64,
    /// When the last move was made.
    pub played: SystemTime,
}

impl SavedGame {
    pub(crate) fn at(path: PathBuf, game: String, number: u64) -> io::Result<Self> {
        let played = path.metadata()?.modified()?;
        Ok(Self { path, game, number, played })
    }

    /// Whether the record has begun, and its last whole line does not end the game.
    pub(crate) fn is_unfinished(&self) -> bool {
        let Ok(tail) = self.tail() else { return false };
        let Some(last) = tail.rsplit(|&byte| byte == b'\n').nth(1) else { return false };
        !serde_json::from_slice::<Entry<IgnoredAny>>(last).is_ok_and(|entry| entry.over)
    }

    fn tail(&self) -> io::Result<Vec<u8>> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
        let mut tail = Vec::new();
        file.read_to_end(&mut tail)?;
        Ok(tail)
    }
}
