//! Sheets of an xlsx workbook.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx};

use crate::sheet::Builder;
use crate::{InputError, MAX_BYTES, quote, suggest};

pub(crate) fn read(
    bytes: &[u8],
    sheet: Option<&str>,
    builder: &mut Builder,
) -> Result<(), InputError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let name = match sheet {
        Some(wanted) => {
            let names = workbook.sheet_names();
            let found = names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
            found.cloned().ok_or_else(|| {
                InputError::new(format!("the workbook has no sheet {}", quote(wanted)))
                    .mend(suggest(wanted, &names))
            })?
        }
        None => {
            let mut sheets = workbook.sheets_metadata().iter();
            let first = sheets.find(|sheet| sheet.visible == SheetVisible::Visible);
            first.ok_or_else(|| unreadable("it has no visible sheet"))?.name.clone()
        }
    };
    // Cell by cell, because a range would take memory for every blank between two far corners.
    let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let (line, column) = (row as usize + 1, column as usize);
        let text = match cell.get_value() {
            DataRef::Error(error) => {
                return Err(InputError::new(format!("the cell holds the error {error}"))
                    .mend("mend its formula")
                    .at_line(line)
                    .at_column(column + 1));
            }
            DataRef::DateTime(time) if time.is_datetime() => {
                let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
            value => Data::from(value.clone()).to_string(),
        };
        builder.put(line, column, &text)?;
    }
    Ok(())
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
