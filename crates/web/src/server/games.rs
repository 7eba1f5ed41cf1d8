//! The games that are open. The record is the truth, and this only saves reading it again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use oddsroom_host::{Home, Record, fresh_seed};

use super::lock;
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::room::{Open, Room, Started};

const MAX_OPEN: usize = 100;
/// A game left alone this long gives up its place, and is reopened from its record if asked for.
const IDLE: Duration = Duration::from_secs(120);
/// Games that could not be recorded are numbered from here, clear of those that were.
const UNRECORDED: u64 = 1 << 48;

/// A game's place. Its lock puts the requests for one game in a row.
type Place = Arc<Mutex<Seated>>;

struct Seated {
    game: Option<Box<dyn Open>>,
    used: Instant,
}

pub(super) struct Games {
    home: Home,
    places: Mutex<HashMap<(&'static str, u64), Place>>,
}

impl Games {
    pub fn new(home: Home) -> Self {
        Self { home, places: Mutex::default() }
    }

    /// Starts a game, perhaps as the sequel to another, and tells its number.
    pub fn start(&self, room: &Room, form: &Form, before: Option<u64>) -> Result<u64> {
        make_room(&mut lock(&self.places))?;
        let (mut game, number): Started = match before {
            Some(number) => {
                self.with(room, number, |old| (room.start)(form, Some(old), &self.home))?
            }
            None => (room.start)(form, None, &self.home)?,
        };
        game.put_down();
        let number = number.unwrap_or_else(|| UNRECORDED + fresh_seed());
        lock(&self.places).insert((room.name, number), place(Some(game)));
        Ok(number)
    }

    /// Does something with a game, holding its record meanwhile and no longer.
    pub fn with<T>(
        &self,
        room: &Room,
        number: u64,
        work: impl FnOnce(&mut dyn Open) -> Result<T>,
    ) -> Result<T> {
        let place = self.place_of(room, number)?;
        let mut seated = lock(&place);
        // Taken out, so that a panic leaves no half-changed game behind.
        let kept = seated.game.take().and_then(|mut game| game.pick_up().then_some(game));
        let mut game = match kept {
            Some(game) => game,
            None => (room.reopen)(Record::open_to_resume(&self.home.record(room.name, number))?)?,
        };
        let result = work(&mut *game);
        game.put_down();
        *seated = Seated { game: Some(game), used: Instant::now() };
        result
    }

    fn place_of(&self, room: &Room, number: u64) -> Result<Place> {
        let mut places = lock(&self.places);
        if !places.contains_key(&(room.name, number)) {
            if !self.home.record(room.name, number).is_file() {
                return Err(Failure::Missing);
            }
            make_room(&mut places)?;
        }
        Ok(places.entry((room.name, number)).or_insert_with(|| place(None)).clone())
    }
}

fn place(game: Option<Box<dyn Open>>) -> Place {
    Arc::new(Mutex::new(Seated { game, used: Instant::now() }))
}

fn make_room(places: &mut HashMap<(&'static str, u64), Place>) -> Result<()> {
    if places.len() >= MAX_OPEN {
        places.retain(|_, place| Arc::strong_count(place) > 1 || !lock(place).can_close());
    }
    if places.len() < MAX_OPEN {
        return Ok(());
    }
    let minutes = IDLE.as_secs() / 60;
    Err(Failure::Busy(format!(
        "{MAX_OPEN} games are open, which is the limit; finish one, or leave one for {minutes} minutes"
    )))
}

impl Seated {
    fn can_close(&self) -> bool {
        let is_idle = self.used.elapsed() > IDLE;
        self.game.as_ref().is_none_or(|game| game.is_over() || (is_idle && game.is_recorded()))
    }
}
