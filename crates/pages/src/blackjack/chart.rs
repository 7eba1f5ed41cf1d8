//! A strategy chart as three small tables. Every cell has its letters as well as its colour.

use maud::{Markup, html};
use oddsroom_blackjack::chart::{Cell, Chart, Kind, Row, UPCARDS};
use oddsroom_blackjack::{Play, Value};

type Place = (Row, Value);

/// The chart with its key. One cell may be marked.
pub(super) fn draw(chart: &Chart, marked: Option<Place>) -> Markup {
    draw_linked(chart, marked, |_| None)
}

/// As [`draw`], with an address for a click on each cell.
pub(super) fn draw_linked(
    chart: &Chart,
    marked: Option<Place>,
    link: impl Fn(Place) -> Option<String>,
) -> Markup {
    let draw_band = |band: &[Row]| {
        let is_marked = |up| marked.is_some_and(|place| band.contains(&place.0) && place.1 == up);
        // The row nearest the middle of the chart is the one whose hands are worth a look.
        let row = band[if is_highest(band) { 0 } else { band.len() - 1 }];
        html! {
            tr {
                th scope="row" { (label(band)) }
                @for up in UPCARDS { (cell(chart.cell(row, up), is_marked(up), link((row, up)))) }
            }
        }
    };
    html! {
        .strategy-chart {
            @for kind in Kind::ALL {
                table {
                    caption { (["Hard totals", "Soft totals", "Pairs"][kind as usize]) }
                    thead { tr {
                        th scope="col" { span.unseen { "Hand" } }
                        @for up in UPCARDS { th scope="col" { (up) } }
                    } }
                    tbody { @for band in bands(chart, kind) { (draw_band(&band)) } }
                }
            }
        }
        (key())
    }
}

fn cell(cell: Cell, marked: bool, link: Option<String>) -> Markup {
    html! {
        td.{ "play-" (cell.first()) } title=(cell.in_words()) aria-current=[marked.then_some("true")] {
            // The menus beside a linked chart reach every hand, so the keyboard skips its cells.
            @if let Some(link) = link { a href=(link) data-swap tabindex="-1" { (cell.letters()) } }
            @else { (cell.letters()) }
        }
    }
}

fn key() -> Markup {
    html! {
        ul.chart-key {
            @for play in [Play::Hit, Play::Stand, Play::Double, Play::Split, Play::Surrender] {
                li { b.{ "play-" (play) } { (Cell::letter(play)) } (play) }
            }
            li { "A small letter is the play when the first is not allowed." }
        }
    }
}

/// A part's rows, with the lowest totals together and the highest together where they play alike.
fn bands(chart: &Chart, kind: Kind) -> Vec<Vec<Row>> {
    let rows: Vec<Row> = chart.rows().filter(|row| row.kind() == kind).collect();
    let alike =
        |a: &Row, b: &Row| UPCARDS.iter().all(|&up| chart.cell(*a, up) == chart.cell(*b, up));
    let runs: Vec<&[Row]> = rows.chunk_by(|a, b| kind != Kind::Pair && alike(a, b)).collect();
    let bands = |(place, run): (usize, &&[Row])| {
        let is_end = place + 1 == runs.len() || (place == 0 && kind == Kind::Hard);
        run.chunks(if is_end { run.len() } else { 1 }).map(<[Row]>::to_vec).collect::<Vec<_>>()
    };
    runs.iter().enumerate().flat_map(bands).collect()
}

fn is_highest(band: &[Row]) -> bool {
    band.last().is_some_and(|row| row.label() == "21")
}

fn label(band: &[Row]) -> String {
    match band {
        [row] if row.kind() == Kind::Pair => format!("{0},{0}", row.label().replace("10", "T")),
        [first, _, ..] if is_highest(band) => format!("{}+", first.label()),
        [first, .., last] => format!("{}–{}", first.label(), last.label()),
        _ => band.iter().map(|row| row.label()).collect(),
    }
}
