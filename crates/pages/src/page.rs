use std::sync::LazyLock;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::entry::GameEntry;
use crate::games::GAMES;
use crate::visit::Visit;

pub(crate) const SCRIPT: &str = include_str!("../assets/oddsroom.js");
pub(crate) const ICON: &str = include_str!("../assets/oddsroom.svg");

/// The shared styles, then each game's.
pub(crate) fn stylesheet() -> &'static str {
    static WHOLE: LazyLock<String> = LazyLock::new(|| {
        let shared = [
            include_str!("../assets/base.css"),
            include_str!("../assets/controls.css"),
            include_str!("../assets/figures.css"),
            include_str!("../assets/lobby.css"),
        ];
        shared.into_iter().chain(GAMES.iter().map(|game| game.style)).collect()
    });
    &WHOLE
}

/// Some content in the site's frame.
#[derive(Default)]
pub(crate) struct Page {
    title: String,
    body: Markup,
    game: Option<&'static GameEntry>,
    news: String,
    alerts: Vec<String>,
    /// The header's buttons that hand the page on.
    sharing: Markup,
    /// Where it can be seen again, if that is not where it was asked for.
    address: Option<String>,
    is_over: bool,
}

impl Page {
    pub fn new(title: &str, body: Markup) -> Self {
        Self { title: title.to_owned(), body, ..Self::default() }
    }

    /// Some content under its title.
    pub fn titled(title: &str, body: Markup) -> Self {
        Self::new(title, html! { h1 { (title) } (body) })
    }

    pub fn in_game(self, game: &'static GameEntry) -> Self {
        Self { game: Some(game), ..self }
    }

    /// Offers to copy its own address.
    pub fn with_link(self) -> Self {
        Self { sharing: html! { button.link type="button" data-copy { "Copy link" } }, ..self }
    }

    pub fn at(self, address: String) -> Self {
        Self { address: Some(address), ..self }
    }

    /// Makes it a game's page, whose set-up and record can be handed on.
    pub fn of(self, visit: Visit, is_over: bool) -> Self {
        let sharing = html! {
            button.link #copy-link type="button" data-region data-copy=(visit.link_url()) { "Copy link" }
            button.link type="button" data-download=(visit.record_url()) { "Save record" }
        };
        Self { sharing, is_over, ..self }
    }

    pub fn announcing(self, news: String) -> Self {
        Self { news, ..self }
    }

    pub fn alerting(self, alerts: impl IntoIterator<Item = String>) -> Self {
        Self { alerts: alerts.into_iter().collect(), ..self }
    }

    /// The page as the server sends it.
    pub fn served(&self) -> String {
        let head = html! {
            link rel="icon" href="/oddsroom.svg";
            link rel="stylesheet" href="/oddsroom.css";
            script type="module" src="/oddsroom.js" {}
        };
        let body = html! {
            header.site { a.brand href="/" { (PreEscaped(ICON)) "oddsroom" } (self.navigation()) }
            main data-address=[&self.address] data-over[self.is_over] {
                #alerts role="alert" { @for alert in &self.alerts { p { (alert) } } }
                #news.unseen role="status" { (self.news) }
                (self.body)
            }
        };
        document(&self.title, self.game.map_or("", |game| game.name), head, body)
    }

    /// A report in one file, with its styles inside and no script. `game` picks its colours.
    pub fn standalone(game: &str, title: &str, report: Markup) -> String {
        let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
        let head = html! {
            meta http-equiv="Content-Security-Policy" content=(policy);
            style { (PreEscaped(stylesheet())) }
        };
        let body = html! {
            header.site { span.brand { (PreEscaped(ICON)) "oddsroom" } }
            main { h1 { (title) } (report) }
        };
        document(title, game, head, body)
    }

    fn navigation(&self) -> Markup {
        let Some(game) = self.game else { return html! {} };
        let here = |title| (self.title == title).then_some("page");
        html! {
            nav aria-label=(game.title) {
                @if self.title != game.title {
                    form method="post" action={ "/" (game.name) "/games" } { button.link { "Play" } }
                }
                @for tool in game.tools {
                    a href={ "/" (game.name) "/" (tool.name) } aria-current=[here(tool.title)] {
                        (tool.title)
                    }
                }
                (self.sharing)
                a href="/" { "Lobby" }
            }
        }
    }
}

fn document(title: &str, game: &str, head: Markup, body: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · oddsroom" }
                (head)
            }
            body class=(game) { (body) }
        }
    };
    document.into_string()
}
