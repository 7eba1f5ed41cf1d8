use std::collections::BTreeMap;

use oddsroom_input::{InputError, decode};
use serde::{Deserialize, Serialize};

use super::day::Day;
use super::flashcard::{Flashcard, Topic};
use super::mark::Marked;
use crate::coach::{Mistake, Standard};
use crate::counting::Situation;
use crate::{Card, Rules};

const FORMAT: u64 = 1;
const MAX_BYTES: usize = 4 << 20;
/// Past these limits the oldest days and missed cards are forgotten.
const MAX_DAYS: usize = 3660;
const MAX_MISSED: usize = 500;
/// How many other cards come between a miss and its return.
const GAP: u64 = 2;

/// What a player has been asked and got wrong, over all days.
///
/// A missed card returns a few cards later. Once answered, it returns in the next session, and
/// if it is right then too it is dropped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    format: u64,
    /// How many cards have been answered, which is the clock that missed ones return by.
    answered: u64,
    days: BTreeMap<Day, BTreeMap<Topic, Score>>,
    /// The latest last.
    missed: Vec<Missed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Missed {
    card: Flashcard,
    /// The count of answered cards when it was last seen.
    at: u64,
    /// Whether it was right then.
    mended: bool,
    /// The rules that it was missed under, if its answer depends on them and they are known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
}

/// How many cards were answered, and how many rightly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The cards.
    pub asked: u64,
    /// Those that were right.
    pub right: u64,
}

impl Score {
    /// Counts one more answer.
    pub fn note(&mut self, right: bool) {
        self.asked = self.asked.saturating_add(1);
        self.right = self.right.saturating_add(right.into());
    }

    /// The share that was right, or 0 of none.
    pub fn share(self) -> f64 {
        self.right.min(self.asked) as f64 / self.asked.max(1) as f64
    }
}

/// Where a player stands in one topic.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TopicProgress {
    /// The topic.
    pub topic: Topic,
    /// The score on each day that it was drilled.
    pub days: BTreeMap<Day, Score>,
    /// The missed cards that are still to come back, the latest first.
    pub to_review: Vec<Flashcard>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: FORMAT, answered: 0, days: BTreeMap::new(), missed: Vec::new() }
    }
}

impl Progress {
    /// The name of the file that it is kept in.
    pub const FILE: &str = "blackjack-drills.json";

    /// Reads the JSON that progress serializes as, refusing a later format by name.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Label {
            format: u64,
        }
        let damaged = |cause: String| {
            let cause: String = cause.chars().take(200).collect();
            InputError::new(format!("the drills' progress is damaged: {cause}"))
                .mend("restore it from a copy, or delete it to start again")
        };
        if bytes.len() > MAX_BYTES {
            return Err(damaged(format!("it is over {} MB", MAX_BYTES >> 20)));
        }
        let (text, unreadable) =
            (decode(bytes)?, |error: serde_json::Error| damaged(error.to_string()));
        match serde_json::from_str(&text).map_err(unreadable)? {
            Label { format: FORMAT } => serde_json::from_str(&text).map_err(unreadable),
            Label { format } => Err(InputError::new(format!(
                "the drills' progress has format {format}, and the latest known is {FORMAT}"
            ))
            .mend("open it with a later oddsroom")),
        }
    }

    /// Takes in an answer that was given on some day.
    pub fn note(&mut self, marked: &Marked, day: Day) {
        self.answered = self.answered.saturating_add(1);
        self.days
            .entry(day)
            .or_default()
            .entry(marked.card.topic())
            .or_default()
            .note(marked.right);
        while self.days.len() > MAX_DAYS {
            self.days.pop_first();
        }
        let earlier = self.take(&marked.card, marked.rules);
        if !marked.right || earlier.is_some_and(|missed| !missed.mended) {
            self.keep(marked.card.clone(), marked.rules, marked.right);
        }
    }

    /// Takes in a mistake at the table, as a card to come back. One that only the unseen cards
    /// made a mistake cannot be asked, and is passed over.
    pub fn note_mistake(&mut self, mistake: &Mistake) {
        let (cards, count) = (mistake.cards.iter().copied().collect(), mistake.count);
        let up = Card::all().find(|card| card.value() == mistake.up);
        let card = match (mistake.standard, mistake.hand, up) {
            (Standard::Strategy, Situation::Insurance, _) => Flashcard::Insurance { count },
            (Standard::Strategy, _, Some(up)) => Flashcard::Play { cards, up, count },
            _ => return,
        };
        self.take(&card, mistake.rules);
        self.keep(card, mistake.rules, false);
    }

    /// Where the player stands in a topic.
    pub fn standing(&self, topic: Topic) -> TopicProgress {
        let days = self.days.iter().filter_map(|(&day, scores)| Some((day, *scores.get(&topic)?)));
        let to_review = self.of(topic).rev().map(|missed| missed.card.clone());
        TopicProgress { topic, days: days.collect(), to_review: to_review.collect() }
    }

    /// The missed cards that may be asked after so many answers in this session, the latest first.
    pub(super) fn due(
        &self,
        topic: Topic,
        answered: u64,
    ) -> impl Iterator<Item = (&Flashcard, Option<Rules>)> {
        let is_due = move |missed: &&Missed| {
            let since = self.answered.saturating_sub(missed.at);
            since >= answered || (!missed.mended && since >= GAP)
        };
        self.of(topic).rev().filter(is_due).map(|missed| (&missed.card, missed.rules))
    }

    fn of(&self, topic: Topic) -> impl DoubleEndedIterator<Item = &Missed> {
        self.missed.iter().filter(move |missed| missed.card.topic() == topic)
    }

    fn take(&mut self, card: &Flashcard, rules: Rules) -> Option<Missed> {
        let is_it = |missed: &Missed| {
            missed.card.is_like(card) && missed.rules.is_none_or(|it| it == rules)
        };
        let place = self.missed.iter().position(is_it)?;
        Some(self.missed.remove(place))
    }

    fn keep(&mut self, card: Flashcard, rules: Rules, mended: bool) {
        let rules = Some(rules).filter(|_| card.topic() != Topic::Count);
        self.missed.push(Missed { card, at: self.answered, mended, rules });
        self.missed.drain(..self.missed.len().saturating_sub(MAX_MISSED));
    }
}
