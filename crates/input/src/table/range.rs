//! Places in a sheet, as spreadsheets name them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::InputError;
use crate::words::quote;

/// The letters of a column counted from 0: `A`, `Z`, `AA`.
pub fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// The column, counted from 0, that up to three letters name.
pub fn column_index(letters: &str) -> Option<usize> {
    let digit = |letter: char| letter.to_digit(36)?.checked_sub(9).filter(|&digit| digit > 0);
    let number = letters.chars().take(3).try_fold(0, |sum, letter| Some(sum * 26 + digit(letter)?));
    (number.filter(|_| letters.len() <= 3)? as usize).checked_sub(1)
}

/// A block of cells, such as `B3:F40`. `B:F`, `3:40` and `B3:F` run to the sheet's edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Range {
    /// From 1.
    pub lines: RangeInclusive<usize>,
    /// From 0.
    pub columns: RangeInclusive<usize>,
}

impl Range {
    pub fn contains(&self, line: usize, column: usize) -> bool {
        self.lines.contains(&line) && self.columns.contains(&column)
    }
}

impl FromStr for Range {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let corner = |text: &str, (line, column): (usize, usize)| {
            let (letters, digits) =
                text.split_at(text.find(char::is_numeric).unwrap_or(text.len()));
            let line = if digits.is_empty() { line } else { digits.parse().ok()? };
            let column = if letters.is_empty() { column } else { column_index(letters)? };
            (!text.is_empty() && line > 0).then_some((line, column))
        };
        let bare = text.replace(['$', ' '], "");
        let range = bare.split_once(':').and_then(|(first, last)| {
            let (top, left) = corner(first, (1, 0))?;
            let (bottom, right) = corner(last, (usize::MAX, usize::MAX))?;
            (top <= bottom && left <= right)
                .then_some(Self { lines: top..=bottom, columns: left..=right })
        });
        range.ok_or_else(|| {
            InputError::new(format!("{} is not a range of cells", quote(text)))
                .mend("give the top left and the bottom right, such as B3:F40")
        })
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let corner = |line: usize, column: usize| {
            let letters = if column == usize::MAX { String::new() } else { column_letters(column) };
            if line == usize::MAX { letters } else { format!("{letters}{line}") }
        };
        let first = corner(*self.lines.start(), *self.columns.start());
        write!(f, "{first}:{}", corner(*self.lines.end(), *self.columns.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        assert_eq!([0, 25, 26, 701, 702].map(column_letters), ["A", "Z", "AA", "ZZ", "AAA"]);
        assert!((0..18_278).all(|column| column_index(&column_letters(column)) == Some(column)));
        assert_eq!(["", "A1", "name"].map(column_index), [None; 3]);
    }

    #[test]
    fn a_range_may_leave_its_edges_open() {
        let read = |text: &str| text.parse::<Range>().map(|range| range.to_string()).ok();
        for (text, range) in [("$b$3:f40", "B3:F40"), ("B:F", "B1:F"), ("3:40", "A3:40")] {
            assert_eq!(read(text).as_deref(), Some(range));
        }
        assert_eq!(["B3", "F3:B4", "A0:B1", ":", "3B:4C"].map(read), [const { None }; 5]);
    }
}
