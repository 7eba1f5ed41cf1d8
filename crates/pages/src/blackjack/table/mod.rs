//! The table in play.

mod adviser;
mod controls;
mod felt;
mod news;
mod settings;
mod strategy;

use std::sync::Arc;

use maud::{Markup, html};
use oddsroom_blackjack::strategy::Playbook;
use oddsroom_blackjack::table::{Setup, Table};
use oddsroom_core::{Game, Step};
use oddsroom_host::Store;
use oddsroom_input::InputError;

use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;
use adviser::Adviser;
use news::News;

pub(crate) struct TableScene {
    setup: Setup,
    /// By seat.
    playbooks: Vec<Arc<Playbook>>,
    adviser: Adviser,
    news: News,
}

impl Scene for TableScene {
    type Game = Table;

    const TITLE: &'static str = "Blackjack";
    const ABOUT: &'static str = "Learn what each move is worth, then what counting adds.";
    const STYLE: &'static str = super::STYLE;
    const TOOLS: &'static [Tool] = super::TOOLS;

    fn art() -> Markup {
        felt::lobby()
    }

    fn setup(form: &Form, before: Option<(&Self, &Table)>) -> Result<Setup, InputError> {
        settings::read(form, before.map(|(scene, game)| (&scene.setup, game.view())))
    }

    fn new(setup: &Setup) -> Self {
        let playbooks = setup.seats().iter().map(|seat| seat.plan.playbook(setup.rules()).into());
        let (playbooks, adviser) = (playbooks.collect(), Adviser::new(setup));
        Self { setup: setup.clone(), playbooks, adviser, news: News::default() }
    }

    fn hear(&mut self, step: &Step<Table>, _: &Table) {
        self.news.hear(&step.events);
        self.adviser.hear(step);
    }

    fn go_live(&mut self, store: &Arc<dyn Store>) {
        self.adviser.go_live(store);
    }

    fn settle(&mut self) {
        self.news = News::default();
    }

    fn announce(&self, game: &Table) -> String {
        self.news.spoken(&game.view())
    }

    fn draw(&self, game: &Table, visit: &Visit) -> Markup {
        let view = game.view();
        let advised = view.seat.and_then(|seat| self.playbooks[seat].advise(&view));
        let pace = format!("--beat:{}ms;--dealt:{}", settings::beat(visit), self.news.cards());
        html! {
            .titlebar {
                h1 { (Self::TITLE) }
                (visit.switch("glow", "Light the right move", true))
                (visit.switch("values", "Show values", false))
                button.quiet data-open="table-menu" { "Table and rules" }
            }
            .play {
                section #felt.stack data-region aria-label="The table" style=(pace) {
                    (felt::draw(&view, &self.setup, &self.news, visit))
                    (controls::draw(game, advised, &self.news, visit))
                }
                .stack {
                    section.panel { h2 { "Coach" } (visit.panel("coach")) }
                    section #strategy.panel data-region { (strategy::window(&view, visit)) }
                }
            }
            (settings::dialogs(&self.setup, &view, visit))
        }
    }

    fn panel(&self, name: &str, game: &Table, visit: &Visit) -> Option<Work> {
        let (view, rules) = (game.view(), self.setup.rules());
        match name {
            "coach" => Some(self.adviser.comment()),
            "values" => Some(Box::new(move |_| adviser::values(rules, &view))),
            "chart" => {
                let seat = strategy::chosen_seat(&view, visit);
                let playbook = self.playbooks[seat].clone();
                Some(Box::new(move |_| Ok(strategy::chart(&playbook, seat, &view))))
            }
            _ => None,
        }
    }
}
