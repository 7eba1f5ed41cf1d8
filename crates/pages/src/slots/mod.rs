//! The slot machine: a cabinet to play at, with its pays and its odds beside it.

mod art;
mod cabinet;
mod choice;
mod fortune;
mod odds;
mod paytable;
mod pictures;
mod reels;
mod round;
mod ruin;
mod sheet;

use std::sync::{Arc, OnceLock};

use maud::{Markup, html};
use oddsroom_core::{Game, Step, UNWATCHED};
use oddsroom_input::InputError;
use oddsroom_slots::{Ledger, Machine, Outlook, ParSheet, Setup, Slot};

use crate::draw::{dialog, teacher_fields};
use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;
use art::Faces;
use reels::Reels;
use round::Round;
pub use {ruin::slots_ruin_page, sheet::slots_odds_page};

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

/// A machine's figures, worked out when a panel first wants them.
struct Odds {
    machine: Arc<Machine>,
    known: OnceLock<Result<(ParSheet, Outlook)>>,
}

impl Odds {
    fn get(&self) -> Result<&(ParSheet, Outlook)> {
        let work_out = || {
            let sheet = ParSheet::new(&self.machine, UNWATCHED)?;
            let outlook = Outlook::new(&sheet);
            Ok((sheet, outlook))
        };
        self.known.get_or_init(work_out).as_ref().map_err(Clone::clone)
    }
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
        let machine = choice::machine(form, before.map(|(_, game)| game.machine()))?;
        let credits = choice::credits(form, &machine)?;
        Setup::new(machine).with_credits(credits)
    }

    fn new(setup: &Setup) -> Self {
        let machine = setup.machine();
        let faces = Faces::new(machine);
        Self {
            setup: setup.clone(),
            pays: html! { (faces.definitions()) (paytable::draw(machine, &faces)) },
            reels: Reels::new(machine, &faces),
            ledgers: vec![Ledger::default()],
            round: None,
            fresh: false,
            odds: Arc::new(Odds { machine: Arc::clone(machine), known: OnceLock::new() }),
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

    fn settle(&mut self) {
        self.fresh = false;
    }

    fn announce(&self, game: &Slot) -> String {
        self.round.as_ref().filter(|_| self.fresh).map(|round| round.news(game)).unwrap_or_default()
    }

    fn draw(&self, game: &Slot, visit: &Visit) -> Markup {
        let frame = self.round.as_ref().map(|round| round.frame(visit, self.fresh));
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
                    section.panel { h2 { "Your credits" } (visit.panel("fortune")) }
                    section.panel { h2 { "PAR sheet" } (visit.fixed_panel("sheet")) }
                }
                section.panel.slot-pays { (self.pays) }
            }
            (dialog("new-game", "Change machine", new_game(game.machine(), visit)))
        }
    }

    fn panel(&self, name: &str, game: &Slot, visit: &Visit) -> Option<Work> {
        let odds = Arc::clone(&self.odds);
        match name {
            "sheet" => Some(Box::new(move |_| Ok(sheet::beside_game(&odds.get()?.0)))),
            "fortune" => {
                // A round whose free spins are still being shown is not given away.
                let untold =
                    self.round.as_ref().is_some_and(|it| !it.frame(visit, false).is_last());
                let past =
                    fortune::thinned(&self.ledgers[..self.ledgers.len() - usize::from(untold)]);
                let (start, stake) = (self.setup.credits(), game.view().stake);
                Some(Box::new(move |_| {
                    let (sheet, outlook) = odds.get()?;
                    Ok(fortune::draw(&past, start, stake, sheet, outlook))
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
            (teacher_fields(Some(&example)))
            button.primary { "Start" }
        }
    }
}
