//! The list of games.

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
