//! The games that are open. The record is the truth, and this only saves reading it again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use oddsroom_host::{Store, lock};

use crate::entry::{GameEntry, OpenGame, Started};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::request::Moment;

const MAX_OPEN: usize = 100;
/// A game left alone for so many seconds may be closed, and is reopened from its record if asked for.
const IDLE: u64 = 120;
/// Games that could not be recorded are numbered from here, clear of those that were.
const UNRECORDED: u64 = 1 << 48;

/// A game's place. Its lock puts the requests for one game in a row.
type Place = Arc<Mutex<Cached>>;
type Places = HashMap<(&'static str, u64), Place>;

#[derive(Default)]
struct Cached {
    game: Option<Box<dyn OpenGame>>,
    /// The Unix time of its last request.
    used: u64,
}

pub(crate) struct OpenGames {
    store: Arc<dyn Store>,
    places: Mutex<Places>,
}

impl OpenGames {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, places: Mutex::default() }
    }

    /// Starts a game, perhaps as the sequel to another, and tells its number.
    pub fn start(&self, entry: &GameEntry, form: &Form, before: Option<u64>) -> Result<u64> {
        let (now, store) = (form.moment, &*self.store);
        make_room(&mut lock(&self.places), now)?;
        let (mut game, number): Started = match before {
            Some(number) => {
                self.with(entry, number, now, |old| (entry.start)(form, Some(old), store))?
            }
            None => (entry.start)(form, None, store)?,
        };
        game.unlock();
        let number = number.unwrap_or(UNRECORDED + now.seed);
        let cached = Cached { game: Some(game), used: now.unix_time };
        lock(&self.places).insert((entry.name, number), Arc::new(Mutex::new(cached)));
        Ok(number)
    }

    /// Does something with a game, holding its record meanwhile and no longer.
    pub fn with<T>(
        &self,
        entry: &GameEntry,
        number: u64,
        now: Moment,
        work: impl FnOnce(&mut dyn OpenGame) -> Result<T>,
    ) -> Result<T> {
        let place = self.place_of(entry, number, now)?;
        let mut cached = lock(&place);
        // Taken out, so that a panic leaves no half-changed game behind.
        let kept = cached.game.take().and_then(|mut game| game.lock().then_some(game));
        let mut game = match kept {
            Some(game) => game,
            None => (entry.reopen)(
                self.store.resume_record(entry.name, number).ok_or(Failure::Missing)??,
            )?,
        };
        let result = work(&mut *game);
        game.unlock();
        *cached = Cached { game: Some(game), used: now.unix_time };
        result
    }

    /// Closes the games that are recorded and at some address, to be read afresh.
    pub fn forget(&self, is_stale: impl Fn(&str, u64) -> bool) {
        lock(&self.places)
            .retain(|&(game, number), _| number >= UNRECORDED || !is_stale(game, number));
    }

    fn place_of(&self, entry: &GameEntry, number: u64, now: Moment) -> Result<Place> {
        let mut places = lock(&self.places);
        if !places.contains_key(&(entry.name, number)) {
            make_room(&mut places, now)?;
        }
        Ok(places.entry((entry.name, number)).or_default().clone())
    }
}

fn make_room(places: &mut Places, now: Moment) -> Result<()> {
    if places.len() >= MAX_OPEN {
        places.retain(|_, place| Arc::strong_count(place) > 1 || !lock(place).can_close(now));
    }
    if places.len() < MAX_OPEN {
        return Ok(());
    }
    let minutes = IDLE / 60;
    Err(Failure::Busy(format!(
        "{MAX_OPEN} games are open, which is the limit; finish one, or leave one for {minutes} minutes"
    )))
}

impl Cached {
    fn can_close(&self, now: Moment) -> bool {
        let is_idle = now.unix_time > self.used + IDLE;
        self.game.as_ref().is_none_or(|game| game.is_over() || (is_idle && game.is_recorded()))
    }
}
