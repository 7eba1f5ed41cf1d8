//! Reads a chart in whatever layout it was saved.
//!
//! `grid` finds the rows of plays among titles and headers, `label` reads their names, `kinds`
//! settles which part of the chart each belongs to, and `draft` fills the chart in.

mod columns;
mod draft;
mod grid;
mod kinds;
mod label;

use oddsroom_input::{InputError, Sheet, quote};

use super::{Chart, Line, Row, UPCARDS};
use draft::Draft;

/// A chart from a file, and how the file was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The chart.
    pub chart: Chart,
    /// What the columns and rows were taken to be, and what was filled in, as short clauses.
    pub notes: Vec<String>,
}

impl Reading {
    /// Reads a chart file, refusing one that could mean two things.
    pub fn new(bytes: &[u8]) -> Result<Self, InputError> {
        let mut notes = Vec::new();
        let entries = grid::entries(&Sheet::read(bytes)?, &mut notes)?;
        let mut draft = Draft::default();
        for (entry, rows) in entries.iter().zip(kinds::rows(&entries, &mut notes)?) {
            for row in rows {
                draft.put(row, entry.cells).map_err(|error| error.at_line(entry.line))?;
            }
        }
        Ok(Self { chart: draft.finish(&mut notes)?, notes })
    }
}

impl Chart {
    /// Reads a chart file. [`Reading`] also tells how it was understood.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        Reading::new(bytes).map(|reading| reading.chart)
    }
}

impl TryFrom<Vec<Line>> for Chart {
    type Error = InputError;

    fn try_from(lines: Vec<Line>) -> Result<Self, InputError> {
        let mut draft = Draft::default();
        for Line { kind, hand, cells } in lines {
            let row = Row::all().find(|row| row.kind() == kind && row.label() == hand);
            let unknown = || InputError::new(format!("a chart has no {kind} {}", quote(&hand)));
            let mut by_value = [None; 10];
            for (upcard, cell) in UPCARDS.into_iter().zip(cells) {
                by_value[upcard.index()] = Some(cell);
            }
            draft.put(row.ok_or_else(unknown)?, by_value)?;
        }
        draft.finish(&mut Vec::new())
    }
}
