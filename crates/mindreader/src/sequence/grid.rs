//! Tells a sheet's marks from its title, header and labels.

use std::ops::Range;

use oddsroom_input::{InputError, Row, Sheet, decode, quote};

use super::{marks, no_choices};
use crate::Side;

/// Words in the heading of a column of people's names, the best first.
pub(super) const NAMES: &[&str] =
    &["name", "student", "person", "participant", "player", "subject", "username", "email", "id"];

/// Words in the heading of a column that holds neither names nor marks.
const OTHER_LABELS: &[&str] =
    &["timestamp", "time", "date", "index", "number", "score", "class", "group", "age"];

/// The rows that hold marks, and which of their columns do.
pub(super) struct Grid<'a> {
    pub header: Option<&'a Row>,
    pub rows: &'a [Row],
    pub columns: Vec<usize>,
    pub labels: Vec<usize>,
    bytes: &'a [u8],
}

impl<'a> Grid<'a> {
    pub fn new(sheet: &'a Sheet, bytes: &'a [u8]) -> Result<Self, InputError> {
        let all = sheet.rows();
        // With no row of marks at all, the last row's first fault is the most useful thing to say.
        let top = all.iter().position(holds_marks).or(all.len().checked_sub(1));
        let top = top.ok_or_else(no_choices)?;
        // Whatever follows a form's header is an answer, even if it holds no marks.
        let is_form =
            |row: &Row| row.cells().len() > 1 && row.cells().iter().any(|c| is_label_heading(c));
        let (above, rows) =
            all.split_at(all[..top].iter().rposition(is_form).map_or(top, |at| at + 1));
        let width = rows.iter().map(|row| row.cells().len()).max().unwrap_or(0);
        let header = above.last().filter(|row| row.cells().len() > 1 || width == 1);

        let mut grid = Self { header, rows, columns: Vec::new(), labels: Vec::new(), bytes };
        let cells = rows.iter().flat_map(|row| row.cells().iter().enumerate());
        let mut tallies = vec![(0, 0); width];
        for (column, cell) in cells.filter(|(_, cell)| !cell.is_empty()) {
            let (marked, other) = &mut tallies[column];
            *(if marks::is_meant(cell) { marked } else { other }) += 1;
        }
        for (column, tally) in tallies.into_iter().enumerate().filter(|(_, t)| *t != (0, 0)) {
            let is_label = grid.is_label(column, tally);
            (if is_label { &mut grid.labels } else { &mut grid.columns }).push(column);
        }
        if grid.columns.is_empty() {
            grid.columns = std::mem::take(&mut grid.labels);
        }
        Ok(grid)
    }

    /// A column's heading, which is empty without a header.
    pub fn heading(&self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    /// The column whose heading says that it holds people's names.
    pub fn headed_names(&self) -> Option<usize> {
        let headed = |word| self.labels.iter().find(|&&at| has_word(self.heading(at), &[word]));
        NAMES.iter().copied().find_map(headed).copied()
    }

    /// Adds a cell's marks to a sequence, or says where its fault is.
    pub fn read(
        &self,
        row: &Row,
        column: usize,
        choices: &mut Vec<Side>,
    ) -> Result<(), InputError> {
        let cell = row.cell(column);
        marks::scan(cell, |side| choices.push(side)).map_err(|at| {
            let mark = cell[at..].chars().next().map_or(0, char::len_utf8);
            self.fault(row, column, at..at + mark)
        })
    }

    /// `marked` cells of the column look like marks, and `other` cells do not.
    fn is_label(&self, column: usize, (marked, other): (usize, usize)) -> bool {
        let heading = self.heading(column);
        let leads = self.columns.is_empty();
        let counts_from = |first: usize| {
            (first..).zip(self.rows).all(|(number, row)| row.cell(column) == number.to_string())
        };
        let is_index = leads && other > 0 && (counts_from(0) || counts_from(1));
        // In a lone row, one stray letter is likelier a slip than a name.
        let is_slip = self.rows.len() == 1 && self.rows[0].cell(column).chars().count() == 1;
        let is_text = other > marked && !is_slip && (leads || !heading.is_empty() && marked == 0);
        is_label_heading(heading) || is_index || is_text
    }

    /// In text the column counts characters, as an editor does. In a workbook it counts cells.
    fn fault(&self, row: &Row, column: usize, mark: Range<usize>) -> InputError {
        let cell = row.cell(column);
        let in_line = || {
            let text = decode(self.bytes).ok().filter(|_| !Sheet::is_workbook(self.bytes))?;
            let line = text.lines().nth(row.line() - 1)?;
            let past =
                |from: usize, cell: &String| Some(from + line[from..].find(&**cell)? + cell.len());
            let end = row.cells()[..=column].iter().try_fold(0, past)?;
            Some(line[..end - cell.len() + mark.start].chars().count() + 1)
        };
        let within =
            if mark.len() < cell.len() { format!(" in {}", quote(cell)) } else { String::new() };
        row.error(format!("{}{within} is not heads or tails", quote(&cell[mark.clone()])))
            .at_column(in_line().unwrap_or(column + 1))
            .mend(marks::MEND)
    }
}

/// Whether a row is data rather than a title or a header, which may well have a `1` or a `10`.
fn holds_marks(row: &Row) -> bool {
    let filled = row.cells().iter().filter(|cell| !cell.is_empty());
    let meant = filled.clone().filter(|cell| marks::is_meant(cell));
    let marks: usize = meant.map(|cell| marks::count(cell).unwrap_or(cell.len())).sum();
    let counts_up = row.cells().windows(3).any(|cells| cells == ["1", "2", "3"]);
    let is_stray = matches!(row.cells(), [cell] if cell.chars().count() == 1);
    is_stray || 2 * marks >= filled.count() && !counts_up
}

/// Under such a heading even `TH` or `1001` is a label. "Student A" is not one: it names a person.
fn is_label_heading(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let mut words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next_back().is_some_and(|last| NAMES.contains(&last) || OTHER_LABELS.contains(&last))
}

/// Whether any of the words, or its plural, stands whole in the text.
pub(super) fn has_word(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    let mut parts = text.split(|c: char| !c.is_alphabetic());
    parts.any(|part| words.contains(&part) || words.contains(&part.trim_end_matches('s')))
}
