use oddsroom_core::Credits;

use super::dealer::Dealer;
use super::limits::{BetLimits, MAX_SEATS, MAX_SPOTS};
use super::player::Player;
use super::setup::Setup;
use super::view::{Phase, SeatSummary, ShoeView, View};
use crate::{Plays, Rules, Shoe};

/// A game of blackjack, played through [`Game`](oddsroom_core::Game). The
/// [crate's first page](crate) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) limits: BetLimits,
    pub(super) shoe: Shoe,
    pub(super) cut: u16,
    pub(super) dealer: Dealer,
    pub(super) players: Vec<Player>,
    pub(super) house: Credits,
    pub(super) round: u64,
    pub(super) awaiting: Awaiting,
    pub(super) revealing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaiting {
    Deal,
    Bet { seat: usize },
    EarlySurrender { seat: usize, hand: usize },
    Insurance { seat: usize, hand: usize },
    Play { seat: usize, hand: usize },
    Nothing,
}

impl Table {
    pub(super) fn new(setup: &Setup) -> Self {
        let (rules, limits) = (setup.rules(), setup.limits());
        let player = |seat| Player::at_table(seat, rules, limits, setup.side_bets());
        Self {
            rules,
            limits,
            shoe: Shoe::new(rules.decks()),
            cut: setup.penetration().cut(rules.decks()),
            dealer: Dealer::new(rules),
            players: setup.seats().iter().map(player).collect(),
            house: Credits::ZERO,
            round: 0,
            awaiting: Awaiting::Nothing,
            revealing: false,
        }
    }

    /// The table from one seat, if there is such a seat. Unlike a view, it allocates nothing.
    pub fn seat_summary(&self, seat: usize) -> Option<SeatSummary> {
        let player = self.players.get(seat)?;
        let playing = self.hand().filter(|_| self.seat() == Some(seat));
        let stake = playing.map_or(player.stakes.last(), |hand| player.stakes.get(hand));
        Some(SeatSummary {
            phase: self.phase(),
            early_surrender: self.offers_surrender(),
            points: stake.map(|stake| stake.hand.points()).unwrap_or_default(),
            cards: stake.map_or(0, |stake| stake.hand.len()),
            upcard: self.dealer.upcard(),
            plays: playing.map(|_| self.plays()).unwrap_or_default(),
            hands: player.stakes.len(),
            net: player.net,
            count: player.count(self.shoe.seen()),
        })
    }

    /// The seat whose choice it is.
    pub(super) fn seat(&self) -> Option<usize> {
        match self.awaiting {
            Awaiting::Bet { seat }
            | Awaiting::EarlySurrender { seat, .. }
            | Awaiting::Insurance { seat, .. }
            | Awaiting::Play { seat, .. } => Some(seat),
            Awaiting::Deal | Awaiting::Nothing => None,
        }
    }

    fn hand(&self) -> Option<usize> {
        match self.awaiting {
            Awaiting::Insurance { seat, hand } if self.players[seat].spots() > 1 => Some(hand),
            Awaiting::EarlySurrender { hand, .. } | Awaiting::Play { hand, .. } => Some(hand),
            _ => None,
        }
    }

    pub(super) fn offers_surrender(&self) -> bool {
        matches!(self.awaiting, Awaiting::EarlySurrender { .. })
    }

    pub(super) fn phase(&self) -> Phase {
        match self.awaiting {
            Awaiting::Deal => Phase::Waiting,
            Awaiting::Bet { .. } => Phase::Betting,
            Awaiting::EarlySurrender { .. } | Awaiting::Insurance { .. } => Phase::Insurance,
            Awaiting::Play { .. } => Phase::Playing,
            Awaiting::Nothing => Phase::Over,
        }
    }

    pub(super) fn plays(&self) -> Plays {
        match self.awaiting {
            Awaiting::EarlySurrender { seat, hand } => {
                self.players[seat].plays_while(hand, self.dealer.upcard())
            }
            Awaiting::Play { seat, hand } => self.players[seat].plays(hand, &self.dealer),
            _ => Plays::default(),
        }
    }

    /// The spots that a seat may bet on, once each seat after it has a place.
    pub(super) fn free_spots(&self, seat: usize) -> usize {
        let before: usize = self.players[..seat].iter().map(Player::spots).sum();
        let after = self.players[seat + 1..].iter().filter(|player| !player.is_out()).count();
        (MAX_SEATS - before - after).min(MAX_SPOTS)
    }

    pub(super) fn to_view(&self) -> View {
        let seen = self.shoe.seen();
        let betting = self.seat().filter(|_| self.phase() == Phase::Betting);
        View {
            round: self.round,
            phase: self.phase(),
            seat: self.seat(),
            hand: self.hand(),
            plays: self.plays(),
            min_bet: self.limits.min(),
            max_bet: betting.map_or(self.limits.max(), |seat| self.players[seat].top_bet()),
            dealer: self.dealer.view(self.revealing),
            seats: self.players.iter().map(|player| player.view(seen)).collect(),
            shoe: ShoeView {
                size: self.shoe.size(),
                left: self.shoe.left(),
                cut: self.cut,
                unseen: seen.unseen(),
            },
            house: self.house,
            revealing: self.revealing,
            early_surrender: self.offers_surrender(),
            free_spots: betting.map_or(0, |seat| self.free_spots(seat)),
        }
    }
}
