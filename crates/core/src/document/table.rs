use super::text::Text;

/// Rows of text under a header. The first column names the rows.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// What it shows; may be empty.
    pub caption: String,
    /// The columns' names.
    pub header: Vec<String>,
    /// The rows, which may be shorter than the header.
    pub rows: Vec<Vec<Text>>,
}

impl Table {
    /// A table with these columns and no rows yet.
    pub fn new(header: impl IntoIterator<Item: ToString>) -> Self {
        Self {
            header: header.into_iter().map(|name| name.to_string()).collect(),
            ..Self::default()
        }
    }

    /// Says what it shows.
    pub fn caption(self, caption: impl ToString) -> Self {
        Self { caption: caption.to_string(), ..self }
    }

    /// Adds rows of anything that prints, or of [`Text`].
    pub fn rows(mut self, rows: impl IntoIterator<Item: IntoIterator<Item: Into<Text>>>) -> Self {
        self.rows.extend(rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()));
        self
    }

    /// Whether any bar is negative, so that all should start from the middle.
    pub fn has_losses(&self) -> bool {
        self.rows.iter().flatten().any(|cell| cell.bar.is_some_and(|bar| bar < 0.0))
    }

    /// Whether a column holds figures, which line up on the right.
    pub fn holds_numbers(&self, column: usize) -> bool {
        let is_number = |cell: &Text| {
            let text = cell.words.trim_start_matches(['+', '-', '−', '±', '<', '>', '≤', '≥', ' ']);
            // Digits that run into a capital letter begin a name.
            let after = text.trim_start_matches(|it: char| it.is_ascii_digit());
            text.is_empty() || after != text && !after.starts_with(char::is_uppercase)
        };
        self.rows.iter().filter_map(|row| row.get(column)).all(is_number)
    }
}

/// A value that may be missing, as a cell.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
