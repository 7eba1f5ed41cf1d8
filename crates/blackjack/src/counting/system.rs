use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Serialize};

use super::seen::Seen;
use crate::{Card, Value};

/// The largest tag, either way.
const MAX_TAG: f64 = 10.0;

/// The published systems. Tags are in halves, from the ace to the ten.
const PUBLISHED: [(&str, System); 8] = [
    ("Hi-Lo", System::HI_LO),
    ("KO", System::tagged([-2, 2, 2, 2, 2, 2, 2, 0, 0, -2])),
    ("Hi-Opt I", System::tagged([0, 0, 2, 2, 2, 2, 0, 0, 0, -2])),
    ("Hi-Opt II", System::tagged([0, 2, 2, 4, 4, 2, 2, 0, 0, -4])),
    ("Omega II", System::tagged([0, 2, 2, 4, 4, 4, 2, 0, -2, -4])),
    ("Zen", System::tagged([-2, 2, 2, 4, 4, 4, 2, 0, 0, -4])),
    ("Wong Halves", System::tagged([-2, 1, 2, 2, 3, 2, 1, 0, -1, -2])),
    ("Red Seven", System { red_seven: 2, ..System::HI_LO }),
];

/// Other names by which players know them, in the form that `key` gives.
const ALIASES: [(&str, &str); 8] = [
    ("highlow", "hilo"),
    ("knockout", "ko"),
    ("hiopt1", "hiopti"),
    ("hiopt2", "hioptii"),
    ("omega2", "omegaii"),
    ("zencount", "zen"),
    ("halves", "wonghalves"),
    ("red7", "redseven"),
];

/// A way of counting: a tag for each card. The default is Hi-Lo.
///
/// It parses from a published system's name, or from ten tags for A, 2 to 9 and the tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct System {
    /// In halves, by [`Value::index`].
    tags: [i8; 10],
    /// What a red seven adds to the seven's tag, in halves.
    red_seven: i8,
}

impl System {
    /// Twos to sixes count one, and tens and aces minus one.
    pub const HI_LO: Self = Self::tagged([-2, 2, 2, 2, 2, 2, 0, 0, 0, -2]);

    const fn tagged(tags: [i8; 10]) -> Self {
        Self { tags, red_seven: 0 }
    }

    /// The systems that have names.
    pub fn published() -> impl Iterator<Item = Self> {
        PUBLISHED.into_iter().map(|(_, system)| system)
    }

    /// What a card adds to the running count.
    pub fn tag(self, card: Card) -> f64 {
        f64::from(self.halves(card)) / 2.0
    }

    /// Whether a whole deck counts to zero. If not, play goes by the running count.
    pub fn is_balanced(self) -> bool {
        self.deck_halves() == 0
    }

    /// The running count of a fresh shoe.
    pub fn start(self, decks: u8) -> f64 {
        f64::from(self.start_halves(decks)) / 2.0
    }

    /// Refuses indices that were made for another system.
    pub(crate) fn check_plays(self, made_for: Self) -> Result<(), InputError> {
        if made_for == self {
            return Ok(());
        }
        Err(InputError::new(format!("the indices are for {made_for}, but the count is {self}"))
            .mend(format!(
                "derive its own with `oddsroom blackjack indices --count '{self}' --csv`, \
             and play that file with --indices"
            )))
    }

    /// What a side count adds to the running count, in halves, for each ace that is left beyond
    /// its share: enough to make an ace weigh as a ten does.
    pub(crate) fn ace_correction(self) -> i32 {
        i32::from(self.tags[Value::ACE.index()] - self.tags[Value::TEN.index()])
    }

    pub(crate) fn halves(self, card: Card) -> i32 {
        i32::from(self.tags[card.value().index()] + self.red_seven * i8::from(card.is_red_seven()))
    }

    /// Red Seven ends a shoe at zero. The others, like KO, end it at the count of one deck.
    pub(crate) fn start_halves(self, decks: u8) -> i32 {
        -self.deck_halves() * (i32::from(decks) - i32::from(self.red_seven == 0))
    }

    pub(super) fn running_halves(self, seen: &Seen) -> i32 {
        let tagged = |value: Value| i32::from(self.tags[value.index()]) * i32::from(seen.of(value));
        let red_sevens = i32::from(self.red_seven) * i32::from(seen.red_sevens());
        self.start_halves(seen.decks())
            + Value::ALL.into_iter().map(tagged).sum::<i32>()
            + red_sevens
    }

    fn deck_halves(self) -> i32 {
        let tagged =
            |value: Value| i32::from(self.tags[value.index()]) * i32::from(value.per_deck());
        Value::ALL.into_iter().map(tagged).sum::<i32>() + 2 * i32::from(self.red_seven)
    }

    fn from_tags(text: &str) -> Result<Self, InputError> {
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let tags = words.filter(|word| !word.is_empty()).map(parse_tag);
        let tags: [i8; 10] =
            tags.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|tags: Vec<_>| {
                InputError::new(format!("a count has ten tags, not {}", tags.len()))
                    .mend("give them for A, 2 to 9 and the tens, as in \"-1 1 1 1 1 1 0 0 0 -1\"")
            })?;
        Ok(Self::tagged(tags))
    }
}

fn parse_tag(word: &str) -> Result<i8, InputError> {
    let tag = word.replace(['−', '–'], "-").parse::<f64>().ok();
    let tag = tag.filter(|tag| tag.abs() <= MAX_TAG && (tag * 2.0).fract() == 0.0);
    tag.map(|tag| (tag * 2.0) as i8).ok_or_else(|| {
        InputError::new(format!("{} is not a tag", quote(word)))
            .mend(format!("use whole numbers or halves from -{MAX_TAG} to {MAX_TAG}"))
    })
}

/// A name without its case, spaces and hyphens.
fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Default for System {
    fn default() -> Self {
        Self::HI_LO
    }
}

impl FromStr for System {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if !text.trim_start().starts_with(char::is_alphabetic) {
            return Self::from_tags(text);
        }
        let typed = key(text);
        let wanted = ALIASES.iter().find(|(alias, _)| *alias == typed).map_or(&*typed, |a| a.1);
        let found = PUBLISHED.iter().find(|(name, _)| key(name) == wanted);
        found.map(|&(_, system)| system).ok_or_else(|| {
            InputError::new(format!("{} is not a counting system", quote(text)))
                .mend(suggest(text, PUBLISHED.map(|(name, _)| name)))
        })
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match PUBLISHED.iter().find(|(_, system)| system == self) {
            Some((name, _)) => f.pad(name),
            None => f.pad(&self.tags.map(|tag| (f64::from(tag) / 2.0).to_string()).join(" ")),
        }
    }
}

serde_as_text!(System);

#[cfg(test)]
mod tests {
    use super::*;

    fn system(text: &str) -> System {
        text.parse().unwrap()
    }

    #[test]
    fn only_ko_and_red_seven_are_unbalanced_and_start_below_zero() {
        let unbalanced = System::published().filter(|system| !system.is_balanced());
        let starts: Vec<_> = unbalanced.map(|s| (s.to_string(), s.start(6))).collect();
        assert_eq!(starts, [("KO".into(), -20.0), ("Red Seven".into(), -12.0)]);
    }

    #[test]
    fn red_seven_counts_only_red_sevens() {
        let tags = ["7h", "7d", "7s", "7c"].map(|card| system("red-7").tag(card.parse().unwrap()));
        assert_eq!(tags, [1.0, 1.0, 0.0, 0.0]);
    }

    #[test]
    fn a_system_is_named_loosely_or_given_as_tags() {
        assert_eq!(system("hi-opt-2").to_string(), "Hi-Opt II");
        assert_eq!(system("-1,+1,1,1,1,1,0,0,0,-1"), System::HI_LO);
        assert_eq!(system("1 1 1 1 1 1 1 1 0.5 -2").to_string(), "1 1 1 1 1 1 1 1 0.5 -2");
        for text in ["", "hi-low-ish", "1 1 1", "0.3 1 1 1 1 1 0 0 0 -1", "99 1 1 1 1 1 0 0 0 0"] {
            assert!(text.parse::<System>().is_err(), "{text}");
        }
    }
}
