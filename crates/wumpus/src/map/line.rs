//! One line of a cave file, and the two layouts that it may have.

use oddsroom_input::InputError;

/// What stands between a cave's number and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// How many tunnels there are, then where they lead.
    Counted,
    /// Where exactly three tunnels lead.
    Three,
}

/// A line split by a layout. Its numbers are whole, but may be negative or of any size.
pub(super) struct Fields<'a> {
    pub(super) cave: &'a str,
    pub(super) tunnels: Vec<&'a str>,
    pub(super) rest: &'a str,
}

impl Layout {
    /// The file's layout: the counted one if every line fits it.
    ///
    /// A counted file with one bad line often fits the other layout too, with the surplus
    /// tunnels run into the names. So otherwise the layout is the one that leaves more names
    /// free of numbers, and the bad line is reported rather than the whole file misread.
    pub(super) fn of(lines: &[(usize, &str)]) -> Self {
        let fitting = |layout: Self| lines.iter().filter_map(move |line| layout.split(line.1).ok());
        let clean =
            |layout| fitting(layout).filter(|fit| leading_number(fit.rest).is_none()).count();
        if fitting(Self::Counted).count() == lines.len() {
            return Self::Counted;
        }
        let (counted, three) = (clean(Self::Counted), clean(Self::Three));
        let three_fits = fitting(Self::Three).count() == lines.len();
        let mostly_counted = 2 * counted > lines.len();
        if three > counted || (three_fits && (three == counted || !mostly_counted)) {
            Self::Three
        } else {
            Self::Counted
        }
    }

    pub(super) fn split(self, line: &str) -> Result<Fields<'_>, InputError> {
        let malformed = |cause: String| InputError::new(cause).mend(self.form());
        let (cave, mut rest) = leading_number(line)
            .ok_or_else(|| malformed("the line does not start with a cave's number".into()))?;
        let mut wanted = 3;
        if self == Self::Counted {
            let count =
                leading_number(rest).and_then(|(count, rest)| Some((count.parse().ok()?, rest)));
            (wanted, rest) =
                count.ok_or_else(|| malformed("the number of tunnels is missing".into()))?;
        }
        let mut tunnels = Vec::new();
        while tunnels.len() < wanted {
            let found = tunnels.len();
            let (to, after) =
                leading_number(rest).filter(|_| found < MAX_NUMBERS).ok_or_else(|| {
                    malformed(format!("{wanted} tunnels are expected, but the line lists {found}"))
                })?;
            tunnels.push(to);
            rest = after;
        }
        Ok(Fields { cave, tunnels, rest })
    }

    fn form(self) -> &'static str {
        match self {
            Self::Counted => "give the cave's number, how many tunnels, where they lead, its name",
            Self::Three => "give the cave's number, where its three tunnels lead, its name",
        }
    }
}

/// Far more tunnels than a cave may have, and few enough to cost no memory.
const MAX_NUMBERS: usize = 1000;

pub(super) fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | ';')
}

/// The whole number that some text starts with, perhaps in quotes, and what follows it.
pub(super) fn leading_number(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_separator);
    let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    let word = word.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(word);
    // A table with ragged rows comes out of some programs with 3.0 for 3.
    let word = word.strip_suffix(".0").unwrap_or(word);
    let digits = word.strip_prefix('-').unwrap_or(word);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some((word, rest))
}
