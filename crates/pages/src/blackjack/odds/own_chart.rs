//! Prices a chart that the user uploads or pastes.

use maud::{Markup, html};
use oddsroom_blackjack::Rules;
use oddsroom_blackjack::chart::Reading;
use oddsroom_blackjack::odds::Question;
use oddsroom_input::InputError;

use super::{figures, or_problem};
use crate::blackjack::{chart, rules};
use crate::draw::field;
use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Services, Tool};

pub(in crate::blackjack) const OWN_CHART: Tool = Tool { name: "chart", title: "Your chart", draw };

const EXAMPLE: &str = "hand,2,3,4,5,6,7,8,9,10,A\n11,D,D,D,D,D,D,D,D,D,H\nA7,S,Ds,Ds,Ds,Ds,S,S,H,H,H\n88,P,P,P,P,P,P,P,P,P,P";

fn draw(form: &Form, _: &Services) -> Result<Markup> {
    let rules = rules::read(form, Rules::default())?;
    let uploaded = form.files("chart").next().map(|file| file.read(Reading::new));
    let reading = uploaded.or_else(|| form.text("rows").map(|rows| Reading::new(rows.as_bytes())));
    let priced = reading.map(|reading| price(rules, reading?));
    Ok(html! {
        .odds-page {
            form.panel method="post" enctype="multipart/form-data" data-live {
                .fields {
                    (field("A chart's file, as CSV or xlsx", html! { input name="chart" type="file"; }))
                    (field("Or its rows, pasted", html! { textarea name="rows" rows="4" wrap="off" placeholder=(EXAMPLE) {} }))
                    (rules::fields(rules))
                }
            }
            div aria-live="polite" {
                #priced.stack data-region {
                    @if let Some(priced) = priced { (or_problem(priced.as_ref().cloned())) } @else {
                        .panel {
                            h2 { "What does your chart cost you?" }
                            p { "Give any strategy chart. It is priced exactly for these rules, and its wrong cells are listed by what each one costs." }
                            p.note { "Rows may be named 16, hard 16, H16, A7 or 88, in one table or three. Cells are H, S, D, P and R, the first choice first, as in Dh." }
                        }
                    }
                }
            }
        }
    })
}

fn price(rules: Rules, reading: Reading) -> std::result::Result<Markup, InputError> {
    let odds =
        Question { rules, chart: Some(reading.chart.clone()), ..Question::default() }.answer()?;
    let dearest = odds.chart.as_ref().and_then(|faults| faults.wrong_cells.first());
    Ok(html! {
        .stage { (figures::edge(&odds)) }
        @if let Some(faults) = &odds.chart { .panel { (figures::faults(faults)) } }
        .panel {
            (chart::draw(&reading.chart, dearest.map(|cell| (cell.hand, cell.up))))
            p.note { "Read with " (reading.notes.join("; ")) "." }
        }
    })
}
