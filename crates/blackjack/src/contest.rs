use oddsroom_core::document::{self, Document, ToDocument};
use oddsroom_core::{Contest, Credits, Estimate, Rival, Score, Step};
use oddsroom_input::InputError;
use serde::Serialize;

use crate::Value;
use crate::coach::{Coach, Mistake, Review};
use crate::counting::{Action, Situation};
use crate::sim::Conditions;
use crate::strategy::{Named, Plan, Playbook};
use crate::table::{Event, MIN_BET, Seat, Setup, Table};

/// More than any seat can lose in one shoe.
const BANK: Credits = Credits::whole(1_000_000);

/// Tests a player by what it wins in a round, in units of the lowest bet.
///
/// A game is one shoe, so that the player and its rivals start level again at each shuffle.
pub struct TableContest {
    setup: Setup,
    seat: usize,
    rivals: Vec<(String, Playbook)>,
    coach: Coach,
    /// What this round's mistakes have cost, and the sum of each finished round's squared.
    costs: (f64, f64),
    habits: Vec<RepeatedMistake>,
}

/// How well a player played, apart from its luck.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TableNotes {
    /// The cost of its mistakes, in units a round. Each is priced exactly, but which hands came
    /// up is luck.
    pub mistake_cost_per_round: f64,
    /// Its standard error.
    pub mistake_cost_std_error: f64,
    /// The coach's account of all its games, in credits.
    pub review: Review,
    /// Its mistakes by hand, the ten that cost most in all.
    pub costliest_hands: Vec<RepeatedMistake>,
}

/// One wrong move, every time that it was made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RepeatedMistake {
    /// The chart's row, or the offer of insurance.
    pub hand: Situation,
    /// The dealer's upcard.
    pub up: Value,
    /// The move that was made.
    pub played: Action,
    /// The move that should have been.
    pub better: Action,
    /// How often.
    pub times: u64,
    /// What those cost together, in credits.
    pub cost: f64,
}

impl TableContest {
    /// The player takes the seat that a simulation would measure, and is judged by its plan.
    pub fn new(conditions: &Conditions) -> Result<Self, InputError> {
        let Conditions { rules, penetration, plan, before, after, .. } = conditions.clone();
        let (seat, own) =
            (before.len(), Seat { name: "bot".to_owned(), ..Seat::person(plan.clone()) });
        let seats = before.into_iter().map(Seat::computer).chain([own]);
        let seats = seats.chain(after.into_iter().map(Seat::computer));
        let setup = Setup::new(
            rules,
            penetration,
            seats.map(|seat| Seat { bank: BANK, ..seat }).collect(),
        )?;

        let others = Named::all().filter(|named| named.name() != plan.strategy.name());
        let others = others.map(|named| Plan { counting: plan.counting, ..named.into() });
        let rivals =
            [plan.clone()].into_iter().chain(others).filter(|plan| plan.check(rules).is_ok());
        let rivals = rivals.map(|plan| (plan.strategy.name().to_owned(), plan.playbook(rules)));
        Ok(Self {
            coach: Coach::new(&setup),
            seat,
            rivals: rivals.collect(),
            setup,
            costs: (0.0, 0.0),
            habits: Vec::new(),
        })
    }
}

impl Contest for TableContest {
    type Game = Table;
    type Notes = TableNotes;

    const TRIALS: &'static str = "rounds";
    const MEASURE: &'static str = "win_per_round";
    const HEADING: &'static str = "Win a round, in lowest bets";

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn seat(&self) -> usize {
        self.seat
    }

    fn rivals(&self) -> Vec<Rival<Table>> {
        self.rivals
            .iter()
            .map(|(name, playbook)| (name.clone(), Box::new(playbook.clone()) as _))
            .collect()
    }

    fn score(&self, score: &mut Score, step: &Step<Table>) {
        if ends_round(step) {
            let seat = &step.view.seats[self.seat];
            score.gain = (seat.bank + seat.staked - BANK).to_f64() / f64::from(MIN_BET);
            (score.trials, score.weight) = (step.view.round, step.view.round as f64);
            score.lost = score.gain < 0.0;
            score.done = step.view.shoe.left == step.view.shoe.size;
        }
    }

    fn note(&mut self, step: &Step<Table>) {
        let mistake = self.coach.hear(step).inspect(|mistake| add(&mut self.habits, mistake));
        let (open, squares) = &mut self.costs;
        let cost = mistake.map_or(0.0, |mistake| mistake.cost / f64::from(MIN_BET));
        *open = if step.played.is_some() { *open + cost } else { 0.0 };
        if ends_round(step) {
            *squares += std::mem::take(open).powi(2);
        }
    }

    fn notes(&self) -> TableNotes {
        let review = self.coach.reviews().swap_remove(0);
        let rounds = review.rounds as f64;
        let mean = review.cost / f64::from(MIN_BET) / rounds;
        let error = ((self.costs.1 / rounds - mean * mean).max(0.0) / (rounds - 1.0)).sqrt();
        let mut costliest_hands = self.habits.clone();
        costliest_hands.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        costliest_hands.truncate(10);
        TableNotes {
            mistake_cost_per_round: mean,
            mistake_cost_std_error: error,
            review,
            costliest_hands,
        }
    }

    fn describe(notes: &TableNotes) -> Document {
        let (value, std_error) = (notes.mistake_cost_per_round, notes.mistake_cost_std_error);
        let cost = Estimate { value, std_error }.percent();
        let row = |it: &RepeatedMistake| {
            let hand = format!("{} against {}", it.hand, it.up);
            [
                hand,
                it.played.into(),
                it.better.into(),
                it.times.to_string(),
                format!("{:.2}", it.cost),
            ]
        };
        let by_hand = document::Table::new(["Hand", "Played", "Better", "Times", "Cost in all"])
            .caption("Costliest mistakes by hand")
            .rows(notes.costliest_hands.iter().map(row));
        Document::default()
            .text(format!("Its mistakes cost {cost} of the lowest bet a round."))
            .table(by_hand)
            .sections([notes.review.document()])
    }
}

fn add(habits: &mut Vec<RepeatedMistake>, mistake: &Mistake) {
    let Mistake { hand, up, played, better, cost, .. } = *mistake;
    let is_same = |it: &&mut RepeatedMistake| {
        (it.hand, it.up, it.played, it.better) == (hand, up, played, better)
    };
    match habits.iter_mut().find(is_same) {
        Some(habit) => (habit.times, habit.cost) = (habit.times + 1, habit.cost + cost),
        None => habits.push(RepeatedMistake { hand, up, played, better, times: 1, cost }),
    }
}

fn ends_round(step: &Step<Table>) -> bool {
    step.events.iter().any(|event| matches!(event, Event::RoundEnded { .. }))
}
