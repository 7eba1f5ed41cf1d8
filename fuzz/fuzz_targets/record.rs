//! No damage to a record causes a panic when it is replayed.

#![no_main]

use std::io::Write;
use std::path::Path;

use oddsroom_core::Game;
use oddsroom_host::{Record, Replay, Result};

fn replay<G: Game>(path: &Path) -> Result<()> {
    let (replay, _) = Replay::<G>::begin(Record::open(path)?)?;
    replay.finish(|_, _| {})?.play_computer().map(drop)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    let _ = replay::<oddsroom_slots::Slot>(file.path());
    let _ = replay::<oddsroom_blackjack::table::Table>(file.path());
    let _ = replay::<oddsroom_mindreader::Duel>(file.path());
    let _ = replay::<oddsroom_wumpus::Hunt>(file.path());
});
