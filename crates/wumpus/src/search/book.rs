use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::gamble::Gamble;

/// The most positions that a book holds.
const PAGES: usize = 200_000;

/// The gambles already chosen under one set-up, since openings recur from game to game.
///
/// A choice depends on its position alone, so a book saves time and changes no result.
#[derive(Clone, Default)]
pub(crate) struct Book(Arc<Mutex<HashMap<u64, Option<Gamble>>>>);

impl Book {
    pub(super) fn look_up(
        &self,
        key: u64,
        choose: impl FnOnce() -> Option<Gamble>,
    ) -> Option<Gamble> {
        let pages = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = pages().get(&key).copied();
        known.unwrap_or_else(|| {
            let (gamble, mut pages) = (choose(), pages());
            if pages.len() == PAGES {
                pages.clear();
            }
            pages.insert(key, gamble);
            gamble
        })
    }
}
