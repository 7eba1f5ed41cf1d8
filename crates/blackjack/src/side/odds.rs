use oddsroom_input::InputError;
use serde::Serialize;

use super::bets::SideBet;
use super::paid_deals::{EventOdds, PaidDeals, mean};
use super::pays::PayTable;
use crate::{Card, Rules};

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
