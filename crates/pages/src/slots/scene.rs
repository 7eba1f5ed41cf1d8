use std::sync::Arc;

use maud::{Markup, html};
use oddsroom_core::{Game, Step};
use oddsroom_input::InputError;
use oddsroom_slots::{Ledger, Machine, Setup, Slot, in_credits};

use super::art::{self, Faces};
use super::fortune::{self, Odds};
use super::reels::Reels;
use super::round::Round;
use super::{cabinet, choice, odds, paytable};
use crate::draw::{dialog, teacher_fields};
use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;

pub(crate) struct SlotScene {
    setup: Setup,
    reels: Reels,
    /// The part of the page that no move changes.
    pays: Markup,
    /// The account before the first round, and after each.
    ledgers: Vec<Ledger>,
    round: Option<Round>,
    /// Whether the round has yet to be shown.
    fresh: bool,
    odds: Arc<Odds>,
}

impl Scene for SlotScene {
    type Game = Slot;

    const TITLE: &'static str = "Slot machine";
    const ABOUT: &'static str = "See why a machine that pays back 140% can still leave you broke.";
    const STYLE: &'static str = include_str!("slots.css");
    const TOOLS: &'static [Tool] =
        &[Tool { name: "odds", title: "Sheet and ruin", draw: odds::draw }];

    fn art() -> Markup {
        art::lobby()
    }

    fn setup(
        form: &Form,
        before: Option<(&Self, &Slot)>,
    ) -> std::result::Result<Setup, InputError> {
        choice::read(form, before.map(|(_, game)| game.machine())).map(|(_, setup)| setup)
    }

    fn new(setup: &Setup) -> Self {
        let machine = setup.machine();
        let faces = Faces::new(machine);
        Self {
            setup: setup.clone(),
            pays: html! { (faces.definitions()) (paytable::draw(machine, &faces)) },
            reels: Reels::new(machine, faces),
            ledgers: vec![Ledger::default()],
            round: None,
            fresh: false,
            odds: Arc::new(Odds::new(machine.clone())),
        }
    }

    fn hear(&mut self, step: &Step<Slot>, _: &Slot) {
        if let Some(round) = Round::of(step) {
            let mut ledger = self.ledgers[self.ledgers.len() - 1];
            step.events.iter().for_each(|event| ledger.hear(event));
            self.ledgers.push(ledger);
            (self.round, self.fresh) = (Some(round), true);
        }
    }

    fn label(&self, game: &Slot) -> String {
        format!("{}, {}", game.machine().name(), in_credits(game.credits()))
    }

    fn settle(&mut self) {
        self.fresh = false;
    }

    fn announce(&self, game: &Slot) -> String {
        self.round.as_ref().filter(|_| self.fresh).map(|round| round.news(game)).unwrap_or_default()
    }

    fn draw(&self, game: &Slot, visit: &Visit) -> Markup {
        let frame = self.round.as_ref().map(|round| round.frame(visit, self.fresh));
        // A panel is drawn once the round is no longer news, so its name says whether it was.
        let fortune = if self.fresh || frame.is_none() { "fortune" } else { "fortune-later" };
        html! {
            .titlebar {
                h1 { (Self::TITLE) }
                button.quiet data-open="new-game" { "Change machine" }
            }
            .play.slot-play {
                section #cabinet.stage.slot-cabinet data-region aria-label="The machine" {
                    (cabinet::draw(game, &self.reels, frame.as_ref(), visit))
                }
                .stack.slot-side {
                    section #slot-fortune.panel data-region { h2 { "Your credits" } (visit.panel(fortune)) }
                    section.panel { h2 { "PAR sheet" } (visit.fixed_panel("sheet"))
                        form method="post" action="/slots/odds" enctype="multipart/form-data" {
                            (choice::hidden(game.machine())) button.quiet { "The whole sheet, and ruin" }
                        }
                    }
                }
                section.panel.slot-pays { (self.pays) }
            }
            (dialog("new-game", "Change machine", new_game(game.machine(), visit)))
        }
    }

    fn panel(&self, name: &str, game: &Slot, visit: &Visit) -> Option<Work> {
        let odds = Arc::clone(&self.odds);
        match name {
            "sheet" => Some(Box::new(move |watch| odds.sheet(watch))),
            "fortune" | "fortune-later" => {
                // The chart gives nothing away: it is of the game before the round, until that is told.
                let frame = self.round.as_ref().map(|round| round.frame(visit, name == "fortune"));
                let told = self.ledgers.len()
                    - usize::from(frame.as_ref().is_some_and(|it| !it.is_last()));
                let telling = frame.filter(|frame| frame.is_last() && frame.moves);
                let delay = telling.map(|frame| cabinet::telling_time(&self.reels, &frame.picture));
                let (past, before) = (
                    fortune::thinned(&self.ledgers[..told]),
                    delay.map(|_| fortune::thinned(&self.ledgers[..told - 1])),
                );
                let (start, stake) = (self.setup.credits(), game.view().stake);
                Some(Box::new(move |_| {
                    Ok(html! {
                        .slot-fortune.moving[delay.is_some()] style=[delay.map(|it| format!("--told:{it}ms"))] {
                            .slot-later { (odds.fortune(&past, start, stake)) }
                            @if let Some(before) = before { .slot-earlier aria-hidden="true" { (odds.fortune(&before, start, stake)) } }
                        }
                    })
                }))
            }
            _ => None,
        }
    }
}

fn new_game(machine: &Machine, visit: &Visit) -> Markup {
    let example = vec!["1"; machine.strips().len()].join(",");
    html! {
        form method="post" action=(visit.next_url()) enctype="multipart/form-data" {
            .fields { (choice::machine_field(machine)) (choice::credits_field()) (choice::upload_field()) }
            (choice::strips_fields())
            (teacher_fields(Some(&example)))
            button.primary { "Start" }
        }
    }
}
