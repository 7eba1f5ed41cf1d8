use oddsroom_input::{InputError, Sheet, quote};

use super::columns::{self, Columns};
use super::draft::Cells;
use super::label::{self, Label};
use crate::chart::{Kind, UPCARDS};

/// The most rows, and the most cells in a row, that a chart's file may have.
const MAX_ROWS: usize = 1000;
const MAX_CELLS: usize = 100;
/// Room in a cell for a long title or legend.
const MAX_CELL_BYTES: usize = 10_000;

/// A row of plays.
pub(super) struct Entry {
    pub line: usize,
    pub label: Label,
    /// The row's name as it was written.
    pub name: String,
    /// How many headings and headers lie above the row.
    pub section: usize,
    /// What its section's heading calls it.
    pub heading: Option<Kind>,
    pub cells: Cells,
}

#[derive(Default)]
struct Scan {
    entries: Vec<Entry>,
    columns: Option<Columns>,
    has_header: bool,
    section: usize,
    heading: Option<Kind>,
}

/// Finds the rows of plays, passing over titles and legends.
pub(super) fn entries(sheet: &Sheet, notes: &mut Vec<String>) -> Result<Vec<Entry>, InputError> {
    let mut scan = Scan::default();
    for (place, row) in sheet.rows().iter().enumerate() {
        if place >= MAX_ROWS || row.cells().len() > MAX_CELLS {
            let cause = format!("a chart has at most {MAX_ROWS} rows of {MAX_CELLS} cells");
            return Err(row.error(cause).mend("check that this is the right file"));
        }
        if row.cells().iter().any(|cell| cell.len() > MAX_CELL_BYTES) {
            let cause = format!("a chart's cell has at most {MAX_CELL_BYTES} bytes");
            return Err(row.error(cause).mend("check that this is the right file"));
        }
        scan.take(&cells(row), row.line()).map_err(|error| error.at_line(row.line()))?;
    }
    let Some(columns) = scan.columns.filter(|_| !scan.entries.is_empty()) else {
        return Err(InputError::new("the file has no rows of plays")
            .mend("write a row for each hand, such as hard,16,S,S,S,S,S,H,H,H,H,H"));
    };
    if !scan.has_header && ace_looks_first(&scan.entries) {
        return Err(InputError::new("there is no header, and the ace may be the first column")
            .mend("add a row that names the upcards"));
    }
    let lead = if scan.has_header { "upcards" } else { "no header, so upcards taken as" };
    notes.push(format!("{lead} {}", columns.describe()));
    Ok(scan.entries)
}

/// A row's cells. A chart that was typed with spaces has them all in one.
fn cells(row: &oddsroom_input::Row) -> Vec<&str> {
    let words: Vec<&str> = row.cell(0).split_whitespace().take(MAX_CELLS).collect();
    let plays = words.iter().filter(|word| columns::play(word).is_ok()).count();
    let is_spaced =
        plays >= UPCARDS.len() || Columns::from_header(&words).is_some_and(|c| c.is_ok());
    match row.cells() {
        [_] if is_spaced => words,
        cells => cells.iter().map(String::as_str).collect(),
    }
}

impl Scan {
    fn take(&mut self, cells: &[&str], line: usize) -> Result<(), InputError> {
        if let Some(columns) = Columns::from_header(cells) {
            (self.columns, self.has_header) = (Some(columns?), true);
            if self.entries.last().is_some_and(|entry| entry.section == self.section) {
                self.begin_section(None);
            }
            self.take_heading(cells[0]);
            return Ok(());
        }
        let usual = Columns::usual(cells);
        let (name, plays) = self.columns.as_ref().unwrap_or(&usual).part(cells);
        let written = name.join(" ").trim().to_owned();
        let label = Label::read(&written);
        let is_wide = plays.iter().filter(|cell| !cell.is_empty()).count() >= UPCARDS.len() - 1;
        if !(is_wide || label.is_some() && plays.iter().any(|cell| columns::play(cell).is_ok())) {
            self.take_heading(cells[0]);
            return Ok(());
        }
        let label = label.ok_or_else(|| {
            InputError::new(format!("{} does not name a hand", quote(&written)))
                .mend("begin each row with a name such as 16, hard 16, S18, A7 or 88")
        })?;
        // A kind in a column of its own holds for the rows below that leave it blank.
        if name.len() > 1 {
            self.take_heading(name[0]);
        }
        let cells = self.columns.get_or_insert(usual).read(plays, name.len())?;
        let (section, heading) = (self.section, self.heading);
        self.entries.push(Entry { line, label, name: written, section, heading, cells });
        Ok(())
    }

    fn take_heading(&mut self, text: &str) {
        if let Some(kind) = label::heading(text) {
            self.begin_section(Some(kind));
        }
    }

    fn begin_section(&mut self, heading: Option<Kind>) {
        (self.section, self.heading) = (self.section + 1, heading);
    }
}

/// Plays change most between the dealer's 6 and 7. With the ace first, that is a column later.
fn ace_looks_first(entries: &[Entry]) -> bool {
    let changes_after = |column: usize| {
        let [left, right] = [column, column + 1].map(|column| UPCARDS[column].index());
        entries.iter().filter(|entry| entry.cells[left] != entry.cells[right]).count()
    };
    changes_after(5) > 2 * changes_after(4).max(2)
}
