//! The course of a round: everything that happens between one seat's choice and the next.

use oddsroom_core::Chance;

use super::event::Event;
use super::moves::Move;
use super::player::Player;
use super::refusal::Refusal;
use super::state::{Awaiting, Table};
use crate::{Card, Play, Value};

/// A seat and one of its hands.
type Place = (usize, usize);

/// One move in the making: the table, the chance that it draws on, and what has been seen.
pub(super) struct Dealing<'a> {
    pub(super) table: &'a mut Table,
    pub(super) chance: &'a mut Chance<Card>,
    pub(super) events: Vec<Event>,
}

impl Dealing<'_> {
    /// Makes a move and plays on to the next choice. Any refusal comes before any change.
    pub(super) fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        let Table { players, dealer, awaiting, revealing, .. } = &mut *self.table;
        match (*awaiting, chosen) {
            (Awaiting::Nothing, _) => return Err(Refusal::OutOfTurn(self.table.phase())),
            (_, Move::Reveal | Move::Conceal) => {
                *revealing = chosen == Move::Reveal;
                self.events.push(Event::Practice { revealing: *revealing });
            }
            (Awaiting::Deal, Move::Deal) => self.take_bets(0),
            (Awaiting::Bet { seat }, _) => self.bet(seat, chosen)?,
            (Awaiting::EarlySurrender { seat, hand }, Move::Play(play @ Play::Surrender)) => {
                players[seat].play_while(hand, play, dealer.upcard())?;
                self.events.push(Event::Played { seat, hand, play });
                self.offer_surrender((seat, hand + 1));
            }
            (Awaiting::EarlySurrender { seat, hand }, Move::Decline) => {
                self.events.push(Event::PlayedOn { seat, hand });
                self.offer_surrender((seat, hand + 1));
            }
            (Awaiting::EarlySurrender { .. }, _) => return Err(Refusal::SurrenderFirst),
            (Awaiting::Insurance { seat, hand }, Move::Insure) => {
                self.events.push(Event::Insured { seat, amount: players[seat].insure(hand)? });
                self.offer_insurance((seat, hand + 1));
            }
            (Awaiting::Insurance { seat, hand }, Move::Decline) => {
                self.events.push(Event::Declined { seat });
                self.offer_insurance((seat, hand + 1));
            }
            (Awaiting::Play { seat, hand }, Move::Play(play)) => {
                players[seat].play(hand, play, dealer)?;
                self.events.push(Event::Played { seat, hand, play });
                self.play_hands(seat);
            }
            _ => return Err(Refusal::OutOfTurn(self.table.phase())),
        }
        Ok(())
    }

    pub(super) fn deal(&mut self) {
        self.table.round += 1;
        self.table.dealer.clear();
        self.table.players.iter_mut().for_each(Player::begin_round);
        self.deal_to_each_spot();
        self.deal_to_dealer(|card| Event::Upcard { card });
        self.deal_to_each_spot();
        if self.table.rules.peeks() {
            let card = self.draw();
            self.table.dealer.take_hole(card);
            self.events.push(Event::HoleDealt);
        }
        self.offer_surrender((0, 0));
    }

    /// The first hand from a place on that is wanted.
    fn next_hand(&self, from: Place, wanted: impl Fn(&Player, usize) -> bool) -> Option<Place> {
        let players = &self.table.players;
        let hands = |seat: usize| (0..players[seat].stakes.len()).map(move |hand| (seat, hand));
        let mut places = (from.0..players.len()).flat_map(hands).filter(|&place| place >= from);
        places.find(|&(seat, hand)| wanted(&players[seat], hand))
    }

    fn offer_surrender(&mut self, from: Place) {
        let rules = self.table.rules;
        let up = self
            .table
            .dealer
            .upcard()
            .filter(|&up| rules.peeks_under(up) && rules.surrenders_early(up));
        let may = |player: &Player, hand| player.plays_while(hand, up).contains(Play::Surrender);
        match up.and_then(|_| self.next_hand(from, may)) {
            Some((seat, hand)) => self.table.awaiting = Awaiting::EarlySurrender { seat, hand },
            None => self.offer_insurance((0, 0)),
        }
    }

    fn offer_insurance(&mut self, from: Place) {
        let ace = self.table.dealer.upcard().filter(|&up| up == Value::ACE);
        match ace.and_then(|_| self.next_hand(from, Player::can_insure)) {
            Some((seat, hand)) => self.table.awaiting = Awaiting::Insurance { seat, hand },
            None => self.peek(),
        }
    }

    fn peek(&mut self) {
        let natural = self.table.dealer.peek();
        self.events.extend(natural.map(|natural| Event::Peeked { natural }));
        if natural == Some(true) { self.play_dealer() } else { self.play_hands(0) }
    }

    /// Moves on to the first hand that has a choice, dealing the cards that are due on the way.
    fn play_hands(&mut self, mut seat: usize) {
        while let Some(player) = self.table.players.get(seat) {
            match player.next_hand(&self.table.dealer) {
                None => seat += 1,
                Some(hand) if player.needs_card(hand) => self.deal_to(seat, hand),
                Some(hand) => return self.table.awaiting = Awaiting::Play { seat, hand },
            }
        }
        self.play_dealer();
    }

    fn play_dealer(&mut self) {
        if let Some(card) = self.table.dealer.show_hole() {
            self.show(card, Event::HoleShown { card });
        }
        let depends = self.table.players.iter().any(Player::needs_dealer);
        while self.table.dealer.wants_card(depends) {
            self.deal_to_dealer(|card| Event::DealerDrew { card });
        }
        self.settle();
    }

    fn settle(&mut self) {
        let Table { players, dealer, house, shoe, cut, round, .. } = &mut *self.table;
        let mut broke = Vec::new();
        for (seat, player) in players.iter_mut().enumerate().filter(|(_, it)| it.has_bet()) {
            *house -= player.settle(dealer);
            let insured = player.stakes.iter().filter_map(|it| it.insurance_net);
            self.events.extend(insured.map(|net| Event::InsuranceSettled { seat, net }));
            self.events.extend(player.stakes.iter().enumerate().filter_map(|(hand, stake)| {
                stake.result.map(|(result, net)| Event::Settled { seat, hand, result, net })
            }));
            self.events.extend(player.side.placed.iter().filter_map(|side| {
                let (bet, stake, paid_for) = (side.bet, side.stake, side.event);
                side.net.map(|net| Event::SideSettled { seat, bet, stake, paid_for, net })
            }));
            broke.extend(player.is_out().then_some(Event::Out { seat }));
        }
        self.events.push(Event::RoundEnded { round: *round });
        self.events.extend(broke);
        if shoe.end_round(*cut) {
            self.events.push(Event::Shuffled { kept_out: Vec::new() });
        }
        self.open();
    }

    fn deal_to_each_spot(&mut self) {
        for seat in 0..self.table.players.len() {
            (0..self.table.players[seat].spots()).for_each(|hand| self.deal_to(seat, hand));
        }
    }

    fn deal_to(&mut self, seat: usize, hand: usize) {
        let card = self.draw();
        self.table.players[seat].take(hand, card);
        self.show(card, Event::Dealt { seat, hand, card });
    }

    fn deal_to_dealer(&mut self, event: fn(Card) -> Event) {
        let card = self.draw();
        self.table.dealer.take(card);
        self.show(card, event(card));
    }

    fn draw(&mut self) -> Card {
        if self.table.shoe.left() == 0 {
            self.events.push(Event::Shuffled { kept_out: self.table.shoe.reuse_discards() });
        }
        self.table.shoe.draw(self.chance)
    }

    fn show(&mut self, card: Card, event: Event) {
        self.table.shoe.show(card);
        self.events.push(event);
    }
}
