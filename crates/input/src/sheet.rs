use crate::text::{MAX_LINE_BYTES, check_size, too_long};
use crate::{InputError, decode_lines, delimited, workbook};

/// The most cells that a table may have.
const MAX_CELLS: usize = 5_000_000;

/// Rows of trimmed cells, from delimited text or a workbook.
///
/// Blank rows, empty cells at the end of a row and empty columns on the left are dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    rows: Vec<Row>,
}

/// A row with at least one cell that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Sheet {
    /// Reads text with commas, semicolons or tabs, or a workbook's first sheet.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        Self::read_named(bytes, None)
    }

    /// As [`Sheet::read`], choosing a workbook's sheet by name.
    pub fn read_named(bytes: &[u8], sheet: Option<&str>) -> Result<Self, InputError> {
        check_size(bytes)?;
        let mut builder = Builder::default();
        if Self::is_workbook(bytes) {
            workbook::read(bytes, sheet, &mut builder)?;
        } else if sheet.is_some() {
            return Err(InputError::new("only an xlsx workbook has named sheets")
                .mend("leave the sheet's name out"));
        } else {
            delimited::read(&decode_lines(bytes)?, &mut builder)?;
        }
        Ok(builder.finish())
    }

    /// Whether the bytes are a spreadsheet's own file rather than text.
    pub fn is_workbook(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}

impl Row {
    /// The row's line in the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The cells, up to the last one that is not empty.
    pub fn cells(&self) -> &[String] {
        &self.cells
    }

    /// The cell in a column counted from 0; past the row's end it is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// An error at this row.
    pub fn error(&self, cause: impl std::fmt::Display) -> InputError {
        InputError::new(cause).at_line(self.line)
    }
}

/// Collects cells in reading order, holding them to the limit.
#[derive(Default)]
pub(crate) struct Builder {
    rows: Vec<Row>,
    cells: usize,
    bytes: usize,
}

impl Builder {
    pub(crate) fn put(&mut self, line: usize, column: usize, text: &str) -> Result<(), InputError> {
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        if text.is_empty() {
            return Ok(());
        }
        if text.len() > MAX_LINE_BYTES {
            return Err(too_long("cell").at_line(line));
        }
        if self.rows.last().is_none_or(|row| row.line != line) {
            self.rows.push(Row { line, cells: Vec::with_capacity(1) });
        }
        let last = self.rows.len() - 1;
        let cells = &mut self.rows[last].cells;
        self.cells += (column + 1).saturating_sub(cells.len());
        // A workbook can repeat one long string in every cell at no cost to itself.
        self.bytes += text.len();
        if self.cells > MAX_CELLS || self.bytes > 3 * crate::MAX_BYTES {
            return Err(too_many_cells().at_line(line));
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.to_owned();
        Ok(())
    }

    fn finish(mut self) -> Sheet {
        let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let margin = self.rows.iter().map(indent).min().unwrap_or(0);
        for row in &mut self.rows {
            row.cells.drain(..margin);
        }
        Sheet { rows: self.rows }
    }
}

pub(crate) fn check_cells(cells: usize) -> Result<(), InputError> {
    if cells > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
}

fn too_many_cells() -> InputError {
    InputError::new(format!("the table is over the limit of {MAX_CELLS} cells"))
        .mend("split it into several files")
}
