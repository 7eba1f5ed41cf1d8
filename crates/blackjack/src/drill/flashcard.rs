use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::chart::{Chart, Row};
use crate::{Card, Play, Plays, Rules, Value};

/// What a drill practises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The chart's play for a hand.
    #[default]
    Plays,
    /// The play for a hand at a count.
    Indices,
    /// The running count, the true count and the bet.
    Count,
}

impl Topic {
    /// Every topic, in the order of learning.
    pub const ALL: [Self; 3] = [Self::Plays, Self::Indices, Self::Count];
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["plays", "indices", "count"][*self as usize])
    }
}

impl FromStr for Topic {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let named = |topic: &Self| topic.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            InputError::new(format!("{} is not a drill", quote(text)))
                .mend(suggest(text, Self::ALL.map(|topic| topic.to_string())))
        })
    }
}

/// One question. It holds no answer, which depends on the rules and the strategy of the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Flashcard {
    /// What to do with a hand.
    Play {
        /// The hand.
        cards: Vec<Card>,
        /// The dealer's upcard.
        up: Card,
        /// The count, if indices are to be played.
        count: Option<i32>,
    },
    /// Whether to insure against an ace.
    Insurance {
        /// The count, if indices are to be played.
        count: Option<i32>,
    },
    /// The running count after some cards.
    RunningCount {
        /// The running count before them.
        running: i32,
        /// The cards.
        cards: Vec<Card>,
    },
    /// The true count, floored.
    TrueCount {
        /// The running count.
        running: i32,
        /// The decks that are left.
        decks_left: f64,
    },
    /// How many units to bet.
    Bet {
        /// The count.
        count: i32,
    },
}

impl Flashcard {
    /// The drill that the card belongs to.
    pub fn topic(&self) -> Topic {
        match self {
            Self::Play { count: None, .. } | Self::Insurance { count: None } => Topic::Plays,
            Self::Play { .. } | Self::Insurance { .. } => Topic::Indices,
            _ => Topic::Count,
        }
    }

    /// What the player is told, apart from any playing cards. It may be nothing.
    pub fn premise(&self) -> String {
        let at = |count: i32| format!("The count is {}.", Answer::Count(count.into()));
        let from = |running: i32| format!("The running count is {}", Answer::Count(running.into()));
        match *self {
            Self::Play { count, .. } => count.map_or(String::new(), at),
            Self::Insurance { count } => {
                count.map_or(String::new(), |count| at(count) + " ") + "The dealer shows an ace."
            }
            Self::RunningCount { running, .. } => format!("{}. Then come:", from(running)),
            Self::TrueCount { running, decks_left } => {
                let decks = if decks_left == 1.0 { "deck" } else { "decks" };
                format!("{}, with {decks_left} {decks} left.", from(running))
            }
            Self::Bet { count } => at(count),
        }
    }

    /// What the player is asked.
    pub fn question(&self) -> &'static str {
        match self {
            Self::Play { .. } => "Your play?",
            Self::Insurance { .. } => "Insurance?",
            Self::RunningCount { .. } => "Running count?",
            Self::TrueCount { .. } => "True count?",
            Self::Bet { .. } => "Units to bet?",
        }
    }

    /// The plays to choose from, if the card asks for one.
    pub(super) fn plays(&self, rules: Rules) -> Plays {
        match self {
            Self::Play { cards, up, .. } if cards.len() >= 2 => {
                rules.plays_against(&values(cards), up.value(), 1)
            }
            _ => Plays::default(),
        }
    }

    /// The cell of a chart that the card is about, if it asks for a play.
    pub fn cell(&self) -> Option<(Row, Value)> {
        let Self::Play { cards, up, .. } = self else { return None };
        Some((Chart::row_for(&values(cards), Play::ALL.into_iter().collect()), up.value()))
    }

    /// Whether two cards teach the same thing, as `T 6` and `9 7` against a ten do.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Play { cards, count, .. }, Self::Play { cards: others, count: at, .. }) => {
                self.cell() == other.cell()
                    && count == at
                    && (cards.len() > 2) == (others.len() > 2)
            }
            _ => self == other,
        }
    }
}

/// The card in a few words, such as `hard 16 against 10 at +2`.
impl fmt::Display for Flashcard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at =
            |count: &Option<i32>| count.map_or(String::new(), |count| format!(" at {count:+}"));
        match self {
            Self::Play { count, .. } => {
                self.cell().map_or(Ok(()), |(row, up)| write!(f, "{row} against {up}{}", at(count)))
            }
            Self::Insurance { count } => write!(f, "insurance{}", at(count)),
            Self::RunningCount { cards, .. } => write!(f, "counting {} cards", cards.len()),
            Self::TrueCount { running, decks_left } => {
                write!(f, "{running:+} over {decks_left} decks")
            }
            Self::Bet { count } => write!(f, "the bet at {count:+}"),
        }
    }
}

pub(super) fn values(cards: &[Card]) -> Vec<Value> {
    cards.iter().map(|card| card.value()).collect()
}
