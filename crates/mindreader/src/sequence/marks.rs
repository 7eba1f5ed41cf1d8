//! The marks in one cell.

use crate::Side;

pub(super) const MEND: &str = "write h and t, 1 and 0, or heads and tails";

/// The longer spellings first.
const WORDS: [(&str, Side); 8] = [
    ("heads", Side::Heads),
    ("head", Side::Heads),
    ("h", Side::Heads),
    ("tails", Side::Tails),
    ("tail", Side::Tails),
    ("t", Side::Tails),
    ("1", Side::Heads),
    ("0", Side::Tails),
];

/// Ways to ask for marks, which are not marks themselves.
const HEADINGS: [&str; 5] = ["h or t", "h and t", "h/t", "1 or 0", "0 or 1"];

/// Gives each mark in turn, or the byte at which something else stands.
///
/// A cell keeps to letters or to digits, so a heading such as `t1` is not two choices.
pub(super) fn scan(cell: &str, mut give: impl FnMut(Side)) -> Result<(), usize> {
    // Data frames write a column with gaps as decimals.
    let cell = if matches!(cell, "1.0" | "0.0") { &cell[..1] } else { cell };
    let (mut rest, mut digits) = (cell, None);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        let Some(first) = rest.bytes().next() else { return Ok(()) };
        let starts =
            |word: &str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        let alike = *digits.get_or_insert(first.is_ascii_digit()) == first.is_ascii_digit();
        let begins = |word: &str| word.as_bytes()[0] == first.to_ascii_lowercase();
        let found = WORDS.iter().find(|(word, _)| alike && begins(word) && starts(word));
        let &(word, side) = found.ok_or(cell.len() - rest.len())?;
        give(side);
        rest = &rest[word.len()..];
    }
}

/// How many marks a cell holds, if it holds nothing else.
pub(super) fn count(cell: &str) -> Option<usize> {
    let mut marks = 0;
    scan(cell, |_| marks += 1).ok().map(|()| marks)
}

/// Whether a cell was meant as marks, slips and all. Taking `hhtxht` for a name or a title would
/// drop a person without a word.
pub(super) fn is_meant(cell: &str) -> bool {
    count(cell).map_or_else(|| is_garbled(cell), |marks| marks > 0)
}

/// Whether most of a cell's words, letters or digits are marks.
fn is_garbled(cell: &str) -> bool {
    let start = cell.chars().take(1000).collect::<String>().to_lowercase();
    let short = WORDS.iter().fold(start, |text, (word, _)| text.replace(word, &word[..1]));
    let short = HEADINGS.iter().fold(short, |text, heading| text.replace(heading, "side"));

    let words = short.split([' ', ',']).filter(|word| !word.is_empty());
    let of_words = 3 * words.clone().filter_map(count).count() >= 2 * words.count().max(1);

    let signs = short.chars().filter(|c| c.is_alphanumeric()).count();
    let of_letters = 2 * short.matches(['h', 't']).count() > signs;

    let digits = short.matches(['0', '1']).count();
    let is_time = short.contains([':', '/']) || short.matches('-').count() == 2;
    let is_numbered_name = short.starts_with(char::is_alphabetic) && digits < 8;
    let of_digits = 3 * digits > 2 * signs && signs >= 4 && !is_time && !is_numbered_name;

    of_words || of_letters || of_digits
}
