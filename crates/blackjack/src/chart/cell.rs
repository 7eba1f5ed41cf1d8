use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use crate::{Play, Plays, Points};

/// How people write each play. A spelling comes before any that it begins with.
const SPELLINGS: [(&str, Play); 17] = [
    ("surrender", Play::Surrender),
    ("surr", Play::Surrender),
    ("sur", Play::Surrender),
    ("su", Play::Surrender),
    ("sr", Play::Surrender),
    ("r", Play::Surrender),
    ("u", Play::Surrender),
    ("split", Play::Split),
    ("sp", Play::Split),
    ("p", Play::Split),
    ("stand", Play::Stand),
    ("s", Play::Stand),
    ("double", Play::Double),
    ("dbl", Play::Double),
    ("d", Play::Double),
    ("hit", Play::Hit),
    ("h", Play::Hit),
];

/// Plays in order of preference. It prints as a chart's letters: `Dh` is double, or else hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell {
    first: Play,
    /// No play is here twice, and none follows a hit or a stand.
    others: [Option<Play>; 3],
}

impl Cell {
    /// The cell with one play.
    pub const fn new(first: Play) -> Self {
        Self { first, others: [None; 3] }
    }

    /// The cell with one more play to fall back on, unless it could never be reached.
    #[must_use]
    pub fn or(mut self, play: Play) -> Self {
        if !self.is_complete() && self.plays().all(|earlier| earlier != play) {
            self.others[self.plays().count() - 1] = Some(play);
        }
        self
    }

    /// The first choice.
    pub const fn first(self) -> Play {
        self.first
    }

    /// The last resort.
    pub(crate) fn last(self) -> Play {
        self.plays().last().unwrap_or(self.first)
    }

    /// The cell for a hand that has been hit, and so cannot surrender.
    pub(super) fn after_hit(self) -> Self {
        match (self.first, self.others) {
            (Play::Surrender, [Some(first), second, third]) => {
                Self { first, others: [second, third, None] }
            }
            _ => self,
        }
    }

    /// The plays, the first choice first.
    pub fn plays(self) -> impl Iterator<Item = Play> {
        std::iter::once(self.first).chain(self.others.into_iter().flatten())
    }

    /// The first of the plays that is open. A split ace that may not take its hit stands.
    pub fn play(self, open: Plays) -> Play {
        self.plays().find(|&play| open.contains(play)).unwrap_or(Play::Stand)
    }

    /// The letters that a drawn chart shows. They end at a split, since a pair that is not split
    /// goes by its total.
    pub fn letters(self) -> String {
        let letters = self.to_string();
        letters.split_inclusive(['P', 'p']).next().unwrap_or_default().to_owned()
    }

    /// The cell in words, such as `double, else hit`.
    pub fn in_words(self) -> String {
        let shown = self.plays().take(self.letters().len());
        shown.map(|play| play.to_string()).collect::<Vec<_>>().join(", else ")
    }

    /// Whether the cell ends in a play that every hand has.
    pub(super) fn is_complete(self) -> bool {
        self.plays().any(|play| matches!(play, Play::Hit | Play::Stand))
    }

    /// The cell with what a bare `D` or `R` leaves unsaid, for a hand of so many points.
    pub(super) fn completed(self, points: Points) -> Self {
        let stands = match self.last() {
            Play::Double => points.is_soft() && points.total() >= 18,
            _ => points.total() >= 17,
        };
        self.or(if stands { Play::Stand } else { Play::Hit })
    }

    /// The letter for a play.
    pub const fn letter(play: Play) -> char {
        match play {
            Play::Stand => 'S',
            Play::Hit => 'H',
            Play::Double => 'D',
            Play::Split => 'P',
            Play::Surrender => 'R',
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters: String = self.plays().map(Self::letter).collect();
        letters[1..].make_ascii_lowercase();
        f.pad(&letters)
    }
}

impl FromStr for Cell {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let refuse = |cause: &str| {
            InputError::new(format!("{} {cause}", quote(text))).mend(
                "write H (hit), S (stand), D (double), P (split) or R (surrender), \
                 the first choice first, as in Dh",
            )
        };
        let lower = text.to_lowercase();
        let mut cell: Option<Self> = None;
        for mut rest in lower.split([' ', '/', '|', ',']) {
            while !rest.is_empty() {
                let spelled = |&(word, play)| Some((rest.strip_prefix(word)?, play));
                let (after, play) =
                    SPELLINGS.iter().find_map(spelled).ok_or_else(|| refuse("is not a play"))?;
                let longer = cell.map_or(Self::new(play), |cell| cell.or(play));
                if cell.replace(longer) == Some(longer) {
                    return Err(refuse("ends in a play that could never be reached"));
                }
                rest = after;
            }
        }
        cell.ok_or_else(|| refuse("is not a play"))
    }
}

serde_as_text!(Cell);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_read_as_people_write_them() {
        let cases = [
            ("dh", "Dh"),
            ("D/S", "Ds"),
            ("UH", "Rh"),
            ("Sr", "R"),
            ("SrH", "Rh"),
            ("SP", "P"),
            ("Rph", "Rph"),
            ("Stand", "S"),
        ];
        for (written, meant) in cases {
            assert_eq!(written.parse::<Cell>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn letters_that_could_never_be_played_are_refused() {
        for text in ["", "/", "X", "HS", "DD", "Sd", "Hp"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
