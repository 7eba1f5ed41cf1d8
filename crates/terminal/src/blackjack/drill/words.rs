use oddsroom_blackjack::drill::{Drill, Flashcard, Marked, Progress, Score, Standing, Topic};
use oddsroom_blackjack::table::Move;
use serde::Serialize;

use crate::blackjack::table::{named, with_key};
use crate::show::{ACCENT, BAD, BOLD, DIM, GOOD, Present, Table, bar, counted, paint, percent};

/// How many of the latest days, and of the cards to come back, a person is shown.
const DAYS: usize = 14;
const TO_REVIEW: usize = 5;

pub(super) fn welcome(drill: &Drill) -> String {
    let system = match drill.topic() {
        Topic::Plays => String::new(),
        _ => format!(", {}", drill.system()),
    };
    let title = paint(ACCENT, format!("Drill: {}", drill.topic()));
    format!("{title}  {}{system}\n{}", drill.rules(), help(drill))
}

pub(super) fn help(drill: &Drill) -> String {
    format!("{} What you miss comes back. q leaves.", drill.instructions())
}

pub(super) fn question(card: &Flashcard, number: u64, cards: u64) -> String {
    let shown = match card {
        Flashcard::Play { cards, up, .. } => format!(" {} against {}", named(cards), named([up])),
        Flashcard::RunningCount { cards, .. } => format!(" {}", named(cards)),
        _ => String::new(),
    };
    format!("\n{}  {}", paint(DIM, format!("{number}/{cards}")), (card.premise() + &shown).trim())
}

pub(super) fn prompt(card: &Flashcard, choices: &[Move]) -> String {
    match choices {
        [] => card.question().to_owned(),
        _ => choices.iter().copied().map(with_key).collect::<Vec<_>>().join(", "),
    }
}

pub(super) fn verdict(marked: &Marked) -> String {
    let why = paint(DIM, format!("({})", marked.why));
    match marked.right {
        true => format!("{} {why}", paint(GOOD, "Right.")),
        false => format!("{} {} {why}", paint(BAD, "No:"), paint(BOLD, marked.answer)),
    }
}

/// Where the player stands in some topics.
#[derive(Serialize)]
pub(super) struct Standings {
    progress: Vec<Standing>,
}

impl Standings {
    pub fn of(progress: &Progress, topics: impl IntoIterator<Item = Topic>) -> Self {
        Self { progress: topics.into_iter().map(|topic| progress.standing(topic)).collect() }
    }
}

impl Present for Standings {
    fn text(&self) -> String {
        self.progress.iter().map(standing).collect::<Vec<_>>().join("\n\n")
    }

    fn csv(&self) -> Table {
        let rows = self.progress.iter().flat_map(|Standing { topic, days, .. }| {
            days.iter().map(move |(day, Score { asked, right })| {
                [topic.to_string(), day.to_string(), asked.to_string(), right.to_string()]
            })
        });
        Table::new(["topic", "day", "asked", "right"]).rows(rows)
    }
}

fn standing(Standing { topic, days, to_review, .. }: &Standing) -> String {
    let rows = days.iter().skip(days.len().saturating_sub(DAYS)).map(|(day, score)| {
        [
            day.to_string(),
            score.asked.to_string(),
            percent(score.share(), 0),
            bar(score.share(), 20),
        ]
    });
    let table = match days.is_empty() {
        true => format!("{}: not drilled yet.", paint(BOLD, topic)),
        false => Table::new([&topic.to_string(), "Cards", "Right", ""]).rows(rows).text(),
    };
    if to_review.is_empty() {
        return table;
    }
    let latest: Vec<String> = to_review.iter().take(TO_REVIEW).map(Flashcard::to_string).collect();
    let more = if to_review.len() > TO_REVIEW { ", ..." } else { "." };
    format!(
        "{table}\n{} to come back: {}{more}",
        counted(to_review.len(), "card"),
        latest.join(", ")
    )
}
