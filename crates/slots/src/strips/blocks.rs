//! Finds the tables on a sheet: blocks of cells that blank columns, blank rows or headings part.

use std::collections::HashMap;
use std::ops::Range;

use oddsroom_input::{InputError, Row, Sheet};

use crate::words::joined;

/// The most tables on a sheet.
const MAX_BLOCKS: usize = 1_000;

/// Some columns of some rows, each of which has a cell in them.
#[derive(Clone)]
pub(super) struct Block<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) rows: Vec<&'a Row>,
    pub(super) columns: Range<usize>,
}

/// The only block that `is_wanted`, or else the largest, with the names of the others.
pub(super) fn choose<'a>(
    sheet: &'a Sheet,
    what: &str,
    is_wanted: impl Fn(&Block) -> bool,
) -> Result<(Block<'a>, Vec<String>), InputError> {
    let width = sheet.rows().iter().map(|row| row.cells().len()).max().unwrap_or(0);
    let (mut uncut, mut blocks) =
        (vec![Block { sheet, rows: sheet.rows().iter().collect(), columns: 0..width }], vec![]);
    while let Some(block) = uncut.pop() {
        match block.cut() {
            parts if parts.len() > 1 => uncut.extend(parts.into_iter().rev()),
            whole => blocks.extend(whole),
        }
        if blocks.len() + uncut.len() > MAX_BLOCKS {
            return Err(InputError::new(format!("the sheet has over {MAX_BLOCKS} tables"))
                .mend("choose one with --range"));
        }
    }
    let wanted: Vec<_> = (0..blocks.len()).filter(|&it| is_wanted(&blocks[it])).collect();
    if wanted.len() > 1 {
        let names = joined(wanted.iter().take(6).map(|&it| blocks[it].name()), " or ");
        return Err(InputError::new(format!("the sheet has {} tables of {what}", wanted.len()))
            .mend(format!("choose one with --range {names}")));
    }
    let largest =
        (0..blocks.len()).rev().max_by_key(|&it| (blocks[it].rows.len(), blocks[it].columns.len()));
    let none =
        || InputError::new("the table has 0 columns").mend("check that this is the right file");
    let chosen = blocks.remove(wanted.first().copied().or(largest).ok_or_else(none)?);
    Ok((chosen, blocks.iter().map(Block::name).collect()))
}

impl<'a> Block<'a> {
    /// Its cells, as `B3:F40`.
    pub(super) fn name(&self) -> String {
        let first = self.sheet.cell_name(self.rows[0], self.columns.start);
        let last = self.sheet.cell_name(self.rows[self.rows.len() - 1], self.columns.end - 1);
        if first == last { first } else { format!("{first}:{last}") }
    }

    /// The cells of a row that hold something.
    pub(super) fn cells(&self, row: &'a Row) -> impl Iterator<Item = &'a str> + use<'a> {
        let columns = self.columns.start..self.columns.end.min(row.cells().len());
        columns.map(|column| cell(row, column)).filter(|cell| !cell.is_empty())
    }

    /// The same down a column, below so many rows.
    pub(super) fn column(
        &self,
        column: usize,
        below: usize,
    ) -> impl Iterator<Item = &'a str> + Clone {
        self.rows[below..].iter().map(move |row| cell(row, column)).filter(|cell| !cell.is_empty())
    }

    /// The parts beside each other, or if there is only one, those below each other.
    fn cut(self) -> Vec<Self> {
        let mut is_used = vec![false; self.columns.len()];
        for row in &self.rows {
            let cells = row.cells().iter().skip(self.columns.start);
            is_used.iter_mut().zip(cells).for_each(|(is_used, cell)| *is_used |= !cell.is_empty());
        }
        let used: Vec<_> =
            self.columns.clone().zip(is_used).filter(|it| it.1).map(|it| it.0).collect();
        let beside =
            used.chunk_by(|left, right| left + 1 == *right).take(MAX_BLOCKS + 1).map(|run| {
                let columns = run[0]..run[run.len() - 1] + 1;
                let is_filled = |row: &&Row| {
                    row.cells()
                        .iter()
                        .take(columns.end)
                        .skip(columns.start)
                        .any(|it| !it.is_empty())
                };
                Self {
                    sheet: self.sheet,
                    rows: self.rows.iter().copied().filter(is_filled).collect(),
                    columns,
                }
            });
        match &beside.collect::<Vec<_>>()[..] {
            [only] => only.stacked(),
            parts => parts.to_vec(),
        }
    }

    fn stacked(&self) -> Vec<Self> {
        let mut seen = HashMap::<_, usize>::new();
        self.rows
            .iter()
            .flat_map(|row| self.cells(row))
            .for_each(|it| *seen.entry(it).or_default() += 1);
        let widest = self.rows.iter().map(|row| self.cells(row).count()).max().unwrap_or(0);
        // Some programs leave a blank line after every row.
        let spacing =
            self.rows.windows(2).map(|pair| pair[1].line() - pair[0].line()).min().unwrap_or(1);
        let is_unique = |cell: &str| seen[cell] == 1 && number(cell).is_none();
        let is_first = |row: &'a Row| self.cells(row).eq(self.cells(self.rows[0]));
        let copies = self.rows.iter().filter(|row| is_first(row)).count();
        let has_header = 2 * copies < self.rows.len()
            && self.cells(self.rows[0]).filter(|it| seen[it] == copies).count() > 1;
        let is_heading = |row: &'a Row| {
            has_header && is_first(row)
                || self.cells(row).filter(|it| names_a_reel(it) && *it != stem(it)).count() > 1
        };
        let is_title =
            |row: &Row| 2 * self.cells(row).count() <= widest && self.cells(row).all(is_unique);
        let goes_on = |above: &&'a Row, row: &&'a Row| {
            let pairs =
                || self.columns.clone().map(|column| (cell(above, column), cell(row, column)));
            let is_unlike = |(above, here): (&str, &str)| match (number(above), number(here)) {
                _ if here.is_empty() => false,
                (Some(above), Some(here)) => {
                    here <= 1 && above > here && seen[&*above.to_string()] == 1
                }
                (before, now) => {
                    above.is_empty()
                        || before.is_some() != now.is_some()
                        || is_unique(here) && !is_unique(above)
                }
            };
            let follows_header = std::ptr::eq(*above, self.rows[0]);
            match (row.line() - above.line()).div_ceil(spacing) {
                _ if is_heading(row)
                    || is_title(above) && self.cells(row).count() + 1 >= widest =>
                {
                    false
                }
                1 => true,
                gap => follows_header && !is_title(above) || gap == 2 && !pairs().any(is_unlike),
            }
        };
        let parts = self.rows.chunk_by(goes_on).take(MAX_BLOCKS + 1);
        parts
            .map(|rows| Self {
                sheet: self.sheet,
                rows: rows.to_vec(),
                columns: self.columns.clone(),
            })
            .collect()
    }
}

/// A cell without its padding: programs write a short column of numbers as `7.0`, and end it in -1.
pub(super) fn cell(row: &Row, column: usize) -> &str {
    let cell = row.cell(column);
    match cell.strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok()).unwrap_or(cell) {
        "-1" => "",
        cell => cell,
    }
}

pub(super) fn number(cell: &str) -> Option<usize> {
    cell.parse().ok().filter(|number: &usize| number.to_string() == cell)
}

/// Whether a cell is any kind of figure, such as `2.5`, `1,000` or `12%`.
pub(super) fn is_figure(cell: &str) -> bool {
    cell.chars().all(|it| it.is_ascii_digit() || ".,%- ".contains(it))
}

/// A column's name without its number.
pub(super) fn stem(label: &str) -> &str {
    label.trim_end_matches(|c: char| !c.is_alphabetic())
}

pub(super) fn names_a_reel(heading: &str) -> bool {
    stem(heading).eq_ignore_ascii_case("reel")
}
