use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::time::SystemTime;

use serde::de::IgnoredAny;

use super::format::Entry;
use crate::stream::Stream;

/// More than the longest line that a move makes.
const TAIL_BYTES: u64 = 1 << 18;

/// A record in a store.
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
    /// Whether its last whole line ends the game.
    pub is_over: bool,
}

impl SavedGame {
    /// A record that has begun. One that cannot be read, as Windows has it while another process
    /// plays, counts as unfinished, so that resuming says what is wrong.
    pub(crate) fn read(
        file: io::Result<Box<dyn Stream>>,
        path: PathBuf,
        game: String,
        number: u64,
        played: SystemTime,
    ) -> Option<Self> {
        let is_over = match &file.and_then(tail) {
            Ok(tail) => ends(tail.rsplit(|&byte| byte == b'\n').nth(1)?),
            Err(_) => false,
        };
        Some(Self { path, game, number, played, is_over })
    }
}

fn ends(line: &[u8]) -> bool {
    serde_json::from_slice::<Entry<IgnoredAny>>(line).is_ok_and(|entry| entry.over)
}

fn tail(mut file: Box<dyn Stream>) -> io::Result<Vec<u8>> {
    let length = file.seek(SeekFrom::End(0))?;
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL_BYTES)))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail).map(|_| tail)
}
