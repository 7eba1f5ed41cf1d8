//! The list of games.

use oddsroom_host::Record;
use oddsroom_input::InputError;

use crate::entry::GameEntry;
use crate::failure::{Failure, Result};
use crate::{blackjack, mind, slots, wumpus};

/// Every game, in the order of the lobby.
pub(crate) const GAMES: &[GameEntry] = &[
    GameEntry::of::<slots::SlotScene>(),
    GameEntry::of::<blackjack::TableScene>(),
    GameEntry::of::<mind::DuelScene>(),
    GameEntry::of::<wumpus::HuntScene>(),
];

/// The games' names, which are the sections of the settings file.
pub fn game_names() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.name).collect()
}

pub(crate) fn named(name: &str) -> Result<&'static GameEntry> {
    GAMES.iter().find(|game| game.name == name).ok_or(Failure::Missing)
}

/// The game that a record holds.
pub(crate) fn of(record: &Record) -> std::result::Result<&'static GameEntry, InputError> {
    let unknown = InputError::new("this is a record of a game that is not here");
    named(record.game()).map_err(|_| unknown.in_file(record.path().display()))
}
