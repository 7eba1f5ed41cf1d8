//! The flips in one cell.

use oddsroom_input::InputError;

use crate::Side::{self, Heads, Tails};

pub(super) const MEND: &str = "write h and t, 1 and 0, or heads and tails";

/// The significant digits that a spreadsheet keeps of a number.
pub(super) const NUMBER_DIGITS: usize = 15;

/// A way of writing flips. One person keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    Letters,
    Digits,
    Truth,
}

/// The longer spellings first.
const WORDS: [(&str, Side, Notation); 10] = [
    ("true", Heads, Notation::Truth),
    ("false", Tails, Notation::Truth),
    ("heads", Heads, Notation::Letters),
    ("head", Heads, Notation::Letters),
    ("h", Heads, Notation::Letters),
    ("tails", Tails, Notation::Letters),
    ("tail", Tails, Notation::Letters),
    ("t", Tails, Notation::Letters),
    ("1", Heads, Notation::Digits),
    ("0", Tails, Notation::Digits),
];

/// What data frames write where a short sequence has ended.
const PADDING: [&str; 7] = ["", "NA", "N/A", "#N/A", "<NA>", "NaN", "NULL"];

/// What a cell that was meant as flips holds, slips and all.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub notation: Notation,
    pub count: u32,
}

impl Marks {
    /// Taking `hhtxht` for a name or a title would drop a person, so it counts as marks.
    pub fn of(cell: &str) -> Option<Self> {
        Self::exactly(cell).or_else(|| Self::garbled(cell))
    }

    /// The marks of a cell that holds nothing else.
    pub fn exactly(cell: &str) -> Option<Self> {
        let mut count = 0;
        Some(Self { notation: scan(cell, |_| count += 1).ok()??, count })
    }

    /// Three quarters of it are marks.
    fn garbled(cell: &str) -> Option<Self> {
        if is_scientific(cell) {
            return Some(Self { notation: Notation::Digits, count: NUMBER_DIGITS as u32 + 1 });
        }
        let start = cell.chars().take(1000).collect::<String>().to_lowercase();
        let is_time = start.contains([':', '/']) || start.matches('-').count() == 2;
        let words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let (mut letters, mut digits, mut signs) = (0, 0, 0);
        let is_side = |word: &str| ["heads", "head", "tails", "tail"].contains(&word);
        let is_spelled =
            3 * words.clone().filter(|it| is_side(it)).count() >= 2 * words.clone().count();
        for word in words {
            letters += if is_spelled || is_side(word) {
                word.len()
            } else {
                word.matches(['h', 't']).count()
            };
            digits += word.matches(['0', '1']).count();
            signs += word.chars().count();
        }
        let (notation, count) = match letters >= digits {
            true => (Notation::Letters, letters),
            false => (Notation::Digits, digits),
        };
        let is_heading = start.contains(" or ") || start.contains(" and ");
        let is_name = signs < 8
            && cell.starts_with(char::is_uppercase)
            && cell.contains(['a', 'e', 'i', 'o', 'u']);
        let is_meant = count >= 3 && 4 * count >= 3 * signs && !(is_time || is_heading || is_name);
        is_meant.then_some(Self { notation, count: signs as u32 })
    }
}

/// Gives each flip in turn and then their notation, or the byte at which something else stands.
pub(super) fn scan(cell: &str, mut give: impl FnMut(Side)) -> Result<Option<Notation>, usize> {
    // Data frames write a column with gaps as decimals.
    let cell = if matches!(cell, "1.0" | "0.0") { &cell[..1] } else { cell };
    let (mut rest, mut kept) = (cell, None);
    loop {
        rest = rest.trim_start_matches(is_separator);
        if rest.is_empty() {
            return Ok(kept);
        }
        let starts =
            |word: &str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        let found = WORDS.iter().find(|it| starts(it.0) && kept.is_none_or(|kept| kept == it.2));
        let &(word, side, notation) = found.ok_or(cell.len() - rest.len())?;
        give(side);
        (rest, kept) = (&rest[word.len()..], Some(notation));
    }
}

/// The name and the flips of `Ada: hthh` or `Ada hthh`. Without a colon it takes a few flips,
/// since `Matt H` is a name and `Class 10` a title.
pub(super) fn named(cell: &str) -> Option<(&str, &str)> {
    if let Some((name, flips)) = cell.rsplit_once(':') {
        let is_time = name.ends_with(char::is_numeric) && flips.len() == 2;
        return Marks::of(flips).filter(|_| !is_time).map(|_| (name.trim(), flips.trim()));
    }
    let (mut name, mut last) = (cell, None::<Marks>);
    while let Some((before, word)) = name.rsplit_once(char::is_whitespace) {
        // The 1 of `Pupil 1 0110101` and the T of `Ada T hthhtht` are part of the name.
        let goes_on = |marks: &Marks| {
            last.is_none_or(|last| last.notation == marks.notation && 3 * marks.count >= last.count)
        };
        let Some(marks) = Marks::of(word).filter(goes_on) else { break };
        (name, last) = (before.trim_end(), Some(marks));
    }
    let flips = cell[name.len()..].trim_start();
    let marks = Marks::of(flips).filter(|marks| marks.count >= 4)?;
    let is_name = Marks::of(name).is_none_or(|own| own.notation != marks.notation);
    is_name.then_some((name, flips))
}

pub(super) fn is_blank(cell: &str) -> bool {
    PADDING.iter().any(|padding| cell.eq_ignore_ascii_case(padding))
}

/// Whether it is a run of digits as a spreadsheet shows a large number: `1.011E+48`.
pub(super) fn is_scientific(cell: &str) -> bool {
    cell.split_once(['e', 'E']).is_some_and(|(digits, power)| {
        digits.starts_with('1')
            && digits.chars().all(|digit| "01.,".contains(digit))
            && power.parse::<u16>().is_ok()
    })
}

pub(super) fn no_choices() -> InputError {
    InputError::new("there are no choices here").mend(MEND)
}

fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | ';')
}
