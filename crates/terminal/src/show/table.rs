use std::borrow::Cow;

use anstream::adapter::strip_str;
use comfy_table::{CellAlignment, TableComponent, presets};

use super::{BOLD, paint};

/// Rows of text, which print aligned for a person or as CSV for a spreadsheet.
pub(crate) struct Table {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

/// A value as a cell; `None` is an empty one.
pub(crate) fn cell<T: ToString>(value: impl Into<Cell<T>>) -> String {
    value.into().0.map(|value| value.to_string()).unwrap_or_default()
}

/// What [`cell`] takes: a value that prints, or an option of one.
pub(crate) struct Cell<T>(Option<T>);

impl<T: ToString> From<T> for Cell<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T: ToString> From<Option<T>> for Cell<T> {
    fn from(value: Option<T>) -> Self {
        Self(value)
    }
}

impl Table {
    /// A table with these column names. With none, it is a list of labels and values.
    pub fn new(header: impl IntoIterator<Item: ToString>) -> Self {
        Self { header: cells(header), rows: Vec::new() }
    }

    /// A list of labels and their values, without a header.
    pub fn facts<L: ToString, V: ToString>(facts: impl IntoIterator<Item = (L, V)>) -> Self {
        let rows = facts.into_iter().map(|(label, value)| [label.to_string(), value.to_string()]);
        Self::new([""; 0]).rows(rows)
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item: IntoIterator<Item: ToString>>) -> Self {
        self.rows.extend(rows.into_iter().map(cells));
        self
    }

    /// The columns aligned, those of numbers to the right, with no newline at the end.
    pub fn text(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::NOTHING).add_rows(&self.rows);
        if !self.header.is_empty() {
            table.set_header(self.header.iter().map(|name| paint(BOLD, name)));
            table.set_style(TableComponent::HeaderLines, '─');
        }
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((if index == 0 { 0 } else { 2 }, 0));
            if !self.header.is_empty() && self.holds_numbers(index) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        table.trim_fmt()
    }

    pub fn csv(&self) -> String {
        let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for row in [&self.header].into_iter().chain(&self.rows).filter(|row| !row.is_empty()) {
            let cells = row.iter().map(|cell| inert(cell).into_owned());
            writer.write_record(cells).expect("writing to memory cannot fail");
        }
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn holds_numbers(&self, column: usize) -> bool {
        let is_number = |cell: &String| {
            let text = strip_str(cell).to_string();
            let text = text.trim_start_matches(['+', '-', '−', '±', '<', '>', '≤', '≥', ' ']);
            text.chars().next().is_none_or(|first| first.is_ascii_digit())
        };
        self.rows.iter().filter_map(|row| row.get(column)).all(is_number)
    }
}

fn cells(row: impl IntoIterator<Item: ToString>) -> Vec<String> {
    row.into_iter().map(|cell| cell.to_string()).collect()
}

/// A cell that no spreadsheet will take for a formula.
fn inert(cell: &str) -> Cow<'_, str> {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula && cell.parse::<f64>().is_err() { format!("'{cell}").into() } else { cell.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_stand_to_the_right_and_words_to_the_left() {
        let table = Table::new(["Name", "Net"]).rows([["Zoë", "-7.5"], ["Li", "120"]]);
        let text = strip_str(&table.text()).to_string();
        assert_eq!(text, "Name   Net\n──────────\nZoë   -7.5\nLi     120");
    }

    #[test]
    fn a_name_never_becomes_a_formula() {
        let table = Table::new(["name", "net"]).rows([["=1+1", "-7.5"], ["@a, b", "+2"]]);
        assert_eq!(table.csv(), "name,net\n'=1+1,-7.5\n\"'@a, b\",+2\n");
    }
}
