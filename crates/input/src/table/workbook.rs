//! Sheets of an xlsx workbook.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};

use super::builder::Builder;
use super::range::Range;
use super::sheet::{CellKind, Sheet};
use crate::error::InputError;
use crate::text::MAX_BYTES;
use crate::words::{quote, suggest};

/// The sheet that is wanted, or else the visible ones that have cells, or else an empty one.
pub(super) fn read(
    bytes: &[u8],
    wanted: Option<&str>,
    builder: &mut Builder,
) -> Result<Vec<Sheet>, InputError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let is_chosen = |sheet: &&calamine::Sheet| match wanted {
        Some(name) => sheet.name.to_lowercase() == name.to_lowercase(),
        None => sheet.visible == SheetVisible::Visible,
    };
    let mut sheets = Vec::new();
    for calamine::Sheet { name, .. } in listed.iter().filter(is_chosen) {
        read_cells(&mut workbook, name, builder)?;
        let merged = workbook.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        sheets.push(builder.finish(Some(name.clone()), merged.iter().map(range).collect()));
    }
    let is_used = |sheet: &Sheet| !sheet.rows.is_empty() || sheet.fault.is_some();
    if sheets.iter().any(is_used) {
        sheets.retain(is_used);
    }
    match wanted {
        _ if !sheets.is_empty() => Ok(sheets),
        None => Err(unreadable("it has no visible sheet of cells")),
        Some(name) => Err(InputError::new(format!("the workbook has no sheet {}", quote(name)))
            .mend(suggest(name, listed.iter().map(|sheet| &sheet.name)))),
    }
}

/// Cell by cell, because a range would take memory for every blank between two far corners.
fn read_cells(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    builder: &mut Builder,
) -> Result<(), InputError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
        let (line, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
        match cell.value {
            DataRef::Error(error) => {
                builder.spoil(
                    line,
                    column,
                    &format!("holds the error {error}"),
                    "mend its formula",
                );
            }
            DataRef::Empty if cell.formula.is_some() => {
                let mend = "open the file in a spreadsheet and save it again";
                builder.spoil(line, column, "holds a formula without a value", mend);
            }
            DataRef::DateTime(time) if time.is_datetime() => {
                let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
                let text = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
                builder.put(line, column, &text, CellKind::Date)?;
            }
            value => {
                let kind = match value {
                    DataRef::Float(_) | DataRef::Int(_) => CellKind::Number,
                    DataRef::DateTimeIso(_) => CellKind::Date,
                    _ => CellKind::Text,
                };
                builder.put(line, column, &Data::from(value).to_string(), kind)?;
            }
        }
    }
    Ok(())
}

fn range(&Dimensions { start, end }: &Dimensions) -> Range {
    Range {
        lines: start.0 as usize + 1..=end.0 as usize + 1,
        columns: start.1 as usize..=end.1 as usize,
    }
}

/// Really unpacks every part, since the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), InputError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(|| {
            InputError::new(format!("the workbook unpacks to over {} MB", MAX_BYTES >> 20))
                .mend("save the one sheet as CSV")
        })?;
    }
    Ok(())
}

fn unreadable(cause: impl std::fmt::Display) -> InputError {
    InputError::new(format!("this is not a readable xlsx workbook ({cause})"))
        .mend("save it as xlsx without a password, or as CSV")
}
