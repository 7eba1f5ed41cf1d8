use std::sync::Arc;

use oddsroom_core::Credits;

use super::refusal::Refusal;
use super::seat_view::SideBetView;
use crate::side::{Deal, PayTable, SideBet};

/// One seat's side bets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct SideStakes {
    tables: Arc<[PayTable]>,
    /// By table, what the seat puts on it with each spot's bet.
    pub standing: Vec<u32>,
    /// Those of the round that is on the table.
    pub placed: Vec<SideBetView>,
}

impl SideStakes {
    pub(super) fn new(tables: &[PayTable]) -> Self {
        Self { tables: tables.into(), standing: vec![0; tables.len()], placed: Vec::new() }
    }

    /// Sets the stake of one bet, or of all.
    pub(super) fn set(&mut self, bet: Option<SideBet>, stake: u32) -> Result<(), Refusal> {
        let is_meant = |table: &PayTable| bet.is_none_or(|bet| bet == table.bet());
        if !self.tables.iter().any(is_meant) {
            return Err(Refusal::NoSideBet);
        }
        let meant = self.tables.iter().zip(&mut self.standing).filter(|(it, _)| is_meant(it));
        meant.for_each(|(_, standing)| *standing = stake);
        Ok(())
    }

    /// What they add to each spot's bet.
    pub(super) fn per_spot(&self) -> i64 {
        self.standing.iter().copied().map(i64::from).sum()
    }

    /// Clears the last round's away, and lays this one's beside so many spots.
    pub(super) fn lay(&mut self, spots: usize) {
        self.placed.clear();
        for (table, &stake) in self.tables.iter().zip(&self.standing).filter(|(_, it)| **it > 0) {
            let (bet, stake) = (table.bet(), Credits::whole(stake.into()));
            let on = |spot| SideBetView { bet, spot, stake, event: None, net: None };
            self.placed.extend((0..spots).map(on));
        }
    }

    pub(super) fn needs_dealer(&self) -> bool {
        self.placed.iter().any(|placed| placed.bet.needs_dealer())
    }

    /// Settles each on its spot's deal, and tells what they won in all.
    pub(super) fn settle(&mut self, deal: impl Fn(usize) -> Option<Deal>) -> Credits {
        let settle = |placed: &mut SideBetView| {
            let table = self.tables.iter().find(|table| table.bet() == placed.bet);
            let paid = table.zip(deal(placed.spot)).and_then(|(table, deal)| table.settle(&deal));
            let tenths = placed.stake.tenths() / 10 * paid.map_or(-10, |(_, tenths)| tenths);
            placed.event = paid.map(|(event, _)| event);
            *placed.net.insert(Credits::from_tenths(tenths))
        };
        self.placed.iter_mut().map(settle).sum()
    }
}
