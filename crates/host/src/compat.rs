//! What earlier releases had under other names.

use std::path::Path;

use oddsroom_core::Game;
use oddsroom_input::InputError;
use serde::Serialize;

use crate::error::Result;
use crate::session::Session;
use crate::store::{Home, Store};

/// Whether a word where a file may stand names something built in: no file is at the `path` that
/// it would lead to, and it does not look like one. `Argument::source` tells the same.
pub fn is_a_name(word: &str, path: &Path) -> bool {
    word != "-" && !word.contains(['.', '/', '\\']) && !path.is_file()
}

impl Home {
    /// The same as [`Store`]'s `load`.
    pub fn load<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
    ) -> Result<Option<T>> {
        (self as &dyn Store).load(name, parse)
    }

    /// The same as [`Store`]'s `update`.
    pub fn update<T: Default + Serialize>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
        change: impl FnOnce(&mut T),
    ) -> Result<T> {
        (self as &dyn Store).update(name, parse, change)
    }

    /// Writes a file in the data folder, as [`Store::replace`] does.
    pub fn store(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.replace(name, &mut || Ok(bytes.to_vec()))
    }
}

impl<G: Game> Session<G> {
    /// The same as [`Session::record_in_store`].
    pub fn record_in(&mut self, home: &Home) -> Option<u64> {
        self.record_in_store(home)
    }

    /// The earlier name of [`Session::unlock`].
    #[deprecated = "use `unlock`"]
    pub fn put_down(&mut self) {
        self.unlock();
    }

    /// The earlier name of [`Session::lock`].
    #[deprecated = "use `lock`"]
    #[must_use]
    pub fn pick_up(&mut self) -> bool {
        self.lock()
    }
}
