//! A side bet's exact odds: every deal that it pays, each with its chance.

use std::collections::HashMap;

use oddsroom_input::InputError;
use serde::Serialize;

use super::bets::{Deal, DealerEnd, Sees, SideBet};
use super::pays::PayTable;
use crate::odds::{MOST_CARDS, Unseen, busts_by_cards};
use crate::{Card, Rules, Value};

/// The exact odds of a side bet, per unit of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SideOdds {
    /// The bet.
    pub bet: SideBet,
    /// The table's rules.
    pub rules: Rules,
    /// Cards that have left the shoe.
    pub seen: Vec<Card>,
    /// What the house wins on average.
    pub house_edge: f64,
    /// The variance of the result.
    pub variance: f64,
    /// The chance that the bet is paid.
    pub hit_frequency: f64,
    /// Each event that is paid, the best first, and then `lose`.
    pub events: Vec<EventOdds>,
    /// The effect of removing each card that the shoe holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removal: Option<Vec<CardRemoval>>,
}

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

/// The same bet with one more card gone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CardRemoval {
    /// The card.
    pub removed: Card,
    /// What the player gains by it.
    pub change_in_player_ev: f64,
}

/// Every side bet with its usual pays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SideRanking {
    /// The table's rules.
    pub rules: Rules,
    /// Cards that have left the shoe.
    pub seen: Vec<Card>,
    /// The bets, the lowest house edge first.
    pub bets: Vec<SideOdds>,
}

impl SideRanking {
    /// Prices every bet.
    pub fn new(rules: Rules, seen: &[Card], removal: bool) -> Result<Self, InputError> {
        let odds = |bet: SideBet| SideOdds::new(&bet.into(), rules, seen, removal);
        let mut bets = SideBet::all().map(odds).collect::<Result<Vec<_>, _>>()?;
        bets.sort_by(|a, b| a.house_edge.total_cmp(&b.house_edge));
        Ok(Self { rules, seen: seen.to_vec(), bets })
    }
}

impl SideOdds {
    /// Prices a bet once the `seen` cards have left the shoe, with the effects of `removal` or not.
    pub fn new(
        table: &PayTable,
        rules: Rules,
        seen: &[Card],
        removal: bool,
    ) -> Result<Self, InputError> {
        let mut shoe = [rules.decks(); 52];
        for card in seen {
            shoe[card.index()] = shoe[card.index()].checked_sub(1).ok_or_else(|| {
                let (named, decks) = (seen.iter().filter(|&it| it == card).count(), rules.decks());
                InputError::new(format!(
                    "{card} is named {named} times, but a {decks}D shoe holds {decks}"
                ))
                .mend("name fewer, or give the rules more decks")
            })?;
        }
        let mut deals = PaidDeals::new(table, rules);
        let events = deals.events(shoe)?;
        let gain = mean(&events, 1);
        let removed = |removed: Card| {
            let mut shoe = shoe;
            shoe[removed.index()] -= 1;
            Ok(CardRemoval { removed, change_in_player_ev: mean(&deals.events(shoe)?, 1) - gain })
        };
        let held = Card::all().filter(|card| shoe[card.index()] > 0);
        Ok(Self {
            bet: table.bet(),
            rules,
            seen: seen.to_vec(),
            house_edge: -gain,
            variance: mean(&events, 2) - gain * gain,
            hit_frequency: events.iter().filter(|it| it.pay >= 0.0).map(|it| it.chance).sum(),
            removal: removal
                .then(|| held.map(removed).collect::<Result<_, InputError>>())
                .transpose()?,
            events,
        })
    }

    /// The standard deviation of the player's edge once half of the shoe has been seen, to first
    /// order. A bet can be counted where this comes near its house edge.
    pub fn swing_at_half_shoe(&self) -> Option<f64> {
        let left = |card| {
            usize::from(self.rules.decks()) - self.seen.iter().filter(|&&it| it == card).count()
        };
        let square = |it: &CardRemoval| left(it.removed) as f64 * it.change_in_player_ev.powi(2);
        Some(self.removal.as_ref()?.iter().map(square).sum::<f64>().sqrt())
    }
}

fn mean(events: &[EventOdds], power: i32) -> f64 {
    events.iter().map(|event| event.chance * event.pay.powi(power)).sum()
}

/// Every deal that a table pays, so that they can be weighed for any number of shoes.
struct PaidDeals<'a> {
    table: &'a PayTable,
    rules: Rules,
    /// By paid event, its deals. The player's cards are in order, and stand for both orders.
    by_event: Vec<Vec<Deal>>,
    busts: HashMap<Unseen, [f64; MOST_CARDS + 1]>,
}

impl<'a> PaidDeals<'a> {
    fn new(table: &'a PayTable, rules: Rules) -> Self {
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

    fn events(&mut self, shoe: [u8; 52]) -> Result<Vec<EventOdds>, InputError> {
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
