use oddsroom_core::Credits;
use serde::Serialize;

use super::judge::{Judge, Mistake, Standard};
use crate::table::{Event, Seat};

/// How many of a seat's mistakes are kept.
const WORST: usize = 5;

/// A seat's result in three parts: `result` is `expected` less `cost`, plus `luck`.
///
/// Money is in credits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The seat, from 0.
    pub seat: usize,
    /// Its name.
    pub name: String,
    /// Its strategy's name.
    pub strategy: String,
    /// What its moves were judged against.
    pub standard: Standard,
    /// The rounds that it finished.
    pub rounds: u64,
    /// Its first bets in them, added up.
    pub wagered: Credits,
    /// What it won, or if negative lost.
    pub result: Credits,
    /// The house's edge from a full shoe, against play without mistakes.
    pub house_edge: f64,
    /// What such play wins on average on these bets.
    pub expected: f64,
    /// How many mistakes it made.
    pub mistakes: u64,
    /// What they cost on average.
    pub cost: f64,
    /// The rest of the result, which the cards decided.
    pub luck: f64,
    /// Its five dearest mistakes, the dearest first.
    pub worst: Vec<Mistake>,
}

/// One seat's running account.
#[derive(Clone)]
pub(super) struct Ledger {
    /// The finished rounds, without the figures that need the house's edge.
    closed: Review,
    bet: Option<Credits>,
    open_mistakes: Vec<Mistake>,
}

impl Ledger {
    pub(super) fn new(place: usize, seat: &Seat) -> Self {
        let closed = Review {
            seat: place,
            name: seat.name.clone(),
            strategy: seat.plan.strategy.name().to_owned(),
            standard: Standard::default(),
            rounds: 0,
            wagered: Credits::ZERO,
            result: Credits::ZERO,
            house_edge: 0.0,
            expected: 0.0,
            mistakes: 0,
            cost: 0.0,
            luck: 0.0,
            worst: Vec::new(),
        };
        Self { closed, bet: None, open_mistakes: Vec::new() }
    }

    pub(super) fn seat(&self) -> usize {
        self.closed.seat
    }

    pub(super) fn note(&mut self, mistake: Option<Mistake>) {
        self.open_mistakes.extend(mistake);
    }

    pub(super) fn drop_open_round(&mut self) {
        self.bet = None;
        self.open_mistakes.clear();
    }

    pub(super) fn hear(&mut self, event: &Event) {
        match *event {
            Event::Bet { seat, amount } if seat == self.seat() => self.bet = Some(amount),
            Event::Settled { seat, net, .. } | Event::InsuranceSettled { seat, net }
                if seat == self.seat() =>
            {
                self.closed.result += net;
            }
            Event::RoundEnded { .. } => self.close_round(),
            _ => {}
        }
    }

    fn close_round(&mut self) {
        let Some(bet) = self.bet.take() else { return };
        let closed = &mut self.closed;
        closed.rounds += 1;
        closed.wagered += bet;
        for mistake in self.open_mistakes.drain(..) {
            closed.mistakes += 1;
            closed.cost += mistake.cost;
            let place = closed.worst.partition_point(|worse| worse.cost >= mistake.cost);
            closed.worst.insert(place, mistake);
            closed.worst.truncate(WORST);
        }
    }

    pub(super) fn review(&self, judge: &Judge) -> Review {
        let (house_edge, closed) = (judge.edge(), self.closed.clone());
        let expected = 0.0 - house_edge * closed.wagered.to_f64();
        let luck = closed.result.to_f64() - expected + closed.cost;
        Review { standard: judge.standard, house_edge, expected, luck, ..closed }
    }
}
