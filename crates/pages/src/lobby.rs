use maud::{Markup, html};

use crate::entry::GameEntry;
use crate::games::GAMES;

pub(crate) fn draw() -> Markup {
    html! {
        section.welcome {
            h1 { "Play the game. " em { "See the odds." } }
            p { "Classic games, with the exact chances behind every move. The credits are play money." }
        }
        ul.games { @for game in GAMES { (card(game)) } }
        #panel-saved data-region data-load="/saved" {}
        form.panel.open method="post" action="/open" enctype="multipart/form-data" {
            h2 { "Open what you were given" }
            .fields {
                label.field { span { "A link or a code" } input name="link" autocomplete="off"; }
                label.field { span { "Or the record of a game" } input name="record" type="file"; }
            }
            button { "Open" }
        }
        p.teachers { "For teachers: " a href="/summary" { "mark a class's records" } "." }
    }
}

fn card(game: &GameEntry) -> Markup {
    html! {
        li.game-card.(game.name) {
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
