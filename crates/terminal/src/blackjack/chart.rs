use anstyle::{Ansi256Color, Style};
use oddsroom_blackjack::chart::{Band, Cell, Chart, Kind, Row, UPCARDS};
use oddsroom_blackjack::{Play, Value};

use crate::show::{BOLD, DIM, paint};

/// The columns of one part of a chart: its label and ten cells.
const WIDTH: usize = 5 + 3 * UPCARDS.len();

/// Black on a pale colour, which reads on a dark screen and on a light one.
fn style(play: Play) -> Style {
    let paper = match play {
        Play::Stand => 222,
        Play::Hit => 255,
        Play::Double => 114,
        Play::Split => 117,
        Play::Surrender => 217,
    };
    Ansi256Color(16).on(Ansi256Color(paper))
}

/// Hard totals and the key on the left, and soft totals and pairs on the right, in 20 lines or so.
/// Any rows for one number of cards follow. One cell may be marked.
pub(super) fn draw_chart(chart: &Chart, marked: Option<(Row, Value)>) -> String {
    let [hard, soft, pairs] = Kind::ALL.map(|kind| part(chart, kind, None, marked));
    let key = |plays: &[Play]| {
        let key = |&play| {
            format!("{} {play:<10}", paint(style(play), format!("{:^3}", Cell::letter(play))))
        };
        plays.iter().map(key).collect::<String>() + &" ".repeat(WIDTH - 14 * plays.len())
    };
    let hint = paint(DIM, format!("{:<WIDTH$}", "Dh: double if allowed, else hit"));
    let keys = [
        key(&[Play::Hit, Play::Stand]),
        key(&[Play::Double, Play::Split]),
        key(&[Play::Surrender]),
        hint,
    ];
    let mut lines = side_by_side([hard, keys.into()].concat(), [soft, pairs].concat());
    let mut sizes: Vec<u8> = chart.rows().filter_map(Row::cards).collect();
    sizes.dedup();
    for cards in sizes {
        let [hard, soft] =
            [Kind::Hard, Kind::Soft].map(|kind| part(chart, kind, Some(cards), marked));
        lines.extend([String::new(), paint(BOLD, format!("With {cards} cards"))]);
        lines.extend(side_by_side(hard, soft));
    }
    lines.join("\n")
}

fn side_by_side(mut left: Vec<String>, mut right: Vec<String>) -> Vec<String> {
    left.resize(left.len().max(right.len()), " ".repeat(WIDTH));
    right.resize(left.len(), String::new());
    left.iter()
        .zip(right)
        .map(|(left, right)| format!("{left}    {right}").trim_end().to_owned())
        .collect()
}

/// A part under its heading.
fn part(chart: &Chart, kind: Kind, cards: Option<u8>, marked: Option<(Row, Value)>) -> Vec<String> {
    let draw_band = |band: &Band| {
        let draw_cell = |upcard| match chart.cell(band.row(), upcard) {
            cell if marked.is_some_and(|(row, up)| band.contains(row) && up == upcard) => {
                paint(style(cell.first()).invert().bold(), format!("▸{:<2.2}", cell.letters()))
            }
            cell => paint(style(cell.first()), format!(" {:<2.2}", cell.letters())),
        };
        format!("{:>4} {}", band.label(), UPCARDS.map(draw_cell).concat())
    };
    let upcards = UPCARDS.map(|upcard| format!("{upcard:>2} ")).concat();
    let bands = chart.bands(kind, cards);
    let heading = (!bands.is_empty()).then(|| paint(BOLD, format!("{kind} {upcards}")));
    heading.into_iter().chain(bands.iter().map(draw_band)).collect()
}
