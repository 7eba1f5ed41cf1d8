use super::{Cell, Chart, Row};
use crate::{Play, Plays, Value};

/// A chart's cells against one upcard. Every one ends in a hit or a stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column([Cell; Row::COUNT]);

impl Column {
    /// The column that hits below 17 and stands from there.
    pub(crate) fn obvious() -> Self {
        let mut cells = [Cell::new(Play::Stand); Row::COUNT];
        for row in Row::all().filter(|row| row.points().total() < 17) {
            cells[row.index()] = Cell::new(Play::Hit);
        }
        Self(cells)
    }

    pub(crate) fn cell(&self, row: Row) -> Cell {
        self.0[row.index()]
    }

    pub(crate) fn play(&self, cards: &[Value], open: Plays) -> Play {
        self.cell(Chart::row_for(cards, open)).play(open)
    }

    /// Writes a cell. A split falls back on the pair's total, so that row must be set first.
    pub(crate) fn set(&mut self, row: Row, mut cell: Cell) {
        let points = row.points();
        if cell.last() == Play::Split {
            cell = cell.or(self.cell(Row::total(points)).last());
        }
        self.0[row.index()] = cell.completed(points);
    }
}
