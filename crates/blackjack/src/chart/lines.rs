use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::column::Column;
use super::row::{Kind, Row};
use crate::{Play, Plays, Value};

/// The dealer's upcards in the order of a chart's columns: 2 to 10, then the ace.
pub const UPCARDS: [Value; 10] = {
    let [ace, two, three, four, five, six, seven, eight, nine, ten] = Value::ALL;
    [two, three, four, five, six, seven, eight, nine, ten, ace]
};

/// A cell for each [`Row`] against each upcard. It serializes as its [`Chart::lines`].
///
/// ```
/// use oddsroom_blackjack::chart::{Chart, Row};
/// use oddsroom_blackjack::{Rules, Value};
///
/// let chart = Chart::best(&Rules::default());
/// assert_eq!(chart.cell(Row::pair(Value::ACE), Value::TEN).in_words(), "split");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Line>", try_from = "Vec<Line>")]
pub struct Chart {
    /// By [`Value::index`].
    columns: Box<[Column; 10]>,
}

/// One row of a chart as it is written down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The part of the chart.
    pub kind: Kind,
    /// The total, or a pair's card.
    pub hand: String,
    /// The cells, in the order of [`UPCARDS`].
    pub cells: [Cell; 10],
}

impl Chart {
    /// Tabulates a strategy, which is given a hand, the upcard and the plays open to it.
    ///
    /// Each cell is found by offering every play, then taking away the one that was chosen.
    pub fn from_fn(strategy: impl Fn(&[Value], Value, Plays) -> Play) -> Self {
        Self::tabulate(Row::all().filter(|row| row.points().total() < 21), strategy)
    }

    /// The same for a strategy that is built on this chart, keeping its rows by number of cards.
    pub fn retabulate(&self, strategy: impl Fn(&[Value], Value, Plays) -> Play) -> Self {
        let plain = Row::all().filter(|row| row.points().total() < 21);
        Self::tabulate(plain.chain(self.rows().filter(|row| row.cards().is_some())), strategy)
    }

    fn tabulate(
        rows: impl Iterator<Item = Row>,
        strategy: impl Fn(&[Value], Value, Plays) -> Play,
    ) -> Self {
        let mut chart = Self::obvious();
        for row in rows {
            let cards = row.example();
            let offered = |&play: &Play| match play {
                Play::Split => row.kind() == Kind::Pair,
                Play::Surrender => row.cards().is_none(),
                _ => true,
            };
            for upcard in UPCARDS {
                let mut open: Plays = Play::ALL.into_iter().filter(offered).collect();
                let mut cell = Cell::new(strategy(&cards, upcard, open));
                for _ in 1..Play::ALL.len() {
                    open = cell.plays().fold(open, Plays::without);
                    if !cell.is_complete() {
                        cell = cell.or(strategy(&cards, upcard, open));
                    }
                }
                chart.set(row, upcard, cell);
            }
        }
        chart
    }

    /// The chart's play for a hand, among those that are open.
    pub fn play(&self, cards: &[Value], upcard: Value, open: Plays) -> Play {
        self.column(upcard).play(cards, open)
    }

    /// The row that a hand plays by. A pair that may not be split goes by its total.
    pub fn row_for(cards: &[Value], open: Plays) -> Row {
        Row::of(cards, open)
    }

    /// The same, or this chart's row for the hand's number of cards if it has one.
    pub fn row_of(&self, cards: &[Value], open: Plays) -> Row {
        let row = Row::of(cards, open);
        row.with_cards(cards.len()).filter(|&row| self.has(row)).unwrap_or(row)
    }

    fn has(&self, row: Row) -> bool {
        self.columns.iter().any(|column| column.has(row))
    }

    /// The cell for a row and an upcard.
    pub fn cell(&self, row: Row, upcard: Value) -> Cell {
        self.column(upcard).cell(row)
    }

    /// The rows that are written down: all but hard 4 and soft 12, if those only hit, and then
    /// any that are for one number of cards.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let only_hits = |row| UPCARDS.iter().all(|&up| self.cell(row, up) == Cell::new(Play::Hit));
        let plain = Row::all().filter(move |&row| !(row.is_obvious() && only_hits(row)));
        plain.chain(Row::by_cards().filter(|&row| self.has(row)))
    }

    /// Those rows with their cells.
    pub fn lines(&self) -> Vec<Line> {
        let cells = |row| UPCARDS.map(|upcard| self.cell(row, upcard));
        self.rows()
            .map(|row| Line { kind: row.kind(), hand: row.label(), cells: cells(row) })
            .collect()
    }

    /// The chart as CSV, which [`Chart::read`] takes back.
    pub fn to_csv(&self) -> String {
        let mut csv = format!("kind,hand,{}\n", UPCARDS.map(String::from).join(","));
        for Line { kind, hand, cells } in self.lines() {
            let _ = writeln!(csv, "{kind},{hand},{}", cells.map(String::from).join(","));
        }
        csv
    }

    /// The chart that hits below 17 and stands from there.
    pub(crate) fn obvious() -> Self {
        Self::from_columns(|_| Column::obvious())
    }

    pub(crate) fn from_columns(column: impl FnMut(Value) -> Column) -> Self {
        Self { columns: Box::new(Value::ALL.map(column)) }
    }

    pub(crate) fn column(&self, upcard: Value) -> &Column {
        &self.columns[upcard.index()]
    }

    /// Writes a cell. A split falls back on the pair's total, so that row must be set first.
    pub(crate) fn set(&mut self, row: Row, upcard: Value, cell: Cell) {
        self.columns[upcard.index()].set(row, cell);
    }
}

impl From<Chart> for Vec<Line> {
    fn from(chart: Chart) -> Self {
        chart.lines()
    }
}
