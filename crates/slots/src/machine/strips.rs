//! Reel strips from a spreadsheet, a column per reel.

use std::collections::HashSet;
use std::fmt;

use oddsroom_input::{InputError, Row, Sheet, quote};

use super::file::{Name, StripsFile};
use crate::reel::{MAX_REELS, MAX_STOPS};

/// Reel strips as a designer saved them. It prints as an account of what was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Strips {
    pub(super) reels: Vec<Vec<Name>>,
    has_header: bool,
    has_index: bool,
}

impl Strips {
    /// Reads delimited text or a workbook's sheet, the first unless one is named.
    ///
    /// A title, a header and a column of stop numbers are left out. Columns may differ in
    /// length, padded with blanks or -1.
    pub fn read(bytes: &[u8], sheet: Option<&str>) -> Result<Self, InputError> {
        let source = StripsFile { sheet: sheet.map(str::to_owned), ..StripsFile::default() };
        Self::read_as(bytes, &source)
    }

    pub(super) fn read_as(bytes: &[u8], source: &StripsFile) -> Result<Self, InputError> {
        let sheet = Sheet::read_named(bytes, source.sheet.as_deref())?;
        let rows = without_title(sheet.rows());
        let width = check_size(rows)?;
        let has_header = source.header.map_or_else(|| starts_with_header(rows), Ok)?;
        let (header, body) = rows.split_at(has_header.into());
        let has_index = source.index.map_or_else(|| starts_with_index(header.first(), body), Ok)?;
        let columns = usize::from(has_index)..width;
        header.iter().try_for_each(|header| check_headings(header, columns.start))?;
        let reels: Vec<_> = columns.map(|column| strip(body, column)).collect::<Result<_, _>>()?;
        if reels.is_empty() || reels.len() > MAX_REELS {
            return Err(not_reels(reels.len()));
        }
        Ok(Self { reels, has_header, has_index })
    }

    /// The number of stops on each reel.
    pub fn lengths(&self) -> Vec<usize> {
        self.reels.iter().map(Vec::len).collect()
    }
}

impl fmt::Display for Strips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths: Vec<_> = self.lengths().iter().map(usize::to_string).collect();
        let reels = if lengths.len() == 1 { "reel" } else { "reels" };
        write!(f, "read {} {reels} of {} stops", lengths.len(), lengths.join(", "))?;
        f.write_str(match (self.has_header, self.has_index) {
            (true, true) => ", leaving out a header and an index column",
            (true, false) => ", leaving out a header",
            (false, true) => ", leaving out an index column",
            (false, false) => "",
        })
    }
}

/// Every reel starts in the first row of stops, so rows above it that fill less are titles.
fn without_title(rows: &[Row]) -> &[Row] {
    let filled = |row: &Row| row.cells().iter().filter(|cell| !cell.is_empty()).count();
    let width = rows.iter().map(filled).max().unwrap_or(0);
    let shown: HashSet<_> =
        rows.iter().filter(|row| filled(row) == width).flat_map(cells).collect();
    // A header may leave the corner above an index column empty.
    let is_header = |row: &Row| filled(row) + 1 == width && row.cell(0).is_empty();
    let is_title = |row: &&Row| {
        filled(row) < width && !is_header(row) && !cells(row).all(|cell| shown.contains(cell))
    };
    &rows[rows.iter().take_while(is_title).count()..]
}

/// The number of columns, if the table could be a machine's strips.
fn check_size(rows: &[Row]) -> Result<usize, InputError> {
    let width = rows.iter().map(|row| row.cells().len()).max().unwrap_or(0);
    if width == 0 || width > MAX_REELS + 1 {
        return Err(not_reels(width));
    }
    match rows.get(MAX_STOPS + 1) {
        Some(row) => Err(row
            .error(format!("a reel has over {MAX_STOPS} stops"))
            .mend("check that this is the right file")),
        None => Ok(width),
    }
}

fn not_reels(columns: usize) -> InputError {
    InputError::new(format!("the table has {columns} columns of stops"))
        .mend(format!("give 1 to {MAX_REELS} reels, each running down a column"))
}

fn starts_with_header(rows: &[Row]) -> Result<bool, InputError> {
    let Some((first, body)) = rows.split_first() else { return Ok(false) };
    let is_numbered = body.len() > 1 && counted(body, 0) == body.len();
    if cells(first).any(names_a_reel) || (is_numbered && number(first.cell(0)).is_none()) {
        return Ok(true);
    }
    // Symbols come again further down; the names of columns do not.
    let below: HashSet<_> = body.iter().flat_map(cells).collect();
    let labels: Vec<_> = cells(first).collect();
    let is_distinct = labels.iter().collect::<HashSet<_>>().len() == labels.len();
    let symbols_repeat = below.len() < body.iter().flat_map(cells).count();
    if is_distinct && symbols_repeat && labels.iter().all(|label| !below.contains(label)) {
        return Ok(true);
    }
    let counts_reels = labels.len() > 2 && counting(labels.iter().copied()) == labels.len();
    if counts_reels && !(is_numbered && counted(rows, 0) == rows.len()) {
        return Err(first.error("this row could be the reels' numbers or their first stops").mend(
            "head the columns Reel 1, Reel 2..., or write reels = { file = ..., header = false }",
        ));
    }
    Ok(false)
}

fn names_a_reel(heading: &str) -> bool {
    stem(heading).eq_ignore_ascii_case("reel")
}

/// Among columns that are headed as reels, one that is headed otherwise may hold remarks.
fn check_headings(header: &Row, first: usize) -> Result<(), InputError> {
    let mut headings = header.cells().iter().enumerate().skip(first);
    let other = headings.find(|(_, heading)| !heading.is_empty() && !names_a_reel(heading));
    match other.filter(|_| cells(header).any(names_a_reel)) {
        Some((column, heading)) => Err(header
            .error(format!("the column {} is not headed as a reel", quote(heading)))
            .mend("take it out, or head it as the others are")
            .at_column(column + 1)),
        None => Ok(()),
    }
}

fn starts_with_index(header: Option<&Row>, body: &[Row]) -> Result<bool, InputError> {
    let numbered = counted(body, 0);
    if numbered < 2 || body.iter().all(|row| row.cells().len() == 1) {
        return Ok(false);
    }
    let symbols: HashSet<_> = body.iter().flat_map(|row| cells(row).skip(1)).collect();
    let could_be_symbols = body[..numbered].iter().all(|row| symbols.contains(row.cell(0)));
    match (body.get(numbered), header) {
        (_, Some(header)) if stem(header.cell(0)) == stem(header.cell(1)) && could_be_symbols => {
            Ok(false)
        }
        (Some(row), _) if numbered > 4 && !could_be_symbols => Err(row
            .error(format!("the stop numbers break off at {}", quote(row.cell(0))))
            .mend("number every row in order, and take out any row of totals")),
        (Some(_), _) => Ok(false),
        (None, None) if could_be_symbols && counted(body, 1) < body.len() => Err(body[0]
            .error("the first column could be stop numbers or a reel")
            .mend("add a header, or write reels = { file = ..., index = false }")),
        (None, None) => Ok(!could_be_symbols),
        (None, Some(_)) => Ok(true),
    }
}

fn strip(body: &[Row], column: usize) -> Result<Vec<Name>, InputError> {
    let is_stop = |row: &&Row| !matches!(symbol(row.cell(column)), "" | "-1");
    let (stops, padding) = body.split_at(body.iter().take_while(is_stop).count());
    let refuse = |cause, mend| {
        let error = InputError::new(cause).mend(mend).at_column(column + 1);
        Err(padding.first().map(Row::line).into_iter().fold(error, InputError::at_line))
    };
    if padding.iter().any(|row| is_stop(&row)) {
        return refuse("the reel has a gap here", "close it up, or name the stop, as \"blank\"");
    }
    if stops.is_empty() {
        return refuse("the column has no stops", "keep one table of reels on a sheet");
    }
    Ok(stops.iter().map(|row| Name::new(symbol(row.cell(column)))).collect())
}

fn cells(row: &Row) -> impl Iterator<Item = &str> {
    row.cells().iter().map(|cell| symbol(cell)).filter(|cell| !cell.is_empty())
}

/// Programs write a padded column of numbers as `7.0`.
fn symbol(cell: &str) -> &str {
    cell.strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok()).unwrap_or(cell)
}

fn number(cell: &str) -> Option<usize> {
    symbol(cell).parse().ok()
}

/// A column's name without its number.
fn stem(label: &str) -> &str {
    label.trim_end_matches(|c: char| !c.is_alphabetic())
}

/// How many of a column's first cells count up from 0 or 1.
fn counted(rows: &[Row], column: usize) -> usize {
    counting(rows.iter().map(|row| row.cell(column)))
}

fn counting<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    let mut numbers = cells.map(number).peekable();
    match numbers.peek() {
        Some(&Some(first @ (0 | 1))) => {
            numbers.zip(first..).take_while(|&(found, due)| found == Some(due)).count()
        }
        _ => 0,
    }
}
