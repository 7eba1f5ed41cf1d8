use std::sync::Arc;

use oddsroom_core::Step;

use super::judge::Judge;
use super::mistake::{Mistake, Standard};
use super::review::{Ledger, Review};
use crate::odds::Prices;
use crate::table::{Setup, Table, View};

/// Judges the moves of every seat that no computer plays, or of all if computers play them all.
///
/// It may hear any number of games of one set-up, and adds them up. A clone shares the odds that
/// have been worked out, so clone a fresh coach rather than making many.
#[derive(Clone)]
pub struct Coach {
    pupils: Vec<(Arc<Judge>, Ledger)>,
    /// The table before the move that is heard next.
    before: Option<View>,
}

impl Coach {
    /// A coach that judges each seat against its own strategy.
    pub fn new(setup: &Setup) -> Self {
        Self::judging(setup, Standard::default())
    }

    /// A coach that judges by some standard.
    pub fn judging(setup: &Setup, standard: Standard) -> Self {
        let prices = Arc::new(Prices::new(setup.rules()));
        let watched = setup.seats().iter().all(|seat| seat.computer);
        let coached =
            setup.seats().iter().enumerate().filter(|(_, seat)| watched || !seat.computer);
        let pupils = coached.map(|(place, seat)| {
            let judge = Judge::new(setup.rules(), seat.plan.clone(), standard, prices.clone());
            (Arc::new(judge), Ledger::new(place, seat, setup))
        });
        Self { pupils: pupils.collect(), before: None }
    }

    /// Hears the next step of a game, and tells if its move was a mistake.
    pub fn hear(&mut self, step: &Step<Table>) -> Option<Mistake> {
        let before = self.before.replace(step.view.clone());
        let mut found = None;
        for (judge, ledger) in &mut self.pupils {
            match (step.played, &before) {
                (None, _) => ledger.drop_open_round(),
                (Some((seat, made)), Some(before)) if seat == ledger.seat() => {
                    found = judge.mistake(before, made);
                    ledger.note(found.clone());
                }
                _ => {}
            }
            step.events.iter().for_each(|event| ledger.hear(event));
        }
        found
    }

    /// The seats that it judges.
    pub(super) fn seats(&self) -> impl Iterator<Item = usize> {
        self.pupils.iter().map(|(_, ledger)| ledger.seat())
    }

    /// How each coached seat has done, over the rounds that are finished.
    pub fn reviews(&self) -> Vec<Review> {
        self.pupils.iter().map(|(judge, ledger)| ledger.review(judge)).collect()
    }
}
