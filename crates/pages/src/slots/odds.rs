//! The odds page: any machine's sheet, and how long a bankroll lasts on it.

use maud::{Markup, html};
use oddsroom_core::document::{Block, Document, ToDocument};
use oddsroom_core::{UNWATCHED, Watch};
use oddsroom_slots::{Bankroll, Machine, OddsError, ParSheet, Ruin, Setup};

use super::choice;
use crate::draw::{document, field};
use crate::failure::{Result, in_page_words};
use crate::form::Form;
use crate::scene::Services;

pub(super) fn draw(form: &Form, services: &Services) -> Result<Markup> {
    // Only a posted form may ask for work that could take long.
    let mut asked = form.clone();
    asked.fields.retain(|_| form.posted);
    let (options, setup) = choice::read(&asked, None)?;
    let (bankroll, machine) = (options.bankroll(&setup)?, setup.machine().clone());
    let (questions, source) = (questions(&machine), source(&setup));
    let answer = if form.posted {
        services.jobs.start(move |watch| {
            answer(&ParSheet::new(&machine, &|it| watch(it / 2.0))?, bankroll, watch)
        })?
    } else if let Some(sheet) =
        ParSheet::if_quick(&machine).filter(|_| choice::key(&machine).is_some())
    {
        answer(&sheet, bankroll, UNWATCHED)?
    } else {
        html! { p.panel { "Press Work it out for this machine's sheet." } }
    };
    Ok(
        html! { .stack { (questions) #slot-odds.stack data-region { (source) (form.notes()) (answer) } } },
    )
}

fn questions(machine: &Machine) -> Markup {
    let number = |name: &str, blank: &str| html! { input name=(name) inputmode="numeric" placeholder=(blank); };
    let usual = Bankroll::default();
    html! {
        form.panel method="post" action="/slots/odds" enctype="multipart/form-data" {
            .fields {
                #slot-machine data-region { (choice::machine_field(machine)) }
                (choice::credits_field())
                (field("Bet, in stakes", number("bet", &usual.bet.to_string())))
                (field("Spins", number("spins", &usual.spins.to_string())))
                (field("Leave at, in credits", number("goal", "no goal")))
            }
            .slot-ask { (choice::upload_field()) button.primary { "Work it out" } }
            (choice::strips_fields())
        }
    }
}

/// Which machine the figures are of, and the way to play it.
fn source(setup: &Setup) -> Markup {
    let machine = setup.machine();
    let origin = setup.origin().unwrap_or(if choice::key(machine).is_some() {
        "the menu"
    } else {
        "your own file"
    });
    html! {
        form.slot-source method="post" action="/slots" enctype="multipart/form-data" {
            p.note { (machine.name()) ", from " (origin) "." }
            (choice::hidden(machine))
            button.quiet { "Play this machine" }
        }
    }
}

fn answer(sheet: &ParSheet, bankroll: Bankroll, watch: Watch) -> Result<Markup> {
    let mut whole = sheet.document();
    let ruin = match Ruin::new(sheet, bankroll, &|done| watch((1.0 + done) / 2.0)) {
        Ok(ruin) => document(&ruin.document()),
        Err(OddsError::Input(error)) => {
            html! { p.problem role="alert" { (in_page_words(&error.to_string())) } }
        }
        Err(OddsError::Stopped(stopped)) => return Err(stopped.into()),
    };
    // The ruin comes between the sheet's main figures and its tables.
    let mut tables = Document::default();
    let first = whole.blocks.iter().position(|it| matches!(it, Block::Heading(_)));
    tables.blocks = whole.blocks.split_off(first.unwrap_or(0));
    let warnings = sheet.warnings.iter().filter(|_| sheet.favours_player).take(1);
    let whole = whole.warnings(warnings.map(|warning| format!("Note that {warning}.")));
    Ok(html! { .stack { (document(&whole)) (ruin) (document(&tables)) } })
}
