use std::time::UNIX_EPOCH;

use maud::{Markup, html};
use oddsroom_host::{SavedGame, Store};

use crate::draw::counted;
use crate::entry::GameEntry;
use crate::games::{self, GAMES};
use crate::request::Moment;

const GAMES_TO_RESUME: usize = 6;

pub(crate) fn draw(store: &dyn Store, now: Moment) -> Markup {
    let saved: Vec<_> = store
        .saved_games()
        .filter(|saved| !saved.is_over)
        .filter_map(|saved| resume(saved, now))
        .take(GAMES_TO_RESUME)
        .collect();
    html! {
        section.welcome {
            h1 { "Play the game. " em { "See the odds." } }
            p { "Four classic games, with the exact chances behind every move. The credits are play money." }
        }
        ul.doors { @for game in GAMES { (door(game)) } }
        @if !saved.is_empty() {
            section.saved {
                h2 { "Go on with a game" }
                ul { @for link in saved { li { (link) } } }
            }
        }
    }
}

fn door(game: &GameEntry) -> Markup {
    html! {
        li.door.(game.name) {
            .art aria-hidden="true" data-press={ "play-" (game.name) } { ((game.art)()) }
            h2 { (game.title) }
            p { (game.about) }
            form method="post" action={ "/" (game.name) } {
                button.primary id={ "play-" (game.name) } aria-label={ "Play " (game.title) } { "Play" }
            }
            nav aria-label={ (game.title) " odds" } {
                @for tool in game.tools { a href={ "/" (game.name) "/" (tool.name) } { (tool.title) } }
            }
        }
    }
}

fn resume(saved: SavedGame, now: Moment) -> Option<Markup> {
    let game = games::named(&saved.game).ok()?;
    Some(html! {
        a.(game.name) href=(game.path(saved.number)) {
            strong { (game.title) ", game " (saved.number) }
            span { (age(&saved, now)) }
        }
    })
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
