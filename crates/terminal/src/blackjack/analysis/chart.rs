use anstyle::{Ansi256Color, Style};
use oddsroom_blackjack::chart::{Cell, Chart, Kind, Line, Row, UPCARDS};
use oddsroom_blackjack::odds::StrategyCard;
use oddsroom_blackjack::{Play, Value};

use crate::show::{ACCENT, BOLD, DIM, Present, Table, paint, percent};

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

/// Hard totals on the left, and soft totals and pairs on the right. One cell may be marked.
pub(in crate::blackjack) fn draw_chart(chart: &Chart, marked: Option<(Row, Value)>) -> String {
    let lines = chart.lines();
    let [hard, soft, pairs] = Kind::ALL.map(|kind| part(kind, &lines, marked));
    let right: Vec<String> = [soft, vec![String::new()], pairs].concat();
    let left = hard.into_iter().chain(std::iter::repeat(" ".repeat(WIDTH)));
    let rows =
        left.zip(right).map(|(left, right)| format!("{left}    {right}").trim_end().to_owned());
    let key = [Play::Hit, Play::Stand, Play::Double, Play::Split, Play::Surrender]
        .map(|play| format!("{} {play}", paint(style(play), format!(" {} ", Cell::letter(play)))));
    let hint = paint(DIM, "A small letter is the play when the first is not allowed.");
    format!("{}\n\n{}\n{hint}", rows.collect::<Vec<_>>().join("\n"), key.join("  "))
}

fn part(kind: Kind, lines: &[Line], marked: Option<(Row, Value)>) -> Vec<String> {
    let upcards = UPCARDS.map(|upcard| format!("{upcard:>2} ")).concat();
    let draw_line = |line: &Line| {
        let in_row = marked.filter(|(row, _)| row.kind() == kind && row.label() == line.hand);
        let draw_cell = |(cell, upcard): (&Cell, Value)| match in_row {
            Some((_, up)) if up == upcard => {
                paint(style(cell.first()).invert().bold(), format!("▸{:<2.2}", cell.letters()))
            }
            _ => paint(style(cell.first()), format!(" {:<2.2}", cell.letters())),
        };
        let cells: String = line.cells.iter().zip(UPCARDS).map(draw_cell).collect();
        format!("{:>4} {cells}", line.hand)
    };
    let rows = lines.iter().filter(|line| line.kind == kind).map(draw_line);
    [paint(BOLD, format!("{kind} {upcards}"))].into_iter().chain(rows).collect()
}

impl Present for StrategyCard {
    fn text(&self) -> String {
        let at = self.count.map_or(String::new(), |count| format!(", at a count of {count:+}"));
        let title = format!("{} for {}{at}", self.strategy, self.rules);
        let mut text = format!("{}\n\n{}\n\n", paint(ACCENT, title), draw_chart(&self.chart, None));
        let indices = self.indices.iter().map(|index| {
            let [play, below] = [index.play, index.below].map(|action| action.to_string());
            [index.hand.to_string(), index.up.to_string(), index.index.to_string(), play, below]
        });
        if self.indices.iter().next().is_some() {
            let header = ["Hand", "Against", "Index", "At or above", "Below"];
            text += &format!("{}\n\n", Table::new(header).rows(indices).text());
        }
        text + &format!(
            "House edge with this chart, from a full shoe: {}",
            percent(self.house_edge, 4)
        )
    }

    fn csv(&self) -> Table {
        let csv = self.chart.to_csv();
        let mut rows = csv.lines().map(|line| line.split(','));
        Table::new(rows.next().into_iter().flatten()).rows(rows)
    }
}
