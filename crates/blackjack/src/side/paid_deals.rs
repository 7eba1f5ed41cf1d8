//! Every deal that a side bet pays, each with its chance.

use std::collections::HashMap;

use oddsroom_input::InputError;
use serde::Serialize;

use super::bets::Sees;
use super::deal::{Deal, DealerEnd};
use super::pays::PayTable;
use crate::odds::{MOST_CARDS, Unseen, busts_by_cards};
use crate::{Card, Rules, Value};

/// One way for a side bet to end.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EventOdds {
    /// Its name.
    pub event: &'static str,
    /// Its chance.
    pub chance: f64,
    /// What it pays to one.
    pub pay: f64,
}

/// The mean of a power of the pay.
pub(super) fn mean(events: &[EventOdds], power: i32) -> f64 {
    events.iter().map(|event| event.chance * event.pay.powi(power)).sum()
}

/// Every deal that a table pays, so that they can be weighed for any number of shoes.
pub(super) struct PaidDeals<'a> {
    table: &'a PayTable,
    rules: Rules,
    /// By paid event, its deals. The player's cards are in order, and stand for both orders.
    by_event: Vec<Vec<Deal>>,
    busts: HashMap<Unseen, [f64; MOST_CARDS + 1]>,
}

impl<'a> PaidDeals<'a> {
    pub(super) fn new(table: &'a PayTable, rules: Rules) -> Self {
        let sees = table.bet().sees();
        let busts = (3..=MOST_CARDS as u8).map(|cards| DealerEnd::Bust { cards });
        let ends: Vec<_> = match sees {
            Sees::DealerNatural => vec![DealerEnd::Stood, DealerEnd::Natural],
            Sees::DealerBust => busts.collect(),
            _ => vec![DealerEnd::Stood],
        };
        let names: Vec<_> = table.pays().map(|(name, _)| name).collect();
        let mut by_event = vec![Vec::new(); names.len()];
        for (first, second) in
            Card::all().flat_map(|a| Card::all().skip(a.index()).map(move |b| (a, b)))
        {
            for up in Card::all().take(if sees == Sees::Upcard { 52 } else { 1 }) {
                for deal in ends.iter().map(|&dealer| Deal { cards: [first, second, up], dealer }) {
                    let paid = table.settle(&deal).map(|(name, _)| name);
                    if let Some(event) = names.iter().position(|&name| Some(name) == paid) {
                        by_event[event].push(deal);
                    }
                }
            }
        }
        Self { table, rules, by_event, busts: HashMap::new() }
    }

    pub(super) fn events(&mut self, shoe: [u8; 52]) -> Result<Vec<EventOdds>, InputError> {
        let mut counts = [0; 10];
        Card::all().for_each(|card| counts[card.value().index()] += shoe[card.index()]);
        let values = Unseen::of(counts);
        values.check_lasts(1)?;
        let Self { table, rules, by_event, busts } = self;
        let (sees, size) = (table.bet().sees(), f64::from(values.size()));

        let mut chance = |&Deal { cards: [first, second, up], dealer }: &Deal| {
            let left = |card: Card, gone: &[Card]| {
                let gone = gone.iter().filter(|&&other| other == card).count();
                (f64::from(shoe[card.index()]) - gone as f64).max(0.0)
            };
            let orders = if first == second { 1.0 } else { 2.0 };
            let own = orders * left(first, &[]) * left(second, &[first]) / (size * (size - 1.0));
            let rest = || values.without(first.value())?.without(second.value());
            own * match (sees, dealer) {
                (Sees::Nothing, _) => 1.0,
                (Sees::Upcard, _) => left(up, &[first, second]) / (size - 2.0),
                (_, DealerEnd::Natural) => rest().map_or(0.0, natural),
                (_, DealerEnd::Stood) => 1.0 - rest().map_or(0.0, natural),
                (_, DealerEnd::Bust { cards }) => rest().map_or(0.0, |rest| {
                    busts.entry(rest).or_insert_with(|| busts_by_cards(*rules, rest))
                        [usize::from(cards)]
                }),
            }
        };
        let mut events = Vec::new();
        for ((event, pay), deals) in table.pays().zip(by_event) {
            let chance = deals.iter().map(&mut chance).sum::<f64>() + 0.0;
            events.push(EventOdds { event, chance, pay: pay.to_f64() });
        }
        let lost = (1.0 - mean(&events, 0)).max(0.0);
        events.push(EventOdds { event: "lose", chance: lost, pay: -1.0 });
        Ok(events)
    }
}

/// The chance that the next two cards are a natural.
fn natural(shoe: Unseen) -> f64 {
    let after_ace = shoe.without(Value::ACE).map_or(0.0, |rest| rest.chance(Value::TEN));
    2.0 * shoe.chance(Value::ACE) * after_ace
}
