//! A strategy chart as small tables. Every cell has its letters as well as its colour.

use maud::{Markup, html};
use oddsroom_blackjack::chart::{Band, Cell, Chart, Kind, Row, UPCARDS};
use oddsroom_blackjack::odds::WrongCell;
use oddsroom_blackjack::{Play, Value};

type Place = (Row, Value);

/// What is shown on a chart besides its plays.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks<'a> {
    /// The cell of the hand that is being looked at.
    pub current: Option<Place>,
    pub wrong: &'a [WrongCell],
    /// The address for a click on each cell.
    pub link: Option<&'a dyn Fn(Place) -> String>,
}

/// The chart with its key. One cell may be marked.
pub(super) fn draw(chart: &Chart, current: Option<Place>) -> Markup {
    draw_marked(chart, Marks { current, ..Marks::default() })
}

pub(super) fn draw_marked(chart: &Chart, marks: Marks) -> Markup {
    let mut parts: Vec<_> = Kind::ALL.map(|kind| (kind, None)).into();
    parts.extend(chart.rows().filter_map(|row| Some((row.kind(), Some(row.cards()?)))));
    parts.dedup();
    html! {
        .strategy-chart {
            @for (kind, cards) in parts {
                table {
                    caption {
                        (["Hard totals", "Soft totals", "Pairs"][kind as usize])
                        @if let Some(cards) = cards { " of " (cards) " cards" }
                    }
                    thead { tr {
                        th scope="col" { span.unseen { "Hand" } }
                        @for up in UPCARDS { th scope="col" { (up) } }
                    } }
                    tbody {
                        @for band in chart.bands(kind, cards) {
                            tr { th scope="row" { (band.label()) } @for up in UPCARDS { (cell(chart, &band, up, marks)) } }
                        }
                    }
                }
            }
        }
        ul.chart-key {
            @for play in [Play::Hit, Play::Stand, Play::Double, Play::Split, Play::Surrender] {
                li { b.{ "play-" (play) } { (Cell::letter(play)) } (play) }
            }
            @if !marks.wrong.is_empty() { li { b.wrong.play-hit { "H" } "a wrong cell" } }
            li { "A small letter is the play when the first is not allowed." }
        }
    }
}

fn cell(chart: &Chart, band: &Band, up: Value, marks: Marks) -> Markup {
    let (cell, is_here) =
        (chart.cell(band.row(), up), |(row, at): Place| band.contains(row) && at == up);
    let wrong = marks.wrong.iter().find(|wrong| is_here((wrong.hand, wrong.up)));
    let better = wrong
        .map(|it| format!("; wrong: on {}, {}", it.hand, it.best.in_words()))
        .unwrap_or_default();
    html! {
        td.{ "play-" (cell.first()) }.wrong[wrong.is_some()] title={ (cell.in_words()) (better) }
            aria-current=[marks.current.is_some_and(is_here).then_some("true")] {
            // The menus beside a linked chart reach every hand, so the keyboard skips its cells.
            @if let Some(link) = marks.link { a href=(link((band.row(), up))) data-swap tabindex="-1" { (cell.letters()) } }
            @else { (cell.letters()) }
        }
    }
}
