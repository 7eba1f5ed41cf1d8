//! The mind reader: two coins to pick from, and a sealed guess that is turned over.

mod art;
mod report;
mod stage;

use maud::{Markup, html};
use oddsroom_core::document::ToDocument;
use oddsroom_core::{Game, Step};
use oddsroom_input::InputError;
use oddsroom_mindreader::{Duel, Event, Method, MindOptions, Setup};

use crate::draw::{choice, dialog, document, facts, field, teacher_fields};
use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;

pub(crate) struct DuelScene {
    /// The last peek or reveal.
    last: Option<Event>,
    /// Whether it has yet to be shown.
    fresh: bool,
}

impl Scene for DuelScene {
    type Game = Duel;

    const TITLE: &'static str = "Mind reader";
    const ABOUT: &'static str = "Try to be random, and learn the habits that give you away.";
    const STYLE: &'static str = include_str!("mind.css");
    const TOOLS: &'static [Tool] =
        &[Tool { name: "report", title: "How random was that?", draw: report::tool }];

    fn art() -> Markup {
        art::lobby()
    }

    fn setup(form: &Form, before: Option<(&Self, &Duel)>) -> Result<Setup, InputError> {
        let before = before.map_or_else(Setup::default, |(_, game)| game.setup().clone());
        form.arguments().options::<MindOptions>()?.change(before)
    }

    fn new(_: &Setup) -> Self {
        Self { last: None, fresh: false }
    }

    fn hear(&mut self, step: &Step<Duel>, _: &Duel) {
        let is_shown =
            |event: &&Event| matches!(event, Event::Peeked { .. } | Event::Revealed { .. });
        if let Some(&event) = step.events.iter().find(is_shown) {
            (self.last, self.fresh) = (Some(event), true);
        }
    }

    fn settle(&mut self) {
        self.fresh = false;
    }

    fn is_helping(&self, visit: &Visit) -> bool {
        visit.is_on("why", false)
    }

    fn label(&self, game: &Duel) -> String {
        let (view, method) = (game.view(), game.setup().method());
        format!(
            "You {}, {} {}; first to {}",
            view.score.player,
            method.name(),
            view.score.computer,
            view.target
        )
    }

    fn announce(&self, game: &Duel) -> String {
        let view = game.view();
        let score = format!("You {}, me {}.", view.score.player, view.score.computer);
        let news = format!("{} {score}", stage::verdict(self.last, &view));
        if self.fresh { news } else { String::new() }
    }

    fn draw(&self, game: &Duel, visit: &Visit) -> Markup {
        let view = game.view();
        html! {
            .titlebar {
                h1 { (Self::TITLE) }
                button.quiet data-open="new-game" { "New game" }
            }
            .play {
                section #duel.stage.duel data-region aria-label="The game" {
                    (stage::draw(&view, self.last, self.fresh, visit))
                }
                section #reader.panel data-region { (reader(game, visit)) }
            }
            div #ending data-region { @if view.winner.is_some() { (visit.fixed_panel("report")) } }
            (dialog("new-game", "New game", new_game(game.setup(), visit)))
        }
    }

    fn panel(&self, name: &str, game: &Duel, _: &Visit) -> Option<Work> {
        let game = game.clone();
        match name {
            "why" => Some(Box::new(move |_| Ok(html! { p { (game.why()) } }))),
            "report" => Some(Box::new(move |_| {
                Ok(html! { @if let Some(found) = game.report() { (document(&found.document())) } })
            })),
            _ => None,
        }
    }
}

fn reader(game: &Duel, visit: &Visit) -> Markup {
    let method = game.setup().method();
    let shown = visit.is_on("why", false);
    html! {
        h2 { "How I guess" }
        p { strong.accent { (method.name()) } ". " (method.about()) }
        @match game.view().accuracy {
            Some(accuracy) => (facts([("My guesses that were right", accuracy.percent())])),
            None => p.note { "It is too early to say how well I am doing. A coin would get half." },
        }
        button #why.quiet data-swap=(visit.url_with("why", if shown { "off" } else { "on" }))
            data-key="w" aria-keyshortcuts="w" aria-expanded=(shown) {
            "Why that guess?" kbd aria-hidden="true" { "w" }
        }
        @if shown { .why { (visit.panel("why")) } }
    }
}

fn new_game(setup: &Setup, visit: &Visit) -> Markup {
    let methods = Method::all().iter().map(|method| (method.name(), method.name()));
    html! {
        form method="post" action=(visit.next_url()) {
            .fields {
                (field("Predictor", choice("predictor", methods, setup.method().name())))
                (field("First to, in points", html! { input name="target" inputmode="numeric" value=(setup.target()); }))
            }
            (teacher_fields(None))
            button.primary { "Start" }
        }
    }
}
