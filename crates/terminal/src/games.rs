//! The list of games.

use oddsroom_host::{Record, Result};
use oddsroom_input::{InputError, quote};

use crate::entry::GameEntry;
use crate::{blackjack, mind, slots, wumpus};

/// Every game, in the order of the menu.
pub(crate) const GAMES: &[GameEntry] = &[
    GameEntry::of::<slots::Slots>(),
    GameEntry::of::<blackjack::Blackjack>(),
    GameEntry::of::<mind::Mind>(),
    GameEntry::of::<wumpus::Wumpus>(),
];

/// The game that a command, a record or a shard names.
pub(crate) fn named(name: &str) -> std::result::Result<&'static GameEntry, InputError> {
    GAMES.iter().find(|game| game.name == name).ok_or_else(|| {
        let unknown = InputError::new(format!("there is no game called {}", quote(name)));
        unknown.mend("a later oddsroom may know it")
    })
}

/// The game that a record holds.
pub(crate) fn of(record: &Record) -> Result<&'static GameEntry> {
    Ok(named(record.game()).map_err(|error| error.in_file(record.path().display()))?)
}
