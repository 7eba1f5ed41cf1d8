//! Decides which marks of a grid are one person's.

use std::collections::HashMap;

use oddsroom_input::{InputError, Row};

use super::grid::{Grid, NAMES, has_word};
use super::{Sequence, marks, no_choices};
use crate::Side;
use crate::game::ENOUGH_CHOICES;

/// Words in the heading of a column that is one flip of everyone's, rather than one person.
const FLIPS: &[&str] =
    &["flip", "toss", "coin", "choice", "trial", "round", "throw", "q", "question", "t"];

/// What one person's choices fill.
enum Layout {
    Row,
    Column,
    /// A cell, as when a form asks for a faked sequence and a real one.
    Cell,
    /// The rows that bear their name, a mark to a row.
    NamedRows(usize),
}

/// A sequence while it is being gathered.
struct Draft {
    /// Its name, which may be empty, and its place in the file.
    name: String,
    place: String,
    /// The column that it fills, if it fills one.
    column: Option<usize>,
    choices: Vec<Side>,
}

pub(super) fn people(grid: &Grid, source: &str) -> Result<Vec<Sequence>, InputError> {
    let layout = Layout::of(grid)?;
    let names = names_column(grid);
    let mut drafts: Vec<Draft> = Vec::new();
    let mut places = HashMap::new();
    for row in grid.rows {
        let name = names.map_or("", |column| row.cell(column));
        for column in filled(grid, row) {
            let key = match layout {
                Layout::Row => (row.line(), 0, ""),
                Layout::Column => (0, column, ""),
                Layout::Cell => (row.line(), column, ""),
                Layout::NamedRows(names) => (0, 0, row.cell(names)),
            };
            let at = *places.entry(key).or_insert(drafts.len());
            if at == Sequence::MAX_PEOPLE {
                return Err(row
                    .error(format!("there are over {at} people"))
                    .mend("split the file"));
            } else if at == drafts.len() {
                drafts.push(layout.draft(name, grid.heading(column), row.line(), column));
            }
            grid.read(row, column, &mut drafts[at].choices)?;
        }
    }
    drafts.retain(|draft| !draft.choices.is_empty());
    drafts.sort_by_key(|draft| draft.column);
    let alone = drafts.len().checked_sub(1).ok_or_else(no_choices)? == 0;
    let finish = |Draft { name, place, choices, .. }| match name.as_str() {
        "" if alone => Sequence::new(source, choices),
        "" => Sequence::new(&format!("{source} {place}"), choices),
        name => Sequence::new(name, choices),
    };
    drafts.into_iter().map(finish).collect()
}

impl Layout {
    fn of(grid: &Grid) -> Result<Self, InputError> {
        let headings = || grid.columns.iter().map(|&column| grid.heading(column));
        let is_numbered = |heading: &str| heading.contains(|c: char| c.is_ascii_digit());
        let is_name = |heading: &str| {
            has_word(heading, NAMES) || !heading.is_empty() && !is_numbered(heading)
        };
        let are_names = headings().all(is_name);
        let are_flips = headings().all(|heading| has_word(heading, FLIPS));
        // A remark that is the same in every row names nobody.
        let varies = |at| grid.rows.iter().any(|row| row.cell(at) != grid.rows[0].cell(at));
        let tells_apart = |at| grid.rows.len() == 1 || varies(at);
        let are_named =
            grid.headed_names().is_some() || lettered_column(grid).is_some_and(tells_apart);
        let cells = grid.rows.iter().flat_map(|row| filled(grid, row).map(|at| row.cell(at)));
        let has_strings = cells.filter_map(marks::count).any(|marks| marks > 1);

        Ok(match (grid.columns.len(), has_strings) {
            (1, true) => Self::Row,
            (1, false) => repeated_names(grid).map_or(Self::Column, Self::NamedRows),
            (_, true) if are_names => Self::Cell,
            (_, true) => Self::Row,
            _ if are_named || are_flips => Self::Row,
            _ if are_names => Self::Column,
            _ => Self::by_shape(grid)?,
        })
    }

    /// With no names to go by: sequences have no holes, and are longer than they are many.
    fn by_shape(grid: &Grid) -> Result<Self, InputError> {
        let is_whole = |row| filled(grid, row).zip(&grid.columns).all(|(at, &next)| at == next);
        let under = |pair: &[Row]| filled(grid, &pair[1]).all(|at| !pair[0].cell(at).is_empty());
        let (rows, columns) = (grid.rows.len(), grid.columns.len());
        match (grid.rows.iter().all(is_whole), grid.rows.windows(2).all(under)) {
            (true, false) => Ok(Self::Row),
            (false, true) => Ok(Self::Column),
            _ if rows <= columns => Ok(Self::Row),
            _ if columns < ENOUGH_CHOICES => Ok(Self::Column),
            _ if grid.header.is_none() && grid.labels.is_empty() && rows < 3 * columns => {
                Ok(Self::Row)
            }
            _ => Err(grid.rows[0]
                .error(format!("these {rows} rows of {columns} marks could be read across or down"))
                .mend("put the people's names in the first column or the first row")),
        }
    }

    fn draft(&self, name: &str, heading: &str, line: usize, column: usize) -> Draft {
        let (name, place) = match self {
            Self::Row | Self::NamedRows(_) => (name.to_owned(), format!("line {line}")),
            Self::Column => (heading.to_owned(), format!("column {}", column + 1)),
            Self::Cell if name.is_empty() => (heading.to_owned(), String::new()),
            Self::Cell => (format!("{name} ({heading})"), String::new()),
        };
        Draft {
            name,
            place,
            column: matches!(self, Self::Column).then_some(column),
            choices: Vec::new(),
        }
    }
}

/// The columns in which a row has marks.
fn filled<'a>(grid: &'a Grid, row: &'a Row) -> impl Iterator<Item = usize> + 'a {
    let within = grid.columns.iter().copied().take_while(|&column| column < row.cells().len());
    within.filter(|&column| !row.cell(column).is_empty())
}

fn names_column(grid: &Grid) -> Option<usize> {
    grid.headed_names().or_else(|| lettered_column(grid)).or(grid.labels.first().copied())
}

/// The first column of labels that reads like names, not like times or `Flip 1`.
fn lettered_column(grid: &Grid) -> Option<usize> {
    let is_name = |cell: &str| cell.starts_with(char::is_alphabetic) && !has_word(cell, FLIPS);
    grid.labels.iter().copied().find(|&column| is_name(grid.rows[0].cell(column)))
}

/// The column of names in a table that has a row for each flip of each person.
fn repeated_names(grid: &Grid) -> Option<usize> {
    let column = grid.headed_names().or_else(|| lettered_column(grid))?;
    let (first, others) = grid.rows.split_first()?;
    others.iter().any(|row| row.cell(column) == first.cell(column)).then_some(column)
}
