//! The lobby's list of games that were played.

use std::time::UNIX_EPOCH;

use maud::{Markup, html};
use oddsroom_core::Watch;
use oddsroom_core::figures::counted;
use oddsroom_host::{SavedGame, Store};

use crate::entry::GameEntry;
use crate::failure::Result;
use crate::request::Moment;
use crate::{games, switches};

/// Every game, but for one that was left for another before its first move.
pub(crate) fn draw(store: &dyn Store, now: Moment, watch: Watch) -> Result<Markup> {
    let address = switches::addresses(store);
    let (mut unfinished, mut finished, mut seen) = (Vec::new(), Vec::new(), Vec::new());
    for saved in store.saved_games() {
        watch(0.0)?;
        let Ok(game) = games::named(&saved.game) else { continue };
        let is_latest = !seen.contains(&game.name);
        seen.extend(is_latest.then_some(game.name));
        let list = if saved.is_over { &mut finished } else { &mut unfinished };
        let label =
            if saved.is_over { Some(String::new()) } else { label(store, game, &saved, is_latest) };
        list.extend(
            label.map(|label| item(game, &saved, &label, &address(&game.path(saved.number)), now)),
        );
    }
    Ok(html! {
        section.saved {
            @if !unfinished.is_empty() {
                h2 { "Go on with a game" }
                ul { @for item in &unfinished { (item) } }
            }
            @if !finished.is_empty() {
                details #finished {
                    summary { (counted(finished.len(), "finished game")) }
                    ul { @for item in &finished { (item) } }
                }
            }
        }
    })
}

/// A record that cannot be opened is listed all the same, and tells why when it is tried.
fn label(
    store: &dyn Store,
    game: &GameEntry,
    saved: &SavedGame,
    is_latest: bool,
) -> Option<String> {
    let record = store.read_record(game.name, saved.number)?;
    let Some(open) = record.ok().and_then(|record| (game.reopen)(record).ok()) else {
        return Some("cannot be opened here".to_owned());
    };
    (is_latest || open.is_begun()).then(|| open.label())
}

fn item(game: &GameEntry, saved: &SavedGame, label: &str, address: &str, now: Moment) -> Markup {
    let name = format!("{}, game {}", game.title, saved.number);
    html! {
        li.(game.name) {
            a href=(address) {
                strong { (name) }
                @if !label.is_empty() { span { (label) } }
                span { (age(saved, now)) }
            }
            form method="post" action={ (game.path(saved.number)) "/remove" } data-whole
                data-confirm={ "Remove " (name) " for good?" } {
                button.quiet aria-label={ "Remove " (name) } { "✕" }
            }
        }
    }
}

fn age(saved: &SavedGame, now: Moment) -> String {
    let played = saved.played.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    match now.unix_time.saturating_sub(played) / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => counted(minutes, "minute") + " ago",
        minutes @ ..1440 => counted(minutes / 60, "hour") + " ago",
        minutes => counted(minutes / 1440, "day") + " ago",
    }
}
