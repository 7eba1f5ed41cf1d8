//! What is wrong or missing among a sheet's flips, told all at once.

use oddsroom_input::{CellKind, InputError, quote};

use super::grid::{Grid, Line};
use super::marks::{MEND, NUMBER_DIGITS, is_scientific};

/// The most things that one message lists.
const LISTED: usize = 60;

const AS_TEXT: &str = "format the cells as text and enter the flips again, or write h and t";

pub(super) struct Faults<'a> {
    grid: &'a Grid<'a>,
    /// The line of the first bad cell, and the character if the line has no other cell.
    first: Option<(usize, Option<usize>)>,
    bad: List,
    /// Runs of digits that were stored as numbers: too long for one, and short enough.
    lost: List,
    numbers: List,
    /// Long runs of digits that end in zeros where a number's would, and by how many zeros they
    /// outweigh the runs that do not.
    rounded: (List, isize),
    skipped: List,
    gaps: List,
}

/// The first few of some things, and how many there are.
#[derive(Default)]
struct List(Vec<String>, usize);

impl List {
    fn add(&mut self, item: impl FnOnce() -> String) {
        self.0.extend((self.1 < LISTED).then(item));
        self.1 += 1;
    }

    fn text(&self) -> Option<String> {
        let more = (self.1 > LISTED).then(|| format!(" and {} more", self.1 - LISTED));
        (self.1 > 0).then(|| self.0.join(", ") + &more.unwrap_or_default())
    }
}

pub(super) fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    let mut list = List::default();
    items.for_each(|item| list.add(|| item));
    list.text()
}

impl<'a> Faults<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Self {
        let (bad, lost, numbers, rounded, skipped, gaps) = Default::default();
        Self { grid, first: None, bad, lost, numbers, rounded, skipped, gaps }
    }

    /// Notes a row with no flips.
    pub fn skip(&mut self, line: &Line, names: Option<usize>) {
        let name = names.map(|column| line.text(column)).filter(|name| !name.is_empty());
        let text = || name.map_or_else(|| line.row.cells().join(" "), str::to_owned);
        self.skipped.add(|| format!("row {} ({})", line.row.line(), quote(text().trim())));
    }

    /// Notes a blank, by line and column, where a person should have flips.
    pub fn gap(&mut self, blank: Option<(usize, usize)>, name: &str) {
        if let Some((line, column)) = blank {
            self.gaps.add(|| owned(format!("{}{line}", self.grid.sheet.column_name(column)), name));
        }
    }

    /// Looks a cell over, given the byte of its first slip and whether it is like its fellows.
    pub fn check(
        &mut self,
        line: &Line,
        column: usize,
        name: &str,
        slip: Option<usize>,
        fits: bool,
    ) {
        let (sheet, text, origin) = (self.grid.sheet, line.text(column), line.origin(column));
        let cell = || owned(sheet.cell_name(line.row, origin), name);
        let is_digits = text.len() > 1 && text.bytes().all(|digit| digit.is_ascii_digit());
        let is_number = is_digits && sheet.kind(line.row, origin) == CellKind::Number;
        if is_scientific(text) || is_number && text.len() > NUMBER_DIGITS {
            self.lost.add(cell);
        } else if slip.is_some() || !fits {
            let mark = slip.and_then(|at| text[at..].split_inclusive(|_| true).next());
            let before = line.row.cell(0).strip_suffix(&text[slip.unwrap_or(0)..]);
            let place = before.filter(|_| line.row.cells().len() == 1);
            self.first.get_or_insert((line.row.line(), place.map(|it| it.chars().count() + 1)));
            self.bad.add(|| match mark.filter(|&mark| mark != text) {
                Some(mark) => format!("{} in {} at {}", quote(mark), quote(text), cell()),
                None => format!("{} at {}", quote(text), cell()),
            });
        } else if is_number {
            self.numbers.add(cell);
        } else if is_digits && text.len() > NUMBER_DIGITS {
            let is_round = text.starts_with('1') && !text[NUMBER_DIGITS..].contains('1');
            self.rounded.1 += if is_round { (text.len() - NUMBER_DIGITS) as isize } else { -1 };
            is_round.then(|| self.rounded.0.add(cell));
        }
    }

    /// The refusal, or else the warnings.
    pub fn finish(self) -> Result<Vec<String>, InputError> {
        let rounded = self.rounded.0.text().filter(|_| self.rounded.1 > 10);
        if let Some(cells) = self.lost.text().or(rounded) {
            return Err(InputError::new(format!(
                "the flips at {cells} were stored as numbers, which keep only {NUMBER_DIGITS} \
                 digits, so the rest are lost"
            ))
            .mend(AS_TEXT));
        }
        if let Some((cells, (line, character))) = self.bad.text().zip(self.first) {
            let verb = if self.bad.1 == 1 { "is" } else { "are" };
            let error = InputError::new(format!("{cells} {verb} not heads or tails like the rest"));
            let others = if self.grid.width > 1 { "--columns or --range" } else { "--range" };
            let error = error.mend(format!("{MEND}, or leave cells out with {others}"));
            return Err(character.into_iter().fold(error.at_line(line), InputError::at_column));
        }
        let warnings = [
            self.skipped.text().map(|rows| format!("left out, with no flips: {rows}")),
            self.gaps.text().map(|cells| format!("blanks were passed over at {cells}")),
            self.numbers.text().map(|cells| {
                format!("the flips at {cells} are numbers, which lose any 0 in front; {AS_TEXT}")
            }),
        ];
        Ok(warnings.into_iter().flatten().collect())
    }
}

fn owned(cell: String, name: &str) -> String {
    if name.is_empty() { cell } else { format!("{cell} ({})", quote(name).trim_matches('"')) }
}
