//! A player's progress in words.

use oddsroom_core::document::{Document, Table, Text, ToDocument};
use oddsroom_core::figures::{counted, percent};
use serde::Serialize;

use super::flashcard::{Flashcard, Topic};
use super::progress::{Progress, TopicProgress};

/// How many of the latest days, and of the cards to come back, a person is shown.
const DAYS: usize = 14;
const TO_REVIEW: usize = 5;

/// Where a player stands in some topics.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ProgressReport {
    /// By topic.
    pub progress: Vec<TopicProgress>,
}

impl Progress {
    /// Where the player stands in some topics.
    pub fn report(&self, topics: impl IntoIterator<Item = Topic>) -> ProgressReport {
        ProgressReport { progress: topics.into_iter().map(|topic| self.standing(topic)).collect() }
    }
}

impl ToDocument for ProgressReport {
    fn document(&self) -> Document {
        let data = self.progress.iter().flat_map(|TopicProgress { topic, days, .. }| {
            days.iter().map(move |(day, it)| {
                [topic.to_string(), day.to_string(), it.asked.to_string(), it.right.to_string()]
            })
        });
        Document::default()
            .sections(self.progress.iter().map(topic))
            .data(Table::new(["topic", "day", "asked", "right"]).rows(data))
    }
}

fn topic(TopicProgress { topic, days, to_review }: &TopicProgress) -> Document {
    let rows = days.iter().skip(days.len().saturating_sub(DAYS)).map(|(day, score)| {
        [day.into(), score.asked.into(), Text::with_bar(percent(score.share(), 0), score.share())]
    });
    let document = match days.is_empty() {
        true => Document::default().text(format!("{topic}: not drilled yet.")),
        false => {
            Document::default().table(Table::new([&topic.to_string(), "Cards", "Right"]).rows(rows))
        }
    };
    if to_review.is_empty() {
        return document;
    }
    let latest: Vec<String> = to_review.iter().take(TO_REVIEW).map(Flashcard::to_string).collect();
    let more = if to_review.len() > TO_REVIEW { ", ..." } else { "." };
    document.text(format!(
        "{} to come back: {}{more}",
        counted(to_review.len(), "card"),
        latest.join(", ")
    ))
}
