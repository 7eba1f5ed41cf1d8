//! Reel strips from a table with a column for each reel.

use std::collections::{HashMap, HashSet};
use std::fmt;

use oddsroom_input::{File, InputError, Row, Selection, Sheet, quote};

use super::blocks::{self, Block, cell, is_figure, names_a_reel, number, stem};
use crate::machine::{Name, StripsFile};
use crate::reel::{MAX_REELS, MAX_STOPS};
use crate::words::joined;

/// The most things left out that are named.
const NAMED: usize = 8;

/// Reel strips as a designer saved them. It prints as an account of what was read.
///
/// ```
/// use oddsroom_slots::Strips;
///
/// let strips = Strips::read(b"Reel 1,Reel 2\nbell,plum\nplum,bell\nplum,", None)?;
/// assert_eq!(strips.to_string(), "read 2 reels of 3, 2 stops, leaving out the header in row 1");
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Strips {
    pub(crate) reels: Vec<Vec<Name>>,
    pub(super) left_out: Vec<String>,
}

impl Strips {
    /// Reads delimited text, or the sheet of a workbook that is named or that holds strips.
    ///
    /// Titles, a header, stop numbers and other tables are left out. Columns may differ in
    /// length, padded with blanks or -1.
    pub fn read(bytes: &[u8], sheet: Option<&str>) -> Result<Self, InputError> {
        Self::open(&File::new("", bytes).select(Selection::new(sheet, None)?))
    }

    /// The same from a user's file, telling how it was read.
    pub fn open(file: &File) -> Result<Self, InputError> {
        Self::open_as(file, &StripsFile::default())
    }

    pub(crate) fn open_as(file: &File, source: &StripsFile) -> Result<Self, InputError> {
        let strips = file.table(|sheet| {
            let strips = Self::of_sheet(sheet, source)?;
            let account = format!("{strips}; each reel runs down a column");
            Ok((strips, account))
        })?;
        let mut spellings = HashMap::new();
        for Name(name) in strips.reels.iter().flatten() {
            let first =
                *spellings.entry(name.to_lowercase().replace(['.', ' '], "")).or_insert(name);
            if first != name && name.chars().count() > 1 {
                file.warn(format!("{} and {} are read as two symbols", quote(first), quote(name)));
            }
        }
        Ok(strips)
    }

    /// The number of stops on each reel.
    pub fn lengths(&self) -> Vec<usize> {
        self.reels.iter().map(Vec::len).collect()
    }

    fn of_sheet(sheet: &Sheet, source: &StripsFile) -> Result<Self, InputError> {
        let (block, mut left_out) = blocks::choose(sheet, "strips", looks_like_strips)?;
        if let Some(row) = block.rows.get(MAX_STOPS + 1) {
            return Err(row
                .error(format!("a reel has over {MAX_STOPS} stops"))
                .mend("check that this is the right file"));
        } else if is_by_symbol(&block) {
            return Err(InputError::new(format!(
                "{} gives figures for each symbol, such as counts or pays, not strips",
                block.name()
            ))
            .mend(
                "give a column of stops for each reel, or build strips from counts with --counts",
            ));
        } else if block.columns.len() > 4 * MAX_REELS {
            return Err(not_reels(block.columns.len()));
        }
        let top = usize::from(source.header.map_or_else(|| starts_with_header(&block), Ok)?);
        let has_index = source.index.map_or_else(|| starts_with_index(&block, top), Ok)?;
        let (header, first) = (block.rows[..top].first().copied(), block.columns.start);
        left_out.extend(header.map(|row| format!("the header in row {}", row.line())));
        left_out.extend(
            has_index.then(|| format!("the stop numbers in column {}", sheet.column_name(first))),
        );
        let block = Block { columns: first + usize::from(has_index)..block.columns.end, ..block };
        let mut reels = Vec::new();
        for column in block.columns.clone() {
            match is_reel(&block, header, column)? {
                true => reels.push(strip(&block.rows[top..], column)?),
                false => left_out.push(format!("column {}", sheet.column_name(column))),
            }
        }
        let gaps = block.rows[top..].windows(2).filter(|pair| pair[1].line() > pair[0].line() + 1);
        left_out.extend(gaps.map(|pair| format!("the blank row {}", pair[0].line() + 1)));
        if (1..=MAX_REELS).contains(&reels.len()) {
            Ok(Self { reels, left_out })
        } else {
            Err(not_reels(reels.len()))
        }
    }

    pub(super) fn leaving_out(&self) -> String {
        let more =
            self.left_out.len().checked_sub(NAMED + 1).map(|more| format!("{} more", more + 1));
        let named = joined(self.left_out.iter().take(NAMED).cloned().chain(more), ", ");
        if named.is_empty() { named } else { format!(", leaving out {named}") }
    }
}

impl fmt::Display for Strips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, lengths) = (self.reels.len(), joined(self.lengths(), ", "));
        write!(
            f,
            "read {count} reel{} of {lengths} stops{}",
            if count == 1 { "" } else { "s" },
            self.leaving_out()
        )
    }
}

/// Strips show the same symbols again and again, and on several reels.
fn looks_like_strips(block: &Block) -> bool {
    let cells = || block.rows.iter().flat_map(|row| block.cells(row));
    let repeats = cells().count() - cells().collect::<HashSet<_>>().len();
    block.rows.len() > 1 && 4 * repeats >= cells().count() && !is_by_symbol(block)
}

/// Whether each row has a name of its own and then only figures. Where the names are numbers too,
/// their heading decides.
pub(super) fn is_by_symbol(block: &Block) -> bool {
    let figures = |column: usize| block.column(column, 1).all(is_figure);
    let names = |column: usize| {
        let heading = cell(block.rows[0], column).to_lowercase();
        let mut seen = HashSet::new();
        (!figures(column) || ["sym", "icon"].iter().any(|it| heading.starts_with(it)))
            && block.column(column, 1).all(|name| seen.insert(name))
    };
    let first = block.columns.clone().take(2).rfind(|&column| names(column));
    let rest = first.map_or(0..0, |first| first + 1..block.columns.end);
    block.rows.len() > 2
        && !rest.is_empty()
        && 2 * rest.clone().filter(|&it| figures(it)).count() > rest.len()
}

fn not_reels(columns: usize) -> InputError {
    InputError::new(format!("the table has {columns} columns of stops"))
        .mend(format!("give 1 to {MAX_REELS} reels, each running down a column"))
}

fn starts_with_header(block: &Block) -> Result<bool, InputError> {
    let (first, body, start) = (block.rows[0], &block.rows[1..], block.columns.start);
    let labels: Vec<_> = block.cells(first).collect();
    let cells = || body.iter().flat_map(|row| block.cells(row));
    let below: HashSet<_> = cells().collect();
    let is_numbered = body.len() > 1 && counting(block.column(start, 1)) == body.len();
    // Symbols come again further down; the names of columns do not.
    let is_new = labels.iter().collect::<HashSet<_>>().len() == labels.len()
        && below.len() < cells().count()
        && labels.iter().all(|label| !below.contains(label));
    if is_new
        || labels.iter().any(|it| names_a_reel(it))
        || is_numbered && number(cell(first, start)).is_none()
    {
        return Ok(true);
    }
    let counts_reels = labels.len() > 2 && counting(labels.iter().copied()) == labels.len();
    if counts_reels && counting(block.column(start, 0)) < block.rows.len().max(3) {
        return Err(first.error("this row could be the reels' numbers or their first stops").mend(
            "head the columns Reel 1, Reel 2..., or write reels = { file = ..., header = false }",
        ));
    }
    Ok(false)
}

fn starts_with_index(block: &Block, top: usize) -> Result<bool, InputError> {
    let (start, body) = (block.columns.start, &block.rows[top..]);
    let numbered = counting(body.iter().map(|row| cell(row, start)));
    let symbols: HashSet<_> =
        block.columns.clone().skip(1).flat_map(|it| block.column(it, top)).collect();
    let could_be_symbols = block.column(start, top).take(numbered).all(|it| symbols.contains(it));
    let is_headed_alike =
        top > 0 && stem(cell(block.rows[0], start)) == stem(cell(block.rows[0], start + 1));
    match body.get(numbered) {
        _ if numbered < 2 || symbols.is_empty() || is_headed_alike && could_be_symbols => Ok(false),
        Some(row) if numbered > 4 && !could_be_symbols => Err(row
            .error(format!("the stop numbers break off at {}", quote(row.cell(start))))
            .mend("number every row in order, or leave out the rest with --range")),
        Some(_) => Ok(false),
        None if top == 0
            && could_be_symbols
            && counting(block.column(start + 1, 0)) < body.len() =>
        {
            Err(body[0]
                .error("the first column could be stop numbers or a reel")
                .mend("add a header, or write reels = { file = ..., index = false }"))
        }
        None => Ok(top > 0 || !could_be_symbols),
    }
}

/// Reels share their symbols, and a column of figures beside columns of words is none. Where that
/// leaves a doubt, the headings decide.
fn is_reel(block: &Block, header: Option<&Row>, column: usize) -> Result<bool, InputError> {
    let (top, others) =
        (usize::from(header.is_some()), block.columns.clone().filter(|&it| it != column));
    let has_words = |column: &usize| !block.column(*column, top).all(is_figure);
    let (worded, figures): (Vec<_>, Vec<_>) = others.clone().partition(has_words);
    let shares_with = |columns: &[usize]| {
        let theirs: HashSet<_> = columns.iter().flat_map(|&it| block.column(it, top)).collect();
        block.column(column, top).any(|it| theirs.contains(it))
    };
    let are_figures = !has_words(&column) && block.column(column, top).count() > 2;
    let is_apart =
        are_figures && !worded.is_empty() && worded.len() >= figures.len() && !shares_with(&worded);
    let refuse = |cause: &str| {
        let place = block.sheet.column_name(column);
        Err(InputError::new(format!("column {place} {cause}"))
            .mend("choose the reels with --range"))
    };
    let Some(header) = header else {
        return if is_apart {
            refuse("holds only figures, beside columns of symbols")
        } else {
            Ok(true)
        };
    };
    let (heading, mut headings) = (cell(header, column), others.map(|it| cell(header, it)));
    let is_again = (block.columns.start..column).any(|it| cell(header, it) == heading);
    match headings.clone().any(names_a_reel) {
        _ if is_apart => Ok(false),
        true if is_again && names_a_reel(heading) && heading != stem(heading) => {
            refuse("starts a second set of reels")
        }
        true => Ok(names_a_reel(heading)),
        false => Ok(block.columns.len() == 1
            || shares_with(&[worded, figures].concat())
            || headings.any(|it| stem(it) == stem(heading))),
    }
}

fn strip(body: &[&Row], column: usize) -> Result<Vec<Name>, InputError> {
    let (stops, padding) =
        body.split_at(body.iter().take_while(|row| !cell(row, column).is_empty()).count());
    let refuse = |cause, mend| {
        let error = InputError::new(cause).mend(mend).at_column(column + 1);
        Err(padding.first().map(|row| row.line()).into_iter().fold(error, InputError::at_line))
    };
    if padding.iter().any(|row| !cell(row, column).is_empty()) {
        return refuse(
            "the reel has a gap here",
            "close it up, name the stop, as \"blank\", or choose the table with --range",
        );
    } else if stops.is_empty() {
        return refuse("the column has no stops", "choose the reels with --range");
    }
    Ok(stops.iter().map(|row| Name::new(cell(row, column))).collect())
}

/// How many of the first cells count up from 0 or 1.
fn counting<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    let mut numbers = cells.map(number).peekable();
    let first = numbers.peek().copied().flatten().filter(|&first| first <= 1).unwrap_or(0);
    numbers.zip(first..).take_while(|&(found, due)| found == Some(due)).count()
}
