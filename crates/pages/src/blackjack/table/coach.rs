//! The coach at the table: a remark on the last move, and each seat's ledger.

use std::sync::Arc;

use maud::{Markup, html};
use oddsroom_blackjack::coach::{Coach, Mistake, Review};
use oddsroom_blackjack::table::{Account, Setup, Table};
use oddsroom_core::Step;
use oddsroom_core::figures::percent;
use oddsroom_host::Store;

use crate::blackjack::progress;
use crate::draw::blocks;

pub(super) struct Coaching {
    coach: Coach,
    /// The mistake in the last move that a person made, if it was one.
    mistake: Option<Mistake>,
    /// Where the drills' progress is kept, once play is live.
    pub store: Option<Arc<dyn Store>>,
}

impl Coaching {
    pub fn new(setup: &Setup) -> Self {
        Self { coach: Coach::new(setup), mistake: None, store: None }
    }

    pub fn hear(&mut self, step: &Step<Table>) {
        let mistake = self.coach.hear(step);
        if let (Some(mistake), Some(store)) = (&mistake, &self.store) {
            // Play goes on without it, and the drills' own page says what is wrong.
            _ = progress::update(&**store, |progress| progress.note_mistake(mistake));
        }
        let seat = step.played.and_then(|(seat, _)| step.view.seats.get(seat));
        if seat.is_some_and(|seat| !seat.computer) {
            self.mistake = mistake;
        }
    }

    /// Each coached seat's review, with the tables before this one.
    fn reviews(&self, setup: &Setup) -> Vec<Review> {
        let whole = |review: Review| {
            let earlier = setup.account(review.seat);
            review.after(earlier)
        };
        self.coach.reviews().into_iter().map(whole).collect()
    }

    /// What each seat would take to another table.
    pub fn accounts(&self, setup: &Setup) -> Vec<Account> {
        let mut accounts: Vec<_> =
            (0..setup.seats().len()).map(|seat| setup.account(seat)).collect();
        for review in self.reviews(setup) {
            let seat = review.seat;
            accounts[seat] = review.into();
        }
        accounts
    }

    pub fn remark(&self, setup: &Setup) -> Markup {
        let is_one_of_several = setup.seats().iter().filter(|seat| !seat.computer).count() > 1;
        html! {
            @if let Some(mistake) = &self.mistake {
                p.mistake role="status" {
                    @if is_one_of_several { b { (setup.seats()[mistake.seat].name) ": " } }
                    (mistake.remark())
                }
            }
        }
    }

    pub fn ledgers(&self, setup: &Setup) -> Markup {
        html! {
            @for review in self.reviews(setup) {
                @if review.rounds == 0 {
                    p.note {
                        (review.name) ": played by " (review.strategy) ", this game has a house edge of "
                        (percent(review.house_edge, 2)) ". I will say what each mistake costs."
                    }
                } @else { (blocks(&review.ledger().blocks)) }
                @if !review.latest.is_empty() {
                    ol.log.mistakes tabindex="0" aria-label={ "The mistakes of " (review.name) } {
                        @for mistake in &review.latest { li { b { (review.name) } ", on " (mistake) } }
                    }
                }
            }
        }
    }
}
