//! From bytes to the sheets that the user points at.

use super::builder::Builder;
use super::range::Range;
use super::sheet::Sheet;
use super::{delimited, workbook};
use crate::error::InputError;
use crate::text::{check_size, decode_lines};

/// The part of a file that holds a table: a sheet, a range of cells, both or neither.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    sheet: Option<String>,
    range: Option<Range>,
}

impl Selection {
    /// A workbook's sheet by its name, and cells such as `B3:F40`.
    pub fn new(sheet: Option<&str>, range: Option<&str>) -> Result<Self, InputError> {
        Ok(Self { sheet: sheet.map(str::to_owned), range: range.map(str::parse).transpose()? })
    }

    /// Whether it leaves nothing out.
    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }

    /// The range, in words for an account of how a file was read.
    pub(crate) fn cells(&self) -> Option<String> {
        self.range.as_ref().map(|range| format!("cells {range}"))
    }

    /// The chosen sheet, or else every visible worksheet that has cells. There is at least one.
    pub fn sheets(&self, bytes: &[u8]) -> Result<Vec<Sheet>, InputError> {
        check_size(bytes)?;
        let mut builder = Builder::new(self.range.clone());
        if Sheet::is_workbook(bytes) {
            return workbook::read(bytes, self.sheet.as_deref(), &mut builder);
        }
        if self.sheet.is_some() {
            return Err(InputError::new("only an xlsx workbook has named sheets")
                .mend("leave the sheet's name out"));
        }
        delimited::read(&decode_lines(bytes)?, &mut builder)?;
        Ok(vec![builder.finish(None, Vec::new())])
    }
}

impl Sheet {
    /// Reads text with commas, semicolons or tabs, or a workbook's first sheet that has cells.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        Self::read_named(bytes, None)
    }

    /// As [`Sheet::read`], choosing a workbook's sheet by name.
    pub fn read_named(bytes: &[u8], sheet: Option<&str>) -> Result<Self, InputError> {
        let first = Selection::new(sheet, None)?.sheets(bytes)?.swap_remove(0);
        first.parse(|_| Ok(())).map(|()| first)
    }

    /// Whether the bytes are a spreadsheet's own file rather than text.
    pub fn is_workbook(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
    }
}
