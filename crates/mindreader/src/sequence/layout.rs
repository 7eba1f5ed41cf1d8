//! Which flips of a grid are one person's.

use std::collections::HashSet;

use oddsroom_input::InputError;

use super::columns::{Columns, is_flip, is_lettered, is_person};
use super::grid::{Grid, Line, NAMES, has_word, is_names_heading};
use super::marks::is_blank;
use super::options::People;

/// With fewer flips than this, a row is nobody's whole sequence.
const FEW: usize = 5;

/// What one person's flips fill.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Row,
    /// A row, but only because lines usually are people.
    RowByHabit,
    Column,
    /// A cell, as when a form asks for a faked sequence and a real one.
    Cell,
    /// The rows that bear their name in this column.
    NamedRows(usize),
    Table,
}

impl Layout {
    pub fn of(
        grid: &Grid,
        columns: &Columns,
        people: Option<People>,
        names: Option<usize>,
    ) -> Result<Self, InputError> {
        let headings = || columns.flips.iter().map(|&column| grid.heading(column));
        let is_titled = |heading: &str| is_person(heading) || !heading.contains(char::is_numeric);
        Ok(match (names, people, columns.are_single, columns.flips.len()) {
            (Some(names), ..) => Self::NamedRows(names),
            (_, Some(People::Rows), ..) => Self::Row,
            (_, Some(People::Columns), ..) => Self::Column,
            (_, Some(People::One), ..) => Self::Table,
            (.., false, 2..) if headings().all(|it| !it.is_empty() && is_titled(it)) => Self::Cell,
            (.., false, _) => Self::Row,
            (.., true, 1) => Self::of_one_column(grid, columns)?,
            (.., true, _) => Self::of_single_flips(grid, columns)?,
        })
    }

    /// One person, unless a label parts the rows among several.
    fn of_one_column(grid: &Grid, columns: &Columns) -> Result<Self, InputError> {
        let repeating = columns.labels.iter().copied().filter(|&column| repeats(grid, column));
        let in_blocks = |&column: &usize| {
            let blocks = grid.body.chunk_by(|a, b| a.text(column) == b.text(column)).count();
            blocks == distinct(grid, column) && FEW * blocks <= grid.body.len()
        };
        let fitting: Vec<usize> =
            repeating.filter(|at| in_blocks(at) || is_lettered(grid, *at)).collect();
        let is_headed = |&column: &usize| has_word(grid.heading(column), NAMES);
        let headed = columns.names(grid).find(|at| is_headed(at) && repeats(grid, *at));
        match (headed, &fitting[..]) {
            (Some(names), _) => Ok(Self::NamedRows(names)),
            (_, []) => Ok(Self::Column),
            (_, &[only]) if in_blocks(&only) || grid.header.is_none() => Ok(Self::NamedRows(only)),
            (_, &[first, ..]) => {
                let (column, letters) = (grid.describe(first), grid.sheet.column_name(first));
                Err(InputError::new(format!("column {column} may name several people, or not"))
                    .mend(format!("say --names {letters} or another column, or --people one")))
            }
        }
    }

    fn of_single_flips(grid: &Grid, columns: &Columns) -> Result<Self, InputError> {
        let headings = || columns.flips.iter().map(|&column| grid.heading(column));
        let (rows, width) = (grid.body.len(), columns.flips.len());
        let names = columns.names(grid).find(|&column| {
            let leads = column < columns.flips[0] && distinct(grid, column) > 1.min(rows - 1);
            leads || is_names_heading(grid.heading(column))
        });
        if let Some(names) = names.filter(|&names| width < FEW && repeats(grid, names)) {
            let (names, letters) = (grid.describe(names), grid.sheet.column_name(names));
            let cause =
                format!("the names in column {names} repeat, beside {width} columns of flips");
            let mend = format!("pick the people's own with --columns and add --names {letters}");
            return Err(InputError::new(cause).mend(format!("{mend}, or say --people rows")));
        }
        let counts_flips =
            |&column: &usize| is_flip(grid.heading(column)) || is_flip(grid.body[0].text(column));
        let leading = columns.labels.iter().take_while(|&&column| column < columns.flips[0]);
        let are_people = headings().all(is_person);
        match (leading.clone().any(counts_flips), headings().all(is_flip)) {
            _ if names.is_some() => Ok(Self::Row),
            (true, false) => Ok(Self::Column),
            (false, true) => Ok(Self::Row),
            _ if are_people => Ok(Self::Column),
            _ => Self::by_shape(grid, columns),
        }
    }

    /// With no names to go by: a sequence has no holes, and people are fewer than their flips.
    fn by_shape(grid: &Grid, columns: &Columns) -> Result<Self, InputError> {
        let gaps = |line: &Line| -> Vec<bool> {
            columns.of_line(line).iter().map(|&column| is_blank(line.text(column))).collect()
        };
        let hangs = |pair: &[Line]| {
            let is_bare = |at: &usize| is_blank(pair[0].text(*at)) && !is_blank(pair[1].text(*at));
            columns.of_line(&pair[1]).iter().any(is_bare)
        };
        let rows_are_whole = grid.body.iter().all(|line| gaps(line).is_sorted());
        let (rows, width) = (grid.body.len(), columns.flips.len());
        match (rows_are_whole, !grid.body.windows(2).any(hangs)) {
            (true, false) if width >= FEW || rows <= width => Ok(Self::Row),
            (false, true) if rows >= FEW || width <= rows => Ok(Self::Column),
            _ if rows <= width => Ok(if rows < 2 * FEW { Self::Row } else { Self::RowByHabit }),
            _ if width < FEW => Ok(Self::Column),
            _ => Err(InputError::new(format!(
                "these {rows} rows of {width} flips could be read across or down"
            ))
            .mend(format!("say --people rows for {rows} people, or --people columns for {width}"))),
        }
    }
}

fn distinct(grid: &Grid, column: usize) -> usize {
    grid.body.iter().map(|line| line.text(column)).collect::<HashSet<_>>().len()
}

/// Whether a column has several labels, each in several rows.
fn repeats(grid: &Grid, column: usize) -> bool {
    (2..=grid.body.len() / 2).contains(&distinct(grid, column))
}
