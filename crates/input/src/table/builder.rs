use super::range::{Range, column_letters};
use super::sheet::{CellKind, Row, Sheet};
use crate::error::InputError;
use crate::text::{MAX_BYTES, MAX_LINE_BYTES, too_long};

/// The most cells that a file may have.
const MAX_CELLS: usize = 5_000_000;
/// The most rows, which is also a spreadsheet's limit.
const MAX_ROWS: usize = 1 << 20;

/// Collects a file's cells in reading order, sheet by sheet, holding them to the limits.
#[derive(Default)]
pub(super) struct Builder {
    /// Cells outside it are passed over.
    range: Option<Range>,
    sheet: Sheet,
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Builder {
    pub fn new(range: Option<Range>) -> Self {
        Self { range, ..Self::default() }
    }

    pub fn put(
        &mut self,
        line: usize,
        column: usize,
        text: &str,
        kind: CellKind,
    ) -> Result<(), InputError> {
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        if text.is_empty() || !self.wants(line, column) {
            return Ok(());
        }
        if text.len() > MAX_LINE_BYTES {
            return Err(too_long("cell").at_line(line));
        }
        let rows = &mut self.sheet.rows;
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row { line, cells: Vec::with_capacity(1) });
            self.rows += 1;
        }
        let last = rows.len() - 1;
        let cells = &mut rows[last].cells;
        self.cells += (column + 1).saturating_sub(cells.len());
        // A workbook can repeat one long string in every cell at no cost to itself.
        self.bytes += text.len();
        check_size(self.rows, self.cells.max(self.bytes / (3 * MAX_BYTES / MAX_CELLS)))
            .map_err(|error| error.at_line(line))?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.to_owned();
        if kind != CellKind::Text {
            self.sheet.kinds.push((line as u32, column as u32, kind));
        }
        Ok(())
    }

    /// Notes a cell without a usable value, which spoils its own sheet and no other.
    pub fn spoil(&mut self, line: usize, column: usize, cause: &str, mend: &str) {
        if self.sheet.fault.is_none() && self.wants(line, column) {
            let fault = InputError::new(format!("{}{line} {cause}", column_letters(column)));
            let mend = format!("{mend}, or leave it out with --range");
            self.sheet.fault = Some(fault.mend(mend).at_line(line));
        }
    }

    /// The sheet so far. Later cells go to the next.
    pub fn finish(&mut self, name: Option<String>, merged: Vec<Range>) -> Sheet {
        let mut sheet = std::mem::take(&mut self.sheet);
        let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let margin = sheet.rows.iter().map(indent).min().unwrap_or(0);
        for row in &mut sheet.rows {
            row.cells.drain(..margin);
        }
        Sheet { name, margin, merged, ..sheet }
    }

    fn wants(&self, line: usize, column: usize) -> bool {
        self.range.as_ref().is_none_or(|range| range.contains(line, column))
    }
}

pub(super) fn check_size(rows: usize, cells: usize) -> Result<(), InputError> {
    let limit = match (rows > MAX_ROWS, cells > MAX_CELLS) {
        (false, false) => return Ok(()),
        (true, _) => format!("{MAX_ROWS} rows"),
        (_, true) => format!("{MAX_CELLS} cells"),
    };
    let error = InputError::new(format!("the table is over the limit of {limit}"));
    Err(error.mend("split it into several files"))
}
