use oddsroom_input::{InputError, Sheet};

use super::{Chart, Kind, Line, Row, UPCARDS};

impl Chart {
    /// Reads a chart file.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        let mut lines = Vec::new();
        for row in Sheet::read(bytes)?.rows() {
            let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.to_string() == row.cell(0))
            else {
                continue;
            };
            let mut cells = [row.cell(2).parse()?; 10];
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = row.cell(column + 2).parse()?;
            }
            lines.push(Line { kind, hand: row.cell(1).to_owned(), cells });
        }
        from_lines(&lines)
    }
}

pub(super) fn from_lines(lines: &[Line]) -> Result<Chart, InputError> {
    let mut chart = Chart::obvious();
    for line in lines {
        let row = Row::all().find(|row| row.kind() == line.kind && row.label() == line.hand);
        let row = row.ok_or_else(|| InputError::new("a chart has no such row"))?;
        UPCARDS.into_iter().zip(line.cells).for_each(|(up, cell)| chart.set(row, up, cell));
    }
    Ok(chart)
}
