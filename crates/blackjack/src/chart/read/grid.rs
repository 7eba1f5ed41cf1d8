use oddsroom_input::{InputError, Sheet, quote};

use super::columns::Columns;
use super::draft::Cells;
use super::label::{self, Label};
use super::listed;
use super::words::is_play;
use crate::chart::{Kind, UPCARDS};

/// The most rows, and the most cells in a row, that a chart's file may have.
pub(super) const MAX_ROWS: usize = 1000;
const MAX_CELLS: usize = 100;
/// Room in a cell for a long title or legend.
const MAX_CELL_BYTES: usize = 10_000;

/// A row of plays.
pub(super) struct Entry<'a> {
    sheet: &'a Sheet,
    line: usize,
    pub label: Label,
    /// The row's name as it was written.
    pub name: String,
    /// How many rows of plays lie above its section, which a heading or a header begins.
    pub section: usize,
    /// What its section's heading, or else its sheet's name, calls it.
    pub heading: Option<Kind>,
    pub cells: Cells,
}

impl Entry<'_> {
    /// Gives an error the row's sheet and line.
    pub fn place(&self, error: InputError) -> InputError {
        let error = error.at_line(self.line);
        self.sheet.parse(|_| Err::<(), _>(error.clone())).err().unwrap_or(error)
    }
}

struct Scan<'a, 'b> {
    sheet: &'a Sheet,
    entries: &'b mut Vec<Entry<'a>>,
    columns: Option<Columns>,
    has_header: bool,
    section: usize,
    heading: Option<Kind>,
    left_out: Vec<String>,
}

/// Adds a sheet's rows of plays, passing over titles and legends.
pub(super) fn scan<'a>(
    sheet: &'a Sheet,
    entries: &mut Vec<Entry<'a>>,
    notes: &mut Vec<String>,
) -> Result<(), InputError> {
    for (place, row) in sheet.rows().iter().enumerate() {
        if place >= MAX_ROWS || row.cells().len() > MAX_CELLS {
            let cause = format!("a chart has at most {MAX_ROWS} rows of {MAX_CELLS} cells");
            return Err(row.error(cause).mend("check that this is the right file"));
        }
        if row.cells().iter().any(|cell| cell.len() > MAX_CELL_BYTES) {
            let cause = format!("a chart's cell has at most {MAX_CELL_BYTES} bytes");
            return Err(row.error(cause).mend("check that this is the right file"));
        }
    }
    let (first, heading) = (entries.len(), sheet.name().and_then(label::heading));
    let left_out = Vec::new();
    let mut scan = Scan {
        sheet,
        entries,
        columns: None,
        has_header: false,
        section: first,
        heading,
        left_out,
    };
    if let Some(hands) = listed::hands(sheet, notes)? {
        return hands.into_iter().try_for_each(|(line, name, cells)| scan.add(line, name, cells));
    }
    for row in sheet.rows() {
        scan.take(&cells(row), row.line()).map_err(|error| error.at_line(row.line()))?;
    }
    let Some(columns) = scan.columns.filter(|_| scan.entries.len() > first) else {
        return Err(InputError::new("the file has no rows of plays")
            .mend("write a row for each hand, such as hard,16,S,S,S,S,S,H,H,H,H,H"));
    };
    if !scan.has_header && ace_looks_first(&scan.entries[first..]) {
        return Err(InputError::new("there is no header, and the ace may be the first column")
            .mend("add a row that names the upcards"));
    }
    let lead = if scan.has_header { "upcards" } else { "no header, so upcards taken as" };
    notes.push(format!("{lead} {}", columns.describe()));
    if !scan.left_out.is_empty() {
        notes.push(format!("lines without plays left out: {}", scan.left_out.join(" ")));
    }
    Ok(())
}

/// A row's cells. A chart that was typed with spaces has them all in one.
fn cells(row: &oddsroom_input::Row) -> Vec<&str> {
    let words: Vec<&str> = row.cell(0).split_whitespace().take(MAX_CELLS).collect();
    let plays = words.iter().filter(|word| is_play(word)).count();
    let is_spaced =
        plays >= UPCARDS.len() || Columns::from_header(&words).is_some_and(|c| c.is_ok());
    match row.cells() {
        [_] if is_spaced => words,
        cells => cells.iter().map(String::as_str).collect(),
    }
}

impl Scan<'_, '_> {
    fn take(&mut self, cells: &[&str], line: usize) -> Result<(), InputError> {
        if let Some(columns) = Columns::from_header(cells) {
            (self.columns, self.has_header) = (Some(columns?), true);
            if self.entries.len() > self.section {
                self.begin_section(self.sheet.name().and_then(label::heading));
            }
            self.take_heading(cells[0]);
            return Ok(());
        }
        let usual = Columns::usual(cells);
        let (name, plays) = self.columns.as_ref().unwrap_or(&usual).part(cells);
        let written = name.join(" ").trim().to_owned();
        let enough = if Label::read(&written).is_some() { 1 } else { UPCARDS.len() / 2 };
        if plays.iter().filter(|cell| is_play(cell)).count() < enough {
            if !self.take_heading(cells[0]) {
                self.left_out.push(line.to_string());
            }
            return Ok(());
        }
        // A kind in a column of its own holds for the rows below that leave it blank.
        if name.len() > 1 {
            self.take_heading(name[0]);
        }
        let cells = self.columns.get_or_insert(usual).read(plays, name.len())?;
        self.add(line, written, cells)
    }

    fn add(&mut self, line: usize, name: String, cells: Cells) -> Result<(), InputError> {
        let label = Label::read(&name).ok_or_else(|| {
            InputError::new(format!("{} does not name a hand", quote(&name)))
                .mend("begin each row with a name such as 16, hard 16, S18, A7 or 88")
                .at_line(line)
        })?;
        let Self { sheet, section, heading, .. } = *self;
        self.entries.push(Entry { sheet, line, label, name, section, heading, cells });
        Ok(())
    }

    fn take_heading(&mut self, text: &str) -> bool {
        label::heading(text).map(|kind| self.begin_section(Some(kind))).is_some()
    }

    fn begin_section(&mut self, heading: Option<Kind>) {
        (self.section, self.heading) = (self.entries.len(), heading);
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
