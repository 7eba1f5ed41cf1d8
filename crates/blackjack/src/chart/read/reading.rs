use oddsroom_input::{File, InputError, Sheet, quote};

use super::draft::Draft;
use super::{grid, kinds, words};
use crate::Rules;
use crate::chart::Chart;

/// A chart from a file, and how the file was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The chart.
    pub chart: Chart,
    /// What the columns and rows were taken to be, and what was filled in, as short clauses.
    pub notes: Vec<String>,
    /// The other sheets that hold a whole chart, and a different one.
    rivals: Vec<String>,
    mixes_p_and_ph: bool,
}

impl Reading {
    /// Reads a chart file, refusing one that could mean two things.
    pub fn new(bytes: &[u8]) -> Result<Self, InputError> {
        Self::of(&File::new("", bytes).sheets()?)
    }

    /// Reads a chart to be played under some rules, and tells the user how it was read.
    pub fn open(file: &File, rules: Rules) -> Result<Self, InputError> {
        let sheets = file.sheets()?;
        let reading = file.read(|_| Self::of(&sheets))?;
        file.note(reading.notes.join("; "));
        reading.warnings(rules).into_iter().for_each(|warning| file.warn(warning));
        Ok(reading)
    }

    /// What may not be as its author meant, when the chart is played under some rules.
    pub fn warnings(&self, rules: Rules) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.mixes_p_and_ph && !rules.double_after_split() {
            warnings.push(
                "Ph was read as \"split, else hit\"; if it means \"split only with DAS\", \
                 write H there for these NDAS rules"
                    .to_owned(),
            );
        }
        if !self.rivals.is_empty() {
            let rivals = self.rivals.join(", ");
            warnings.push(format!("there is another chart on {rivals}; choose with --sheet"));
        }
        warnings
    }

    /// The first sheet that holds a whole chart, or else all that hold plays, taken together.
    fn of(sheets: &[Sheet]) -> Result<Self, InputError> {
        let mut used: Vec<&Sheet> = sheets.iter().filter(|sheet| has_plays(sheet)).collect();
        let whole = |&sheet| Some((sheet, Self::together(&[sheet]).ok()?));
        let mut wholes = used.iter().filter_map(whole).collect::<Vec<_>>().into_iter();
        let mut reading = match wholes.next() {
            Some((sheet, first)) => {
                used = vec![sheet];
                let rivals = wholes.filter(|(_, other)| other.chart != first.chart);
                Self { rivals: names(rivals.map(|(sheet, _)| sheet)), ..first }
            }
            None if used.is_empty() => Self::together(&[&sheets[0]])?,
            None => Self::together(&used)?,
        };
        let unused = sheets.iter().filter(|sheet| used.iter().all(|it| it.name() != sheet.name()));
        let unused = names(unused).join(", ");
        reading.notes.extend((!unused.is_empty()).then(|| format!("left out: {unused}")));
        Ok(reading)
    }

    fn together(sheets: &[&Sheet]) -> Result<Self, InputError> {
        let (mut notes, mut entries, mut draft) = (Vec::new(), Vec::new(), Draft::default());
        for &sheet in sheets {
            notes.extend(names([sheet]));
            sheet.parse(|_| grid::scan(sheet, &mut entries, &mut notes))?;
        }
        for (entry, rows) in entries.iter().zip(kinds::rows(&entries, &mut notes)?) {
            for row in rows {
                draft.put(row, entry.cells).map_err(|error| entry.place(error))?;
            }
        }
        let has = |text: &str| {
            let mut cells = entries.iter().flat_map(|entry| entry.cells).flatten();
            cells.any(|cell| cell.to_string() == text)
        };
        let chart = match sheets {
            [only] => only.parse(|_| draft.finish(&mut notes))?,
            _ => draft.finish(&mut notes)?,
        };
        Ok(Self { chart, notes, rivals: Vec::new(), mixes_p_and_ph: has("P") && has("Ph") })
    }
}

impl Chart {
    /// Reads a chart file. [`Reading`] also tells how it was understood.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        Reading::new(bytes).map(|reading| reading.chart)
    }
}

/// Whether a sheet has enough plays for a row of a chart.
fn has_plays(sheet: &Sheet) -> bool {
    let cells = sheet.rows().iter().take(grid::MAX_ROWS).flat_map(|row| row.cells());
    let words = cells.flat_map(|cell| cell.split_whitespace());
    words.filter(|word| words::is_play(word)).nth(9).is_some()
}

fn names<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> Vec<String> {
    let named = sheets.into_iter().filter_map(Sheet::name);
    named.map(|name| format!("sheet {}", quote(name))).collect()
}
