use std::sync::Arc;

use maud::{Markup, html};
use oddsroom_blackjack::coach::ChoiceOdds;
use oddsroom_blackjack::strategy::Playbook;
use oddsroom_blackjack::table::{Setup, Table};
use oddsroom_core::document::ToDocument;
use oddsroom_core::figures::counted;
use oddsroom_core::{Credits, Game, Step, Watch};
use oddsroom_host::Store;
use oddsroom_input::InputError;

use super::change::{self, Before};
use super::coach::Coaching;
use super::controls::Controls;
use super::news::News;
use super::{felt, menus, strategy};
use crate::blackjack::{counting, drill, odds};
use crate::draw::blocks;
use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;

const STYLE: &str = concat!(
    include_str!("../cards.css"),
    include_str!("../chart.css"),
    include_str!("../counting/counting.css"),
    include_str!("../drill/drill.css"),
    include_str!("../odds/odds.css"),
    include_str!("table.css"),
);

pub(crate) struct TableScene {
    setup: Setup,
    /// By seat.
    playbooks: Vec<Arc<Playbook>>,
    coaching: Coaching,
    news: News,
}

impl Scene for TableScene {
    type Game = Table;

    const TITLE: &'static str = "Blackjack";
    const ABOUT: &'static str = "Learn what each move is worth, then what counting adds.";
    const STYLE: &'static str = STYLE;
    const TOOLS: &'static [Tool] =
        &[odds::ODDS, odds::OWN_CHART, counting::COUNTING, counting::COMPARE, drill::DRILLS];
    const PRACTICE: &[&str] = &["drills"];

    fn art() -> Markup {
        felt::lobby()
    }

    fn setup(form: &Form, before: Option<(&Self, &Table)>) -> Result<Setup, InputError> {
        change::setup(
            form,
            before.map(|(Self { setup, coaching, .. }, game)| Before {
                setup,
                view: game.view(),
                accounts: coaching.accounts(setup),
            }),
        )
    }

    fn new(setup: &Setup) -> Self {
        let playbooks = setup.seats().iter().map(|seat| seat.plan.playbook(setup.rules()).into());
        let (playbooks, coaching) = (playbooks.collect(), Coaching::new(setup));
        Self { setup: setup.clone(), playbooks, coaching, news: News::default() }
    }

    fn hear(&mut self, step: &Step<Table>, _: &Table) {
        self.news.hear(&step.events);
        self.coaching.hear(step);
    }

    fn go_live(&mut self, store: &Arc<dyn Store>) {
        self.coaching.store.get_or_insert_with(|| store.clone());
    }

    fn settle(&mut self) {
        self.news = News::default();
    }

    fn label(&self, game: &Table) -> String {
        let seats = game.view().seats;
        let own = seats.iter().find(|seat| !seat.computer).unwrap_or(&seats[0]);
        let staked = if own.staked > Credits::ZERO {
            format!(", {} staked", own.staked)
        } else {
            String::new()
        };
        format!(
            "bank {}{staked}, {}, {}",
            own.bank,
            self.setup.rules(),
            counted(seats.len(), "seat")
        )
    }

    fn is_helping(&self, visit: &Visit) -> bool {
        let switches = [
            ("glow", true),
            ("chart", true),
            ("coach", true),
            ("values", false),
            ("counts", false),
        ];
        switches.into_iter().any(|(name, at_first)| visit.is_on(name, at_first))
    }

    fn announce(&self, game: &Table) -> String {
        self.news.spoken(&game.view())
    }

    fn draw(&self, game: &Table, visit: &Visit) -> Markup {
        let view = game.view();
        let advised = view.seat.and_then(|seat| self.playbooks[seat].advise(&view));
        let advised = advised.filter(|_| visit.is_on("glow", true));
        let (setup, news, is_coached) = (&self.setup, &self.news, visit.is_on("coach", true));
        let controls = Controls { game, view: &view, setup, advised, news, visit };
        let pace = format!("--beat:{}ms;--dealt:{}", menus::beat(visit), self.news.cards());
        html! {
            .titlebar {
                h1 { (Self::TITLE) }
                (visit.switch("glow", "Light the right move", true))
                (visit.switch("values", "Show values", false))
                button.quiet data-open="table-menu" { "Table and rules" }
            }
            .play {
                section #felt.stack data-region data-reveal[news.settled || news.cards() > 0] aria-label="The table" style=(pace) {
                    (felt::draw(&view, &self.setup, &self.news, visit))
                    (controls.draw(html! { @if is_coached { (self.coaching.remark(setup)) } }))
                }
                .stack {
                    section #coach.panel.ledger data-region style=[news.settled.then_some(&pace)] {
                        .titlebar.close { h2 { "Coach" } (visit.switch("coach", "Show the coach", true)) }
                        @if is_coached { div.late[news.settled] { (self.coaching.ledgers(setup)) } }
                    }
                    (felt::pay_tables(setup))
                    section #strategy.panel data-region { (strategy::window(&view, visit)) }
                }
            }
            (menus::dialogs(&self.setup, &view, visit))
        }
    }

    fn panel(&self, name: &str, game: &Table, visit: &Visit) -> Option<Work> {
        let (view, setup) = (game.view(), &self.setup);
        let drawn = match name {
            "chart" => {
                let seat = strategy::chosen_seat(&view, visit);
                strategy::chart(&self.playbooks[seat], seat, &view)
            }
            // The page has these two in it, but their addresses are released.
            "coach" => html! { (self.coaching.remark(setup)) (self.coaching.ledgers(setup)) },
            "values" => match ChoiceOdds::new(setup.rules(), &view) {
                Ok(odds) => blocks(&odds.document().blocks),
                Err(why) => html! { p.note { "No values: " (why) "." } },
            },
            _ => return None,
        };
        Some(Box::new(move |_: Watch| Ok(drawn)))
    }
}
