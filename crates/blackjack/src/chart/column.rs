use super::cell::Cell;
use super::row::Row;
use crate::{Play, Plays, Value};

/// A chart's cells against one upcard. Every one ends in a hit or a stand.
///
/// Only a row for one number of cards may have no cell; it then goes by its total's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column([Option<Cell>; Row::COUNT_BY_CARDS]);

impl Column {
    /// The column that hits below 17 and stands from there.
    pub(crate) fn obvious() -> Self {
        let mut cells = [None; _];
        for row in Row::all() {
            let play = if row.points().total() < 17 { Play::Hit } else { Play::Stand };
            cells[row.index()] = Some(Cell::new(play));
        }
        Self(cells)
    }

    /// Whether the row has a cell of its own.
    pub(crate) fn has(&self, row: Row) -> bool {
        self.0[row.index()].is_some()
    }

    #[inline]
    pub(crate) fn cell(&self, row: Row) -> Cell {
        self.0[row.index()].unwrap_or_else(|| self.inherited(row))
    }

    /// What a row for one number of cards has from its total's.
    fn inherited(&self, row: Row) -> Cell {
        self.0[row.plain().index()].map_or(Cell::new(Play::Stand), Cell::after_hit)
    }

    pub(crate) fn play(&self, cards: &[Value], open: Plays) -> Play {
        let row = Row::of(cards, open);
        self.cell(row.with_cards(cards.len()).unwrap_or(row)).play(open)
    }

    /// Writes a cell. A split, and a row for one number of cards, fall back on their total, so
    /// that row must be set first.
    pub(crate) fn set(&mut self, row: Row, mut cell: Cell) {
        let points = row.points();
        if cell.last() == Play::Split {
            cell = cell.or(self.cell(Row::total(points)).last());
        }
        let cell = cell.completed(points);
        let is_said = row.cards().is_some() && cell.after_hit() == self.inherited(row);
        self.0[row.index()] = Some(cell).filter(|_| !is_said);
    }
}
