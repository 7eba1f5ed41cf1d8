use std::time::SystemTime;

use maud::{Markup, html};
use oddsroom_host::{Home, SavedGame};

use crate::ROOMS;
use crate::draw::counted;
use crate::room::Room;

const GAMES_TO_RESUME: usize = 6;

pub(crate) fn draw(home: &Home) -> Markup {
    let saved: Vec<_> = home.unfinished().filter_map(resume).take(GAMES_TO_RESUME).collect();
    html! {
        section.welcome {
            h1 { "Play the game. " em { "See the odds." } }
            p { "Four classic games, with the exact chances behind every move. The credits are play money." }
        }
        ul.doors { @for room in ROOMS { (door(room)) } }
        @if !saved.is_empty() {
            section.saved {
                h2 { "Go on with a game" }
                ul { @for link in saved { li { (link) } } }
            }
        }
    }
}

fn door(room: &Room) -> Markup {
    html! {
        li.door.(room.name) {
            .art aria-hidden="true" data-press={ "play-" (room.name) } { ((room.art)()) }
            h2 { (room.title) }
            p { (room.about) }
            form method="post" action={ "/" (room.name) } {
                button.primary id={ "play-" (room.name) } aria-label={ "Play " (room.title) } { "Play" }
            }
            nav aria-label={ (room.title) " odds" } {
                @for tool in room.tools { a href={ "/" (room.name) "/" (tool.name) } { (tool.title) } }
            }
        }
    }
}

fn resume(saved: SavedGame) -> Option<Markup> {
    let room = Room::named(&saved.game).ok()?;
    Some(html! {
        a.(room.name) href=(room.path(saved.number)) {
            strong { (room.title) ", game " (saved.number) }
            span { (age(saved.played)) }
        }
    })
}

fn age(played: SystemTime) -> String {
    match played.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => counted(minutes, "minute") + " ago",
        minutes @ ..1440 => counted(minutes / 60, "hour") + " ago",
        minutes => counted(minutes / 1440, "day") + " ago",
    }
}
