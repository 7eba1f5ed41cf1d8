use std::fmt::Display;

use super::range::{Range, column_letters};
use crate::error::InputError;
use crate::words::quote;

/// Rows of trimmed cells, from delimited text or one sheet of a workbook.
///
/// Blank rows, empty cells at the end of a row and empty columns on the left are dropped. Two
/// sheets are equal if their rows are.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) name: Option<String>,
    pub(super) rows: Vec<Row>,
    /// The empty columns that were dropped on the left.
    pub(super) margin: usize,
    /// The line, the column in the file and the kind of each cell that is not text, in order.
    pub(super) kinds: Vec<(u32, u32, CellKind)>,
    pub(super) merged: Vec<Range>,
    /// The first cell that has no usable value.
    pub(super) fault: Option<InputError>,
}

/// A row with at least one cell that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// How a workbook stored a cell. In delimited text every cell is text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellKind {
    /// As it was typed.
    Text,
    /// A number, which has no leading zeros and about fifteen digits at most.
    Number,
    /// A date or a time, given as `2024-05-08 00:00:00`.
    Date,
}

impl Sheet {
    /// Its name in its workbook.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The letters that a spreadsheet shows over a column of these rows.
    pub fn column_name(&self, column: usize) -> String {
        column_letters(self.margin + column)
    }

    /// What a spreadsheet calls a cell, such as `C7`.
    pub fn cell_name(&self, row: &Row, column: usize) -> String {
        format!("{}{}", self.column_name(column), row.line)
    }

    /// How a cell was stored.
    pub fn kind(&self, row: &Row, column: usize) -> CellKind {
        let place = (row.line as u32, (self.margin + column) as u32);
        let found = self.kinds.binary_search_by_key(&place, |&(line, column, _)| (line, column));
        found.map_or(CellKind::Text, |index| self.kinds[index].2)
    }

    /// Reads the sheet, unless a cell of it has no value. An error gains the sheet's name, and
    /// any date or merged cell on its line, which look right in a spreadsheet and seldom are.
    pub fn parse<T>(
        &self,
        read: impl FnOnce(&Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let result = self.fault.clone().map_or_else(|| read(self), Err);
        result.map_err(|error| {
            let suspect = self.suspect(error.line());
            suspect.into_iter().fold(error, InputError::also).in_sheet(self.name().map(quote))
        })
    }

    fn suspect(&self, line: Option<usize>) -> Option<String> {
        let is_date = |cell: &&(u32, u32, CellKind)| {
            cell.2 == CellKind::Date && line.is_none_or(|line| line == cell.0 as usize)
        };
        let date = self.kinds.iter().find(is_date).map(|&(line, column, _)| {
            let cell = format!("{}{line}", column_letters(column as usize));
            format!("{cell} holds a date, as a label like 5-8 becomes unless it is typed as text")
        });
        let is_near = |range: &&Range| line.is_none_or(|line| range.lines.contains(&line));
        let merged = |range| format!("{range} is merged, so only its first cell has a value");
        date.or_else(|| self.merged.iter().find(is_near).map(merged))
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl Eq for Sheet {}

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
    pub fn error(&self, cause: impl Display) -> InputError {
        InputError::new(cause).at_line(self.line)
    }
}
