//! A recorded table in one row, for marking.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use oddsroom_core::{Step, Summarize, Summary, Watch};

use super::listener::Coach;
use super::review::Review;
use crate::Rules;
use crate::odds::{Outcomes, Unseen};
use crate::table::{Event, Setup, Table};

/// What is gathered of a table's record.
pub struct SummaryNotes {
    coach: Coach,
    rules: Rules,
    rounds: u64,
    /// The coached seats, and their bets in the round that is being played.
    seats: Vec<usize>,
    bets: Vec<f64>,
    /// The squares of their bets added up, unless a round had several, whose results go together.
    squares: Option<f64>,
}

impl Summarize for Table {
    type Notes = SummaryNotes;

    fn notes(setup: &Setup) -> SummaryNotes {
        let coach = Coach::new(setup);
        let (seats, rules) = (coach.seats().collect(), setup.rules());
        SummaryNotes { coach, rules, rounds: 0, seats, bets: Vec::new(), squares: Some(0.0) }
    }

    fn note(&self, notes: &mut SummaryNotes, step: &Step<Self>) {
        notes.coach.hear(step);
        notes.rounds = step.view.round;
        for event in &step.events {
            match *event {
                Event::Bet { seat, amount } | Event::SideSettled { seat, stake: amount, .. }
                    if notes.seats.contains(&seat) =>
                {
                    notes.bets.push(amount.to_f64());
                }
                Event::RoundEnded { .. } => {
                    let squares = notes.squares.filter(|_| notes.bets.len() < 2);
                    let square: f64 = notes.bets.drain(..).map(|bet| bet * bet).sum();
                    notes.squares = squares.map(|squares| squares + square);
                }
                _ => {}
            }
        }
    }

    fn summary(&self, notes: SummaryNotes, _: Watch) -> Summary {
        let reviews = notes.coach.reviews();
        let sum = |part: fn(&Review) -> f64| reviews.iter().map(part).sum::<f64>() + 0.0;
        let sides = || reviews.iter().flat_map(|review| &review.side_bets);
        let results = reviews.iter().map(|it| it.result).chain(sides().map(|it| it.result));
        let mut summary =
            Summary::new(notes.rounds, "credits won", results.sum::<crate::Credits>().to_f64());
        summary.expected =
            Some(sum(|it| it.expected - it.cost) + sides().map(|it| it.expected).sum::<f64>());
        summary.sd = notes.squares.map(|squares| (squares * variance(notes.rules)).sqrt());
        summary.mistakes = Some(reviews.iter().map(|review| review.mistakes).sum());
        summary.mistake_cost = Some(sum(|review| review.cost));
        summary
    }
}

/// The variance of a round under the best play, worked out once for a whole class's records.
fn variance(rules: Rules) -> f64 {
    static KNOWN: LazyLock<Mutex<HashMap<Rules, f64>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    *known.entry(rules).or_insert_with(|| Outcomes::new(rules, Unseen::full(rules), None).variance)
}
