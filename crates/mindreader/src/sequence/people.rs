//! Gathers each person's flips, and accounts for the rest of the sheet.

use std::collections::HashMap;

use oddsroom_core::figures::{counted, grouped};
use oddsroom_input::{InputError, Sheet, quote};

use super::columns::{Columns, is_lettered};
use super::faults::Faults;
use super::grid::{Grid, Line};
use super::layout::Layout;
use super::marks::{self, Marks, Notation, no_choices};
use super::options::TableOptions;
use super::person::Sequence;
use crate::Side;

/// Everyone in a sheet, and what may be wrong with the way that it was read.
pub(super) struct Class {
    pub people: Vec<Sequence>,
    pub warnings: Vec<String>,
}

/// A sequence while it is being gathered.
struct Draft {
    /// Its name, which may be empty, and its place in the file.
    name: String,
    place: String,
    /// The column that it fills, if it fills one.
    column: Option<usize>,
    notation: Option<Notation>,
    choices: Vec<Side>,
    /// The first blank since its last flip: a line and a column.
    blank: Option<(usize, usize)>,
}

/// The people in a sheet, and a line on how it was read.
pub(super) fn read(
    sheet: &Sheet,
    source: &str,
    options: &TableOptions,
) -> Result<(Class, String), InputError> {
    let grid = &Grid::new(sheet)?;
    let names = options.names.as_ref().map(|names| grid.find(names)).transpose()?;
    let columns = &Columns::of(grid, options, names)?;
    let layout = Layout::of(grid, columns, options.people, names)?;
    let names = match layout {
        Layout::NamedRows(names) => Some(names),
        Layout::Column | Layout::Table => None,
        _ => columns.names(grid).next().or(columns
            .labels
            .iter()
            .copied()
            .find(|&at| at < columns.flips[0] || is_lettered(grid, at))),
    };
    let reader = Reader { grid, columns, layout, names };
    let (drafts, mut warnings) = reader.gather()?;
    let is_alone = drafts.len().checked_sub(1).ok_or_else(no_choices)? == 0;
    let finish = |Draft { name, place, choices, .. }| match name.as_str() {
        "" if is_alone => Sequence::new(source, choices),
        "" => Sequence::new(&format!("{source} {place}"), choices),
        name => Sequence::new(name, choices),
    };
    let people = drafts.into_iter().map(finish).collect::<Result<Vec<_>, _>>()?;
    warnings.extend(reader.doubt(&people).filter(|_| options.people.is_none()));
    let account = reader.account(&people);
    Ok((Class { people, warnings }, account))
}

struct Reader<'a> {
    grid: &'a Grid<'a>,
    columns: &'a Columns,
    layout: Layout,
    names: Option<usize>,
}

impl Reader<'_> {
    fn gather(&self) -> Result<(Vec<Draft>, Vec<String>), InputError> {
        let (mut drafts, mut places) = (Vec::<Draft>::new(), HashMap::new());
        let mut faults = Faults::new(self.grid);
        for line in &self.grid.body {
            let columns = self.columns.of_line(line);
            let filled = columns.iter().filter(|&&at| !marks::is_blank(line.text(at))).count();
            if filled == 0 {
                faults.skip(line, self.names);
                continue;
            }
            let is_whole = filled == 1 && matches!(self.layout, Layout::Row | Layout::RowByHabit);
            let columns = if self.layout == Layout::Column { &self.columns.flips } else { columns };
            for &column in columns {
                let at = *places.entry(self.key(line, column)).or_insert(drafts.len());
                if at == Sequence::MAX_PEOPLE {
                    let error = line.row.error(format!("there are over {at} people"));
                    return Err(error.mend("split the file"));
                } else if at == drafts.len() {
                    drafts.push(self.draft(line, column));
                }
                let (draft, text) = (&mut drafts[at], line.text(column));
                if marks::is_blank(text) {
                    draft.blank.get_or_insert((line.row.line(), line.origin(column)));
                    if self.layout == Layout::Cell {
                        faults.gap(draft.blank.take(), &draft.name);
                    }
                    continue;
                }
                faults.gap(draft.blank.take().filter(|_| !draft.choices.is_empty()), &draft.name);
                let fits = |marks: Marks| {
                    *draft.notation.get_or_insert(marks.notation) == marks.notation
                        && (marks.count == 1 || !self.columns.are_single || is_whole)
                };
                let fits = line.marks(column).is_none_or(fits);
                let scanned = marks::scan(text, |side| draft.choices.push(side));
                faults.check(line, column, &draft.name, scanned.err(), fits);
            }
        }
        drafts.retain(|draft| !draft.choices.is_empty());
        drafts.sort_by_key(|draft| draft.column);
        Ok((drafts, faults.finish()?))
    }

    /// What the cells of one person have in common.
    fn key<'a>(&self, line: &Line<'a>, column: usize) -> (usize, usize, &'a str) {
        match self.layout {
            Layout::Row | Layout::RowByHabit => (line.row.line(), 0, ""),
            Layout::Column => (0, column, ""),
            Layout::Cell => (line.row.line(), column, ""),
            Layout::NamedRows(names) => (0, 0, line.text(names)),
            Layout::Table => (0, 0, ""),
        }
    }

    fn draft(&self, line: &Line, column: usize) -> Draft {
        let (name, heading) =
            (self.names.map_or("", |at| line.text(at)), self.grid.heading(column));
        let (name, place) = match self.layout {
            // A lone column's heading, such as `heads` or `0`, may be no name at all.
            Layout::Column if self.columns.flips.len() == 1 && Marks::of(heading).is_some() => {
                Default::default()
            }
            Layout::Column => (heading.to_owned(), format!("column {}", column + 1)),
            Layout::Cell if name.is_empty() => (heading.to_owned(), String::new()),
            Layout::Cell => (format!("{name} ({heading})"), String::new()),
            _ => (name.to_owned(), format!("line {}", line.row.line())),
        };
        let column = (self.layout == Layout::Column).then_some(column);
        Draft { name, place, column, notation: None, choices: Vec::new(), blank: None }
    }

    /// A warning that the people may be something else.
    fn doubt(&self, people: &[Sequence]) -> Option<String> {
        let most = people.iter().map(|person| person.choices().len()).max()?;
        if people.len() > 1 && most < Sequence::ENOUGH_CHOICES {
            let most = counted(most, "flip");
            return Some(format!(
                "nobody has over {most}; if all are one person's, say --people one"
            ));
        }
        (self.layout == Layout::RowByHabit)
            .then(|| "nothing names the people; if each has a column, say --people columns".into())
    }

    fn account(&self, people: &[Sequence]) -> String {
        let Self { grid, columns, .. } = self;
        let lengths = || people.iter().map(|person| person.choices().len());
        let flips = match (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0)) {
            (least, most) if least == most => counted(most, "flip"),
            (least, most) => format!("{} to {} flips", grouped(least), grouped(most)),
        };
        let each = match self.layout {
            Layout::Row | Layout::RowByHabit => "a row each",
            Layout::Column => "a column each",
            Layout::Cell => "a cell each",
            Layout::NamedRows(_) | Layout::Table => "the rows with one name each",
        };
        let mut parts = vec![match people.len() {
            1 => format!("1 person, with {flips}"),
            count => format!("{} people, {each}, with {flips}", grouped(count)),
        }];
        parts.extend(grid.header.iter().map(|line| format!("headings in row {}", line.row.line())));
        parts.extend(self.names.map(|names| format!("names in column {}", grid.describe(names))));
        let title = |line: &Line| {
            format!("row {} ({})", line.row.line(), quote(&line.row.cells().join(" ")))
        };
        let labels = columns.labels.iter().filter(|&&column| Some(column) != self.names);
        let labels = labels.map(|&column| format!("column {}", grid.describe(column)));
        let left_out = super::faults::listed(grid.titles.iter().map(title).chain(labels));
        parts.extend(left_out.map(|list| format!("left out: {list}")));
        parts.join("; ")
    }
}
