use oddsroom_input::{InputError, quote};
use serde::Serialize;

use super::answer::Answer;
use super::deck::Drill;
use super::flashcard::{Flashcard, values};
use crate::counting::{Action, Index, Situation};
use crate::table::Move;
use crate::{Card, Rules};

/// The most cards that a flash card shows, and the furthest from zero that its count is.
const MAX_CARDS: usize = 21;
const MAX_RUNNING: u32 = 10_000;

/// An answer, marked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Marked {
    /// The question.
    pub card: Flashcard,
    /// What the player answered.
    pub given: Answer,
    /// The right answer.
    pub answer: Answer,
    /// Whether they are the same.
    pub right: bool,
    /// The rule or the sum that gives the answer, as a clause.
    pub why: String,
    /// The rules that the answer is for.
    #[serde(skip)]
    pub rules: Rules,
}

impl Drill {
    /// Marks what the player typed. Text that is no answer to the card is refused, not marked.
    pub fn mark(&self, card: &Flashcard, text: &str) -> Result<Marked, InputError> {
        let unfit = || InputError::new("that flash card is not of this drill").mend("deal another");
        let (answer, why) = self.solve(card).ok_or_else(unfit)?;
        let given = match answer {
            Answer::Action(_) => Answer::Action(self.read_action(card, text)?),
            Answer::Count(_) => Answer::Count(read_number(text)?),
            Answer::Units(_) => Answer::Units(read_number(text)?),
        };
        Ok(Marked {
            card: card.clone(),
            given,
            answer,
            right: given == answer,
            why,
            rules: self.rules,
        })
    }

    /// The moves that answer a card, in the table's order; none if it asks for a number.
    pub fn choices(&self, card: &Flashcard) -> Vec<Move> {
        match card {
            Flashcard::Insurance { .. } => vec![Move::Insure, Move::Decline],
            _ => Move::offered(card.plays(self.rules)).collect(),
        }
    }

    fn read_action(&self, card: &Flashcard, text: &str) -> Result<Action, InputError> {
        let choices = self.choices(card);
        match text.parse().ok().filter(|chosen| choices.contains(chosen)) {
            Some(Move::Play(play)) => Ok(Action::Play(play)),
            Some(Move::Insure) => Ok(Action::Insure),
            Some(_) => Ok(Action::Decline),
            None => {
                let words: Vec<String> = choices.iter().map(Move::to_string).collect();
                Err(InputError::new(format!("{} is not open here", quote(text.trim())))
                    .mend(format!("choose from {}", words.join(", "))))
            }
        }
    }

    /// A card's answer and the reason for it, if this drill's game could ask it.
    pub(super) fn solve(&self, card: &Flashcard) -> Option<(Answer, String)> {
        match *card {
            _ if card.topic() != self.topic => None,
            Flashcard::Play { ref cards, count, .. } => self.solve_play(card, cards, count),
            Flashcard::Insurance { count } => {
                let insures = count.is_some_and(|count| self.playbook.insures(count));
                let indexed = count.and(self.indices(|index| index.hand == Situation::Insurance));
                let why = indexed.unwrap_or_else(|| "without a count, insurance loses".to_owned());
                Some((Answer::Action(if insures { Action::Insure } else { Action::Decline }), why))
            }
            Flashcard::RunningCount { running, ref cards } if cards.len() <= MAX_CARDS => {
                let tags = cards.iter().map(|&card| self.counting.system.tag(card));
                let told: Vec<String> =
                    tags.clone().map(|tag| Answer::Count(tag).to_string()).collect();
                let why = format!("the cards count {}", told.join(" "));
                Some((Answer::Count(f64::from(running) + tags.sum::<f64>()), why))
            }
            Flashcard::TrueCount { running, decks_left } => {
                self.solve_true_count(running, decks_left)
            }
            Flashcard::Bet { count } => {
                let ramp = self.ramp()?;
                Some((Answer::Units(ramp.units(count)), format!("the ramp is {ramp}")))
            }
            Flashcard::RunningCount { .. } => None,
        }
    }

    fn solve_play(
        &self,
        card: &Flashcard,
        cards: &[Card],
        count: Option<i32>,
    ) -> Option<(Answer, String)> {
        let (open, (row, up), cards) = (card.plays(self.rules), card.cell()?, values(cards));
        if open.iter().count() < 2 {
            return None;
        }
        let chart = self.playbook.chart();
        let play = match count {
            Some(count) => self.playbook.play(&cards, up, open, count),
            None => chart.play(&cards, up, open),
        };
        let applies = |index: &Index| {
            (index.hand, index.up) == (Situation::Hand(row), up)
                && index.subject().is_some_and(|play| open.contains(play))
        };
        let rule = count.and(self.indices(applies)).unwrap_or_else(|| {
            chart.cell(row.with_cards(cards.len()).unwrap_or(row), up).in_words()
        });
        Some((Answer::Action(Action::Play(play)), format!("{row} against {up}: {rule}")))
    }

    fn solve_true_count(&self, running: i32, decks_left: f64) -> Option<(Answer, String)> {
        let is_fit = running.unsigned_abs() <= MAX_RUNNING && (0.5..=8.0).contains(&decks_left);
        (is_fit && self.counting.system.is_balanced()).then(|| {
            let share = f64::from(running) / decks_left;
            let why =
                format!("{running} / {decks_left} is {share:.2}, and a true count is floored");
            (Answer::Count(share.floor()), why)
        })
    }

    /// The indices that apply, in words, if any does.
    fn indices(&self, applies: impl Fn(&Index) -> bool) -> Option<String> {
        let in_words = |Index { play, below, index, .. }: &Index| {
            format!("{play} at {} or more, else {below}", Answer::Count((*index).into()))
        };
        let applying = self.playbook.indices().iter().filter(|index| applies(index));
        applying.map(in_words).reduce(|first, next| format!("{first}; {next}"))
    }
}

fn read_number(text: &str) -> Result<f64, InputError> {
    let number = text.trim().replace(['−', '–'], "-").parse::<f64>().ok();
    number.filter(|number| number.is_finite()).ok_or_else(|| {
        InputError::new(format!("{} is not a number", quote(text.trim())))
            .mend("write it like 3, -2 or 1.5")
    })
}
