//! A sheet's rows with their marks, parted into title, header and body.

use oddsroom_input::{InputError, Row, Sheet, column_index, quote, suggest};

use super::marks::{self, Marks, Notation, no_choices};

/// Words for a column of people's names, the best first.
pub(super) const NAMES: &[&str] = &[
    "name",
    "student",
    "pupil",
    "person",
    "participant",
    "player",
    "subject",
    "username",
    "email",
    "id",
];

pub(super) struct Grid<'a> {
    pub sheet: &'a Sheet,
    pub titles: Vec<Line<'a>>,
    pub header: Option<Line<'a>>,
    /// It is never empty.
    pub body: Vec<Line<'a>>,
    pub width: usize,
}

/// A row, in which `Ada: hthh` has become two cells.
pub(super) struct Line<'a> {
    pub row: &'a Row,
    pub cells: Vec<(&'a str, Option<Marks>)>,
}

impl<'a> Line<'a> {
    fn new(row: &'a Row) -> Self {
        let mut cells = row.cells().iter().map(String::as_str);
        let first = cells.next().unwrap_or_default();
        let may_be_named = match row.cells().len() {
            1 => Marks::exactly(first).is_none(),
            _ => first.contains(':'),
        };
        let named = Some(first).filter(|_| may_be_named).and_then(marks::named);
        let start = named.map_or_else(|| vec![first], |(name, flips)| vec![name, flips]);
        Self { row, cells: start.into_iter().chain(cells).map(|it| (it, Marks::of(it))).collect() }
    }

    pub fn text(&self, column: usize) -> &'a str {
        self.cells.get(column).map_or("", |cell| cell.0)
    }

    pub fn marks(&self, column: usize) -> Option<Marks> {
        self.cells.get(column)?.1
    }

    /// The column of its row that a cell came from.
    pub fn origin(&self, column: usize) -> usize {
        column.saturating_sub(self.cells.len() - self.row.cells().len())
    }

    /// Whether it has flips, which a row of headings `1, 2, 3` has not.
    fn has_flips(&self) -> bool {
        let counts = self.cells.windows(2).any(|pair| [pair[0].0, pair[1].0] == ["1", "2"]);
        let numbers = self.cells.iter().filter_map(|cell| cell.0.parse::<u32>().ok());
        let is_numbering = counts && numbers.is_sorted_by(|a, b| a + 1 == *b);
        !is_numbering && self.cells.iter().any(|cell| cell.1.is_some())
    }

    /// Whether it has words over the flips of the next row, if also a stray `TH` or `10`.
    fn heads(&self, next: &Self) -> bool {
        let over = || (0..next.cells.len()).filter(|&column| next.marks(column).is_some());
        let is_word = |text: &str| !marks::is_blank(text) && text.chars().nth(1).is_some();
        let words = over().filter(|&at| self.marks(at).is_none() && is_word(self.text(at))).count();
        words > 0 && words >= over().filter(|&column| self.marks(column).is_some()).count()
    }
}

impl<'a> Grid<'a> {
    pub fn new(sheet: &'a Sheet) -> Result<Self, InputError> {
        let mut titles: Vec<Line> = sheet.rows().iter().map(Line::new).collect();
        align_unnamed(&mut titles);
        // With no flips at all, the last row's first fault is the most useful thing to say.
        let top = titles.iter().position(Line::has_flips).or(titles.len().checked_sub(1));
        let mut top = top.ok_or_else(no_choices)?;
        top += usize::from(is_header_in_disguise(&titles[top..]));
        // Whatever follows a form's header is an answer, even if it holds no flips.
        let is_form = |line: &Line| {
            line.cells.len() > 1 && line.cells.iter().any(|cell| is_names_heading(cell.0))
        };
        let body =
            titles.split_off(titles[..top].iter().rposition(is_form).map_or(top, |at| at + 1));
        let width = body.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let header = titles.pop_if(|line| line.cells.len() > 1 || width == 1);
        let width = width.max(header.as_ref().map_or(0, |line| line.cells.len()));
        Ok(Self { sheet, titles, header, body, width })
    }

    /// A column's heading, which is empty without a header.
    pub fn heading(&self, column: usize) -> &'a str {
        self.header.as_ref().map_or("", |header| header.text(column))
    }

    /// A column for a message: `C ("Age")`.
    pub fn describe(&self, column: usize) -> String {
        match (self.sheet.column_name(column), self.heading(column)) {
            (letters, "") => letters,
            (letters, heading) => format!("{letters} ({})", quote(heading)),
        }
    }

    /// The column that a user means by a heading, or else by letters.
    pub fn find(&self, wanted: &str) -> Result<usize, InputError> {
        let (wanted, columns) = (wanted.trim(), || 0..self.width);
        let headed = columns().find(|&at| self.heading(at).to_lowercase() == wanted.to_lowercase());
        let margin = column_index(&self.sheet.column_name(0));
        let lettered = || column_index(wanted)?.checked_sub(margin?).filter(|&at| at < self.width);
        headed.filter(|_| !wanted.is_empty()).or_else(lettered).ok_or_else(|| {
            let name = |column| match self.heading(column) {
                "" => self.sheet.column_name(column),
                heading => heading.to_owned(),
            };
            InputError::new(format!("there is no column {}", quote(wanted)))
                .mend(suggest(wanted, columns().take(100).map(name)))
        })
    }
}

/// Among named sequences, one that lacks its name moves over to stand under the others.
fn align_unnamed(lines: &mut [Line]) {
    let is_run = |line: &Line, column| line.marks(column).is_some_and(|marks| marks.count >= 4);
    if lines.iter().any(|line| line.marks(0).is_none() && is_run(line, 1)) {
        let unnamed = lines.iter_mut().filter(|line| line.cells.len() == 1 && is_run(line, 0));
        unnamed.for_each(|line| line.cells.insert(0, ("", None)));
    }
}

/// Whether the first of some rows is a header although it holds marks.
fn is_header_in_disguise(lines: &[Line]) -> bool {
    let [first, next, ..] = lines else { return false };
    // A data frame leaves the corner blank, and may head its columns 0 and 1.
    let is_frame = first.text(0).is_empty() && counts_up(&lines[1..], 0);
    let is_spelled = |line: &Line| {
        let is_word = |marks: Marks| marks.count == 1 && marks.notation != Notation::Digits;
        line.cells.iter().any(|&(text, marks)| text.len() > 1 && marks.is_some_and(is_word))
    };
    let is_side = first.cells.len() <= 3 && is_spelled(first) && !lines[1..].iter().any(is_spelled);
    is_frame || is_side || first.heads(next)
}

/// Whether a column numbers its rows, from 0 or 1.
pub(super) fn counts_up(lines: &[Line], column: usize) -> bool {
    let from = |first: usize| (first..).zip(lines).all(|(n, it)| it.text(column).parse() == Ok(n));
    from(0) || from(1)
}

/// Whether a heading asks for a name. `Student A` and `Red player` are names themselves.
pub(super) fn is_names_heading(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let mut words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_name = |word: &str| NAMES.contains(&word.trim_end_matches('s'));
    words.next_back().is_some_and(|last| matches!(last, "name" | "id") || is_name(&heading))
}

/// Whether any of the words, or its plural, stands whole in the text.
pub(super) fn has_word(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    let mut parts = text.split(|c: char| !c.is_alphabetic());
    let is_plural =
        |part: &str, word: &str| matches!(part.strip_prefix(word), Some("" | "s" | "es"));
    parts.any(|part| words.iter().any(|word| is_plural(part, word)))
}
