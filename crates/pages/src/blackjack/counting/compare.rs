//! Which game, and which count?

use maud::{Markup, html};
use oddsroom_blackjack::TableOptions;
use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::sim::SimOptions;
use oddsroom_core::document::ToDocument;
use oddsroom_host::{Error, Simulation};
use oddsroom_input::Arguments;

use super::fields::{Fields, ROUNDS, arguments};
use crate::draw::{document, field, table_fields};
use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Services, Tool};

pub(in crate::blackjack) const COMPARE: Tool = Tool { name: "compare", title: "Compare", draw };

/// The share of the progress bar that deriving the indices takes.
const DERIVING: f64 = 0.2;

fn draw(form: &Form, services: &Services) -> Result<Markup> {
    let answer = if form.posted {
        start(form, services)?
    } else {
        html! {
            p.note {
                "Each game is played with each count, its own indices and its best ramp. "
                "They are ranked by SCORE: what 10,000 credits, best bet, win in 100 rounds."
            }
        }
    };
    Ok(
        html! { .stack { (asked(form)?) #compared data-region aria-live="polite" { (form.notes()) (answer) } } },
    )
}

/// A page has no clock, so its budget is in rounds.
fn start(form: &Form, services: &Services) -> Result<Markup> {
    let mut arguments = arguments(form)?.or(Arguments::of([("rounds", ROUNDS[1].0)]));
    if let Some(rows) = form.pasted("rows").filter(|_| !arguments.has("games")) {
        arguments.push_file("games", "Games", rows.as_bytes());
    }
    let comparison = arguments.options::<SimOptions>()?.comparison()?;
    let (seed, threads) = (form.seed()?, services.jobs.threads());
    services.jobs.start(move |watch| {
        let contenders = comparison.prepare::<Error>(&|done| watch(DERIVING * done))?;
        let dealing = |done| watch(DERIVING + (1.0 - DERIVING) * done);
        let ranking = contenders.rank(seed, &dealing, |shoes, trials, seed, watch| {
            let dealt = Simulation::new(trials, seed).threads(threads).run(shoes, watch);
            dealt.map(|dealt| (dealt.report, dealt.partial))
        })?;
        Ok(document(&ranking.document()))
    })
}

fn asked(form: &Form) -> Result<Markup> {
    let (fields, table) = (Fields(form.arguments()), form.arguments().options::<TableOptions>()?);
    let usual = format!("{}, {}\n2D H17 DAS, 0.6", table.rules(), table.penetration());
    let counts: Vec<System> =
        fields.0.all("count").iter().filter_map(|it| it.parse().ok()).collect();
    let is_chosen =
        |system| counts.contains(&system) || counts.is_empty() && system == System::default();
    Ok(html! {
        form.panel.counting-form method="post" action="/blackjack/compare" enctype="multipart/form-data" {
            fieldset {
                legend { "The games" }
                (field("A line for each: its rules, and the share of the shoe dealt", html! {
                    textarea name="rows" rows="3" spellcheck="false" { (form.pasted("rows").unwrap_or(&usual)) }
                }))
            }
            fieldset.counting-systems {
                legend { "The counts" }
                @for system in System::published() {
                    label { input type="checkbox" name="count" value=(system) checked[is_chosen(system)]; (system) }
                }
            }
            fieldset {
                legend { "Your play" }
                .fields {
                    (fields.bets())
                    (fields.seats())
                    (fields.menu("Rounds of each, at most", "rounds", ROUNDS, ROUNDS[1].0))
                }
            }
            (fields.ways_to_play())
            details {
                summary { "More choices" }
                .fields {
                    (fields.more())
                    (fields.blank("Indices for each", "top", 18))
                    (field("A table of games", html! { input name="games" type="file" data-overrides="rows"; }))
                    (table_fields(form.text("sheet"), form.text("range")))
                }
            }
            button.primary { "Compare" }
        }
    })
}
