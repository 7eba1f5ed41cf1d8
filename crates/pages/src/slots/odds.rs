//! The odds page: any machine's sheet, and how long a bankroll lasts on it.

use maud::{Markup, html};
use oddsroom_core::{Credits, UNWATCHED, Watch};
use oddsroom_slots::{Bankroll, Machine, OddsError, ParSheet, Ruin};

use super::{choice, ruin, sheet};
use crate::draw::field;
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::scene::Services;

pub(super) fn draw(form: &Form, services: &Services) -> Result<Markup> {
    // Only a posted form may ask for work that could take long.
    let asked = if form.posted { form } else { &Form::default() };
    let machine = choice::machine(asked, None)?;
    let usual = Bankroll::default();
    let bankroll = Bankroll {
        credits: choice::credits(asked, &machine)?,
        bet: choice::count(asked, "bet")?.unwrap_or(usual.bet),
        spins: choice::count(asked, "spins")?.unwrap_or(usual.spins),
        goal: choice::count(asked, "goal")?.map(|goal| Credits::whole(goal as i64)),
    };
    let questions = questions(&machine, usual);
    let answer = if form.posted {
        services.jobs.start(move |watch| answer(&machine, bankroll, watch))?
    } else {
        answer(&machine, bankroll, UNWATCHED)?
    };
    Ok(html! { .stack { (questions) #slot-odds data-region { (answer) } } })
}

fn questions(machine: &Machine, usual: Bankroll) -> Markup {
    let number = |name: &str, blank: &str| html! { input name=(name) inputmode="numeric" placeholder=(blank); };
    html! {
        form.panel method="post" action="/slots/odds" enctype="multipart/form-data" {
            .fields {
                (choice::machine_field(machine))
                (choice::credits_field())
                (field("Bet", number("bet", &usual.bet.to_string())))
                (field("Spins", number("spins", &usual.spins.to_string())))
                (field("Leave at", number("goal", "no goal")))
            }
            .slot-ask { (choice::upload_field()) button.primary { "Work it out" } }
        }
    }
}

fn answer(machine: &Machine, bankroll: Bankroll, watch: Watch) -> Result<Markup> {
    let sheet = ParSheet::new(machine, &|done| watch(done / 2.0))?;
    let ruin = match Ruin::new(&sheet, bankroll, &|done| watch((1.0 + done) / 2.0)) {
        Ok(odds) => ruin::draw(&odds),
        Err(OddsError::Input(error)) => html! { p.problem role="alert" { (error) } },
        Err(OddsError::Stopped(stopped)) => return Err(Failure::from(stopped)),
    };
    Ok(html! { .stack { (sheet::headline(&sheet)) (ruin) (sheet::details(&sheet)) } })
}
