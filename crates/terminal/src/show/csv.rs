//! Any [`Table`] for a spreadsheet.

use std::borrow::Cow;

use oddsroom_core::document::Table;
use oddsroom_input::plain;

pub(crate) fn csv(table: &Table) -> String {
    let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let rows = table.rows.iter().map(|row| row.iter().map(|cell| &cell.words).collect());
    for row in [Vec::from_iter(&table.header)].into_iter().chain(rows).filter(|row| !row.is_empty())
    {
        let cells = row.into_iter().map(|cell| inert(&plain(cell)).into_owned());
        writer.write_record(cells).expect("writing to memory cannot fail");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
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
    fn a_name_never_becomes_a_formula() {
        let table = Table::new(["name", "net"]).rows([["=1+1", "-7.5"], ["@a, b", "+2"]]);
        assert_eq!(csv(&table), "name,net\n'=1+1,-7.5\n\"'@a, b\",+2\n");
    }
}
