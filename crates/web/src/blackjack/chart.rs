//! A strategy chart as a grid of coloured letters.

use maud::{Markup, html};
use oddsroom_blackjack::chart::{Cell, Chart, Kind, Row, UPCARDS};
use oddsroom_blackjack::{Play, Value};

/// The chart, with one cell marked. Neighbouring totals that play alike share a line.
pub(super) fn draw(chart: &Chart, marked: Option<(Row, Value)>) -> Markup {
    html! {
        .chart {
            @for kind in Kind::ALL { (section(chart, kind, marked)) }
            ul.chart-key {
                @for play in Play::ALL { li { b.(play) { (Cell::letter(play)) } (play) } }
                li { "A small letter is the second choice." }
            }
        }
    }
}

fn section(chart: &Chart, kind: Kind, marked: Option<(Row, Value)>) -> Markup {
    let cells = |row: Row| UPCARDS.map(|upcard| chart.cell(row, upcard));
    let rows: Vec<_> = Row::all().filter(|row| row.kind() == kind).collect();
    let alike = |&upper: &Row, &lower: &Row| kind != Kind::Pair && cells(upper) == cells(lower);
    html! {
        table aria-label={ (kind) " hands, by the dealer's upcard" } {
            thead { tr { th scope="col" { (kind) } @for upcard in UPCARDS { th scope="col" { (upcard) } } } }
            tbody {
                @for run in rows.chunk_by(alike) {
                    tr {
                        th scope="row" { (run[0].label()) @if let [_, .., last] = run { "–" (last.label()) } }
                        @for (upcard, cell) in UPCARDS.into_iter().zip(cells(run[0])) {
                            @let here = marked.is_some_and(|(row, up)| up == upcard && run.contains(&row));
                            td.(cell.first()) aria-current=[here.then_some(true)] { (cell) }
                        }
                    }
                }
            }
        }
    }
}
