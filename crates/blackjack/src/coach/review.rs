use oddsroom_core::Credits;
use serde::Serialize;

use super::judge::Judge;
use super::mistake::{Mistake, Standard};
use crate::Rules;
use crate::side::{PayTable, SideBet, SideOdds};
use crate::table::{Account, Event, Seat, Setup, SideAccount};

/// How many of a seat's mistakes are kept.
const WORST: usize = 5;
const LATEST: usize = 20;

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
    /// Its five costliest mistakes, the costliest first.
    pub worst: Vec<Mistake>,
    /// The side bets that it made, which are in none of the figures above.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub side_bets: Vec<SideAccount>,
    /// Its last twenty mistakes in a line each, the latest first.
    #[serde(skip)]
    pub latest: Vec<String>,
}

impl Review {
    /// The same with an earlier account added to it. The edge is then the mean over all the bets.
    #[must_use]
    pub fn after(mut self, earlier: Account) -> Self {
        self.rounds = self.rounds.saturating_add(earlier.rounds);
        self.mistakes = self.mistakes.saturating_add(earlier.mistakes);
        self.wagered += earlier.wagered;
        self.result += earlier.result;
        self.expected += earlier.expected;
        self.cost += earlier.cost;
        self.luck = self.result.to_f64() - self.expected + self.cost;
        if earlier.wagered > Credits::ZERO {
            self.house_edge = -self.expected / self.wagered.to_f64();
        }
        for side in earlier.side_bets {
            let Some(same) = self.side_bets.iter_mut().find(|it| it.bet == side.bet) else {
                self.side_bets.push(side);
                continue;
            };
            same.wagered += side.wagered;
            same.result += side.result;
            same.expected += side.expected;
        }
        self.latest.extend(earlier.latest_mistakes);
        self.latest.truncate(LATEST);
        self
    }
}

impl From<Review> for Account {
    fn from(review: Review) -> Self {
        let Review { rounds, wagered, result, expected, mistakes, cost, side_bets, latest, .. } =
            review;
        Self {
            rounds,
            wagered,
            result,
            expected,
            mistakes,
            cost,
            side_bets,
            latest_mistakes: latest,
        }
    }
}

/// One seat's running account.
#[derive(Clone)]
pub(super) struct Ledger {
    /// The finished rounds, without the figures that need the house's edge.
    closed: Review,
    bet: Option<Credits>,
    open_mistakes: Vec<Mistake>,
    rules: Rules,
    side_bets: Vec<PayTable>,
}

impl Ledger {
    pub(super) fn new(place: usize, seat: &Seat, setup: &Setup) -> Self {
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
            side_bets: Vec::new(),
            latest: Vec::new(),
        };
        let (rules, side_bets) = (setup.rules(), setup.side_bets().to_vec());
        Self { closed, bet: None, open_mistakes: Vec::new(), rules, side_bets }
    }

    pub(super) fn seat(&self) -> usize {
        self.closed.seat
    }

    pub(super) fn note(&mut self, mistake: Option<Mistake>) {
        if let Some(mistake) = mistake {
            self.closed.latest.truncate(LATEST - 1);
            self.closed.latest.insert(0, mistake.summary());
            self.open_mistakes.push(mistake);
        }
    }

    pub(super) fn drop_open_round(&mut self) {
        self.bet = None;
        self.open_mistakes.clear();
    }

    pub(super) fn hear(&mut self, event: &Event) {
        match *event {
            Event::Bet { seat, amount } if seat == self.seat() => {
                *self.bet.get_or_insert_default() += amount
            }
            Event::SideSettled { seat, bet, stake, net, .. } if seat == self.seat() => {
                if let Some(side) = self.side_review(bet) {
                    side.wagered += stake;
                    side.result += net;
                    side.expected -= side.house_edge * stake.to_f64();
                }
            }
            Event::Settled { seat, net, .. } | Event::InsuranceSettled { seat, net }
                if seat == self.seat() =>
            {
                self.closed.result += net;
            }
            Event::RoundEnded { .. } => self.close_round(),
            _ => {}
        }
    }

    /// A side bet's account, which is opened and priced with its first stake.
    fn side_review(&mut self, bet: SideBet) -> Option<&mut SideAccount> {
        let reviews = &mut self.closed.side_bets;
        if reviews.iter().all(|review| review.bet != bet) {
            let table = self.side_bets.iter().find(|table| table.bet() == bet)?;
            let house_edge = SideOdds::new(table, self.rules, &[], false).ok()?.house_edge;
            let (wagered, result, expected) = Default::default();
            reviews.push(SideAccount { bet, wagered, result, house_edge, expected });
        }
        reviews.iter_mut().find(|review| review.bet == bet)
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
