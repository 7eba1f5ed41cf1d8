//! What the pages remember: each record's switches, and the choices that hold across a game's pages.

use std::collections::BTreeMap;

use oddsroom_host::Store;
use oddsroom_input::{Arguments, InputError};

use crate::visit::with_query;

const FILE: &str = "switches.json";

/// Options by a record's address, and choices by a game's name.
type Switches = BTreeMap<String, BTreeMap<String, String>>;

fn parse(bytes: &[u8]) -> Result<Switches, InputError> {
    // They are a convenience, and no reason to refuse a game.
    Ok(serde_json::from_slice(bytes).unwrap_or_default())
}

fn load(store: &dyn Store) -> Switches {
    store.load(FILE, parse).ok().flatten().unwrap_or_default()
}

/// Keeps a game's options, but for numbers, which are places in a game and not ways to see it.
pub(crate) fn keep(store: &dyn Store, path: &str, options: &[(String, String)]) {
    let is_switch = |(_, value): &&(String, String)| !value.contains(char::is_numeric);
    let switches: BTreeMap<_, _> = options.iter().filter(is_switch).cloned().collect();
    if load(store).remove(path).unwrap_or_default() != switches {
        // Where nothing can be stored, the record's own warning says so.
        let _ = store.update(FILE, parse, |all| match switches.is_empty() {
            true => _ = all.remove(path),
            false => _ = all.insert(path.to_owned(), switches),
        });
    }
}

/// Adds to the choices that hold across a game's pages.
pub(crate) fn keep_choices(store: &dyn Store, game: &str, choices: Vec<(String, String)>) {
    let is_new = |(name, value): &(String, String)| {
        load(store).get(game).and_then(|kept| kept.get(name)) != Some(value)
    };
    if choices.iter().any(is_new) {
        let _ = store
            .update(FILE, parse, |all| all.entry(game.to_owned()).or_default().extend(choices));
    }
}

pub(crate) fn choices(store: &dyn Store, game: &str) -> Arguments {
    Arguments::of(load(store).get(game).into_iter().flatten().map(|(name, value)| (&**name, value)))
}

/// Gives any game's address with the switches that it had.
pub(crate) fn addresses(store: &dyn Store) -> impl Fn(&str) -> String + use<> {
    let all = load(store);
    move |path| {
        with_query(
            path,
            all.get(path).into_iter().flatten().map(|(name, value)| (&**name, &**value)),
        )
    }
}
