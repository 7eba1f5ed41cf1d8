//! Prices a chart that the user uploads or pastes.

use maud::{Markup, html};
use oddsroom_blackjack::TableOptions;
use oddsroom_blackjack::odds::Question;
use oddsroom_core::document::ToDocument;
use oddsroom_input::InputError;

use super::figures;
use crate::blackjack::chart::{self, Marks};
use crate::blackjack::rules;
use crate::draw::{field, table_fields};
use crate::failure::{Result, or_problem};
use crate::form::Form;
use crate::scene::{Services, Tool};

pub(in crate::blackjack) const OWN_CHART: Tool = Tool { name: "chart", title: "Your chart", draw };

/// A whole chart that is easy to remember, and so has some wrong cells.
const EXAMPLE: &str = include_str!("example.csv");

fn draw(form: &Form, _: &Services) -> Result<Markup> {
    let rows = form.pasted("rows").or(form.text("example").map(|_| EXAMPLE));
    let mut arguments = form.arguments();
    if let Some(rows) = rows.filter(|_| !arguments.has("chart")) {
        arguments.push_file("chart", "the pasted rows", rows.as_bytes());
    }
    let options = rules::options(form, arguments)?;
    let priced = price(&options).transpose();
    Ok(html! {
        .odds-page {
            form.panel method="post" enctype="multipart/form-data" data-live {
                .fields {
                    .whole { (field("A chart's file, as CSV or xlsx", html! { input name="chart" type="file" data-overrides="rows"; })) }
                    .whole { (field("Or its rows, pasted", html! { textarea name="rows" rows="4" wrap="off" placeholder=(EXAMPLE) { (rows.unwrap_or_default()) } })) }
                    (table_fields(form.text("sheet"), form.text("range")))
                    (rules::live_fields(form, options.rules()))
                }
            }
            div aria-live="polite" {
                #priced.stack data-region {
                    @if let Some(priced) = &priced { div { (form.notes()) } (or_problem(priced.as_ref().cloned())) } @else {
                        .panel {
                            h2 { "What does your chart cost you?" }
                            p { "Give any strategy chart, or " a href="/blackjack/chart?example=on" { "try the example" } ". It is priced exactly for these rules, and its wrong cells are marked and listed by what each one costs." }
                            p.note { "Rows may be named 16, hard 16, H16, A7 or 88, in one table or three. Cells are H, S, D, P and R, the first choice first, as in Dh." }
                        }
                    }
                }
            }
        }
    })
}

fn price(options: &TableOptions) -> std::result::Result<Option<Markup>, InputError> {
    let (Some(method), rules) = (options.chart()?, options.rules()) else { return Ok(None) };
    let chart = method.chart(rules);
    let odds = Question { rules, chart: Some(chart.clone()), ..Question::default() }.answer()?;
    let (report, wrong) =
        (odds.document(), odds.chart.as_ref().map_or(&[][..], |it| &it.wrong_cells));
    Ok(Some(html! {
        .stage { (figures::headline(&report)) }
        section.panel { h2 { "From " (method.name()) } (chart::draw_marked(&chart, Marks { wrong, ..Marks::default() })) }
        (figures::sections(&report))
    }))
}
