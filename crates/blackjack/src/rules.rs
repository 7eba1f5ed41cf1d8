use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Serialize};

use crate::{Play, Plays, Points, Value};

/// The words for each rule, its default first.
const WORDS: [&[&str]; 10] = [
    &["6D", "1D", "2D", "3D", "4D", "5D", "7D", "8D"],
    &["S17", "H17"],
    &["DAS", "NDAS"],
    &["DOA", "D9", "D10"],
    &["SP4", "SP3", "SP2"],
    &["NRSA", "RSA"],
    &["NHSA", "HSA"],
    &["NS", "LS"],
    &["PEEK", "ENHC"],
    &["3:2", "6:5", "1:1"],
];

/// Decks, soft 17 and doubling after a split are always written; the rest only off the default.
const ALWAYS_WRITTEN: usize = 3;

/// A table's rules, which parse from and print as players' words, such as `6D H17 DAS LS`.
///
/// The table, the analyzer and the simulator all ask this type what is allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rules {
    /// For each rule, the place of its word in `WORDS`.
    chosen: [u8; WORDS.len()],
}

/// Which two-card hands may double.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubling {
    /// `DOA`: any.
    Any,
    /// `D9`: hard 9 to 11.
    NineToEleven,
    /// `D10`: hard 10 and 11.
    TenAndEleven,
}

/// What a natural pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payout {
    /// `3:2`.
    ThreeToTwo,
    /// `6:5`.
    SixToFive,
    /// `1:1`.
    Even,
}

impl Payout {
    /// The pay on a bet of one, in tenths.
    pub const fn tenths(self) -> i64 {
        match self {
            Self::ThreeToTwo => 15,
            Self::SixToFive => 12,
            Self::Even => 10,
        }
    }
}

impl Rules {
    /// Decks in the shoe, from 1 to 8.
    pub fn decks(self) -> u8 {
        [6, 1, 2, 3, 4, 5, 7, 8][usize::from(self.chosen[0])]
    }

    /// `H17` rather than `S17`.
    pub fn hits_soft_17(self) -> bool {
        self.chosen[1] == 1
    }

    /// `DAS` rather than `NDAS`.
    pub fn double_after_split(self) -> bool {
        self.chosen[2] == 0
    }

    /// Which hands may double.
    pub fn doubling(self) -> Doubling {
        [Doubling::Any, Doubling::NineToEleven, Doubling::TenAndEleven][usize::from(self.chosen[3])]
    }

    /// The most hands that splitting may make, from 2 to 4.
    pub fn max_hands(self) -> u8 {
        4 - self.chosen[4]
    }

    /// `RSA` rather than `NRSA`.
    pub fn resplit_aces(self) -> bool {
        self.chosen[5] == 1
    }

    /// `HSA` rather than `NHSA`.
    pub fn hit_split_aces(self) -> bool {
        self.chosen[6] == 1
    }

    /// `LS` rather than `NS`.
    pub fn late_surrender(self) -> bool {
        self.chosen[7] == 1
    }

    /// `PEEK` rather than `ENHC`: the dealer has a hole card and checks it for a natural.
    pub fn peeks(self) -> bool {
        self.chosen[8] == 0
    }

    /// What a natural pays.
    pub fn payout(self) -> Payout {
        [Payout::ThreeToTwo, Payout::SixToFive, Payout::Even][usize::from(self.chosen[9])]
    }

    /// Whether the dealer must draw to a hand.
    pub fn dealer_hits(self, points: Points) -> bool {
        points.total() < 17 || (points.total() == 17 && points.is_soft() && self.hits_soft_17())
    }

    /// The plays open to a hand of two or more cards, in a seat that holds so many `hands`.
    ///
    /// More than one hand means that this one came from a split, its first card being the split
    /// one. A hand that may only stand has no choice to make; a bust one has no plays.
    pub fn plays(self, cards: &[Value], hands: u8) -> Plays {
        self.plays_of(cards.iter().copied(), hands)
    }

    /// The same, for cards whose values are in no list.
    pub(crate) fn plays_of(
        self,
        mut cards: impl Iterator<Item = Value> + Clone,
        hands: u8,
    ) -> Plays {
        let points: Points = cards.clone().collect();
        let (first, second, third) = (cards.next(), cards.next(), cards.next());
        let (first_two, split) = (second.is_some() && third.is_none(), hands > 1);
        let split_ace = split && first == Some(Value::ACE);
        let open = points.total() < 21;
        let allows = |play: &Play| match play {
            Play::Stand => !points.is_bust(),
            Play::Hit => open && (!split_ace || self.hit_split_aces()),
            Play::Double => {
                let placed = !split || (self.double_after_split() && !split_ace);
                open && first_two && placed && self.doubles(points)
            }
            Play::Split => {
                let room = hands < self.max_hands() && (!split_ace || self.resplit_aces());
                first_two && first == second && room
            }
            Play::Surrender => open && first_two && !split && self.late_surrender(),
        };
        Play::ALL.into_iter().filter(allows).collect()
    }

    fn doubles(self, points: Points) -> bool {
        match self.doubling() {
            Doubling::Any => true,
            Doubling::NineToEleven => (9..=11).contains(&points.total()),
            Doubling::TenAndEleven => (10..=11).contains(&points.total()),
        }
    }

    /// For each rule, the word that these rules have and all that it could be.
    pub fn words(self) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        WORDS.into_iter().zip(self.chosen).map(|(words, place)| (words[usize::from(place)], words))
    }

    /// These rules with one word changed.
    pub fn with(mut self, word: &str) -> Result<Self, InputError> {
        let (rule, place) = look_up(word)?;
        self.chosen[rule] = place;
        Ok(self)
    }
}

fn look_up(word: &str) -> Result<(usize, u8), InputError> {
    let place = |words: &[&str]| words.iter().position(|known| known.eq_ignore_ascii_case(word));
    let found =
        WORDS.iter().enumerate().find_map(|(rule, words)| Some((rule, place(words)? as u8)));
    found.ok_or_else(|| {
        InputError::new(format!("{} is not a rule", quote(word)))
            .mend(suggest(word, WORDS.concat()))
    })
}

impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut chosen = [None; WORDS.len()];
        for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()) {
            let (rule, place) = look_up(word)?;
            if let Some(other) = chosen[rule].replace(place).filter(|&other| other != place) {
                let [first, second] = [other, place].map(|place| WORDS[rule][usize::from(place)]);
                return Err(InputError::new(format!("{first} and {second} contradict each other"))
                    .mend("keep one of them"));
            }
        }
        Ok(Self { chosen: chosen.map(Option::unwrap_or_default) })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words().enumerate();
        let written = words.filter(|&(rule, (word, all))| rule < ALWAYS_WRITTEN || word != all[0]);
        f.pad(&written.map(|(_, (word, _))| word).collect::<Vec<_>>().join(" "))
    }
}

serde_as_text!(Rules);
