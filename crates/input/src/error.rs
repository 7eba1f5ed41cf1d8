use std::fmt;

use crate::plain::plain;

/// What is wrong with something a user supplied: where, why, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    file: Option<String>,
    sheet: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
    mend: Option<String>,
}

impl InputError {
    /// An error with only a cause, written as a lower-case clause.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), ..Details::default() }))
    }

    /// Adds what the user can do about it.
    pub fn mend(mut self, mend: impl fmt::Display) -> Self {
        self.0.mend = Some(mend.to_string());
        self
    }

    /// Adds a likely cause, after the remedy.
    pub(crate) fn also(self, suspect: String) -> Self {
        let mend = self.0.mend.iter().fold(suspect, |suspect, mend| format!("{mend}; {suspect}"));
        self.mend(mend)
    }

    pub(crate) fn in_sheet(mut self, sheet: Option<String>) -> Self {
        self.0.sheet = self.0.sheet.or(sheet);
        self
    }

    /// Adds the line, from 1, unless the error already has a place.
    pub fn at_line(mut self, line: usize) -> Self {
        if self.0.file.is_none() {
            self.0.line.get_or_insert(line);
        }
        self
    }

    /// Adds the column, from 1.
    pub fn at_column(mut self, column: usize) -> Self {
        self.0.column = Some(column);
        self
    }

    /// Adds the file's name. The first one stays, so an error in a file that another names
    /// points at the inner one.
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// The line, from 1, if the error has one.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, sheet, line, column, cause, mend } = &*self.0;
        let place = [
            file.clone(),
            sheet.as_ref().map(|sheet| format!("sheet {sheet}")),
            line.map(|line| format!("line {line}")),
            column.map(|column| format!("column {column}")),
        ];
        let place = place.into_iter().flatten().collect::<Vec<_>>().join(", ");
        if !place.is_empty() {
            write!(f, "{}: ", plain(&place))?;
        }
        f.write_str(&plain(cause))?;
        mend.iter().try_for_each(|mend| write!(f, "; {}", plain(mend)))
    }
}

impl std::error::Error for InputError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_file_line_cause_and_mend() {
        let error = InputError::new("no such cave").mend("use 0 to 5").at_line(3).in_file("a.txt");
        assert_eq!(error.to_string(), "a.txt, line 3: no such cave; use 0 to 5");
    }

    #[test]
    fn the_inner_file_keeps_its_place() {
        let error = InputError::new("empty").in_file("strips.csv").at_line(9).in_file("a.toml");
        assert_eq!(error.to_string(), "strips.csv: empty");
    }
}
