//! Some conditions, as the tables that the simulators read.

use std::sync::Arc;

use super::counter::{Counter, ace_tags};
use super::dealer::Dealer;
use super::decisions::Decisions;
use super::hands::Hands;
use crate::sim::conditions::Conditions;
use crate::sim::tally::{LEVELS, count_at};
use crate::strategy::{Plan, Playbook};
use crate::{Rules, Value};

/// A table whose seats have endless banks and bet one unit.
pub(super) struct Game {
    pub(super) rules: Rules,
    /// At least one, since a shoe that is shuffled every round still deals that round.
    pub(super) cut: usize,
    pub(super) hands: Hands,
    pub(super) dealer: Dealer,
    /// The measured seat's comes first.
    pub(super) counters: Vec<Counter>,
    /// In the order of dealing.
    pub(super) seats: Vec<Seat>,
    /// The seat whose results are wanted.
    pub(super) measured: usize,
    /// The spots that it plays, by whether it played the last round and by its level for bets.
    pub(super) spots: [[u8; LEVELS]; 2],
    /// The most of those, and whether it is one in every round.
    pub(super) most_spots: u8,
    pub(super) is_steady: bool,
    /// Below this level it leaves for a fresh shoe.
    pub(super) stays_from: u8,
    /// What a spare ace adds to its running count for bets, in halves, and the tags that tell.
    pub(super) aces: Option<(i32, [i8; 16])>,
    /// Whether a hand may be given up before a peek.
    pub(super) offers_early: bool,
}

pub(super) struct Seat {
    pub decisions: Arc<Decisions>,
    /// A place in [`Game::counters`].
    pub counter: usize,
}

impl Game {
    pub fn new(conditions: &Conditions) -> Self {
        let Conditions { rules, penetration, ref plan, ref before, ref after, .. } = *conditions;
        let plans: Vec<&Plan> = before.iter().chain([plan]).chain(after).collect();
        // A chart takes as long as two million rounds, so seats with one strategy share it.
        let mut playbooks: Vec<Playbook> = Vec::new();
        for plan in &plans {
            let twin = plans
                .iter()
                .zip(&playbooks)
                .find(|(it, _)| it.strategy.shares_chart(&plan.strategy));
            let chart =
                twin.map_or_else(|| plan.strategy.chart(rules), |(_, it)| it.chart().clone());
            playbooks.push(plan.playbook_with(chart, rules));
        }
        let mut rows = playbooks.iter().flat_map(|playbook| playbook.chart().rows());
        let hands =
            Hands::new(rules, rules.charlie().is_some() || rows.any(|row| row.cards().is_some()));

        let mut counters = vec![Counter::new(plan.counting, rules.decks())];
        let mut seats: Vec<Seat> = Vec::new();
        for (plan, playbook) in plans.iter().zip(&playbooks) {
            let twin = playbooks.iter().zip(&seats).find(|(other, _)| *other == playbook);
            let decisions = twin.map_or_else(
                || Arc::new(Decisions::new(rules, &hands, playbook)),
                |(_, seat)| seat.decisions.clone(),
            );
            let own = Counter::new(plan.counting, rules.decks());
            let known = counters.iter().position(|other| *other == own || !decisions.has_indices);
            counters.extend(known.is_none().then_some(own));
            seats.push(Seat { decisions, counter: known.unwrap_or(counters.len() - 1) });
        }

        let spots =
            |is_seated| std::array::from_fn(|level| conditions.spots(count_at(level), is_seated));
        let spots: [[u8; LEVELS]; 2] = [false, true].map(spots);
        let leaves =
            |&level: &usize| conditions.leave_at.is_some_and(|count| count_at(level) <= count);
        let correction = plan.counting.system.ace_correction();
        Self {
            rules,
            cut: usize::from(penetration.cut(rules.decks())).max(1),
            hands,
            dealer: Dealer::new(rules),
            counters,
            seats,
            measured: before.len(),
            spots,
            most_spots: spots.as_flattened().iter().copied().max().unwrap_or(1),
            is_steady: spots == [[1; LEVELS]; 2],
            stays_from: (0..LEVELS).take_while(leaves).count() as u8,
            aces: (conditions.ace_side_count && correction != 0).then(|| (correction, ace_tags())),
            offers_early: rules.peeks() && rules.surrenders_early(Value::TEN),
        }
    }
}
