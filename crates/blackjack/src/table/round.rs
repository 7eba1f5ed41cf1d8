//! The course of a round: everything that happens between one seat's choice and the next.

use oddsroom_core::Chance;

use super::dealer::Dealer;
use super::player::Player;
use super::verdict::Finish;
use super::{Awaiting, Event, Move, Refusal, Table};
use crate::{Card, Play, Value};

/// One move in the making: the table, the chance that it draws on, and what has been seen.
pub(super) struct Round<'a> {
    pub(super) table: &'a mut Table,
    pub(super) chance: &'a mut Chance<Card>,
    pub(super) events: Vec<Event>,
}

impl Round<'_> {
    /// Makes a move and plays on to the next choice. Any refusal comes before any change.
    pub(super) fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        match (self.table.awaiting, chosen) {
            (Awaiting::Nothing, _) => return Err(Refusal::OutOfTurn(self.table.phase())),
            (_, Move::Reveal | Move::Conceal) => {
                self.table.revealing = chosen == Move::Reveal;
                self.events.push(Event::Practice { revealing: self.table.revealing });
            }
            (Awaiting::Deal, Move::Deal) => self.take_bets(0),
            (Awaiting::Bet { seat }, Move::Bet(_) | Move::Deal) => {
                let player = &mut self.table.players[seat];
                let amount = player.place_bet(match chosen {
                    Move::Bet(Some(amount)) => amount,
                    Move::Bet(None) => player.last_bet().min(player.top_bet()),
                    _ => player.last_bet(),
                })?;
                self.events.push(Event::Bet { seat, amount });
                self.take_bets(seat + 1);
            }
            (Awaiting::Insurance { seat }, Move::Insure) => {
                let amount = self.table.players[seat].insure()?;
                self.events.push(Event::Insured { seat, amount });
                self.offer_insurance(seat + 1);
            }
            (Awaiting::Insurance { seat }, Move::Decline) => {
                self.events.push(Event::Declined { seat });
                self.offer_insurance(seat + 1);
            }
            (Awaiting::Play { seat, hand }, Move::Play(play)) => {
                self.table.players[seat].play(hand, play, self.table.rules)?;
                self.events.push(Event::Played { seat, hand, play });
                if matches!(play, Play::Hit | Play::Double) {
                    self.deal_to(seat, hand);
                }
                self.play_hands(seat, hand);
            }
            _ => return Err(Refusal::OutOfTurn(self.table.phase())),
        }
        Ok(())
    }

    /// Begins a round, waits to be told to, or ends the game.
    pub(super) fn open(&mut self) {
        let watched = self.table.players.iter().all(Player::is_computer);
        let keeps_it_going =
            |player: &Player| !player.is_out() && (watched || !player.is_computer());
        match (self.next_seat(0, keeps_it_going), watched) {
            (None, _) => self.table.awaiting = Awaiting::Nothing,
            (Some(_), true) => self.table.awaiting = Awaiting::Deal,
            (Some(_), false) => self.take_bets(0),
        }
    }

    fn next_seat(&self, from: usize, wanted: impl Fn(&Player) -> bool) -> Option<usize> {
        (from..self.table.players.len()).find(|&seat| wanted(&self.table.players[seat]))
    }

    fn take_bets(&mut self, from: usize) {
        match self.next_seat(from, |player| !player.is_out()) {
            Some(seat) => self.table.awaiting = Awaiting::Bet { seat },
            None => self.deal(),
        }
    }

    fn deal(&mut self) {
        self.table.round += 1;
        self.table.dealer = Dealer::default();
        self.table.players.iter_mut().for_each(Player::begin_round);
        self.deal_to_each_seat();
        self.deal_to_dealer(|card| Event::Upcard { card });
        self.deal_to_each_seat();
        if self.table.rules.peeks() {
            let card = self.draw();
            self.table.dealer.take_hole(card);
            self.events.push(Event::HoleDealt);
        }
        self.offer_insurance(0);
    }

    fn offer_insurance(&mut self, from: usize) {
        let offered = self.table.dealer.upcard() == Some(Value::ACE);
        match self.next_seat(from, |player| offered && player.can_insure()) {
            Some(seat) => self.table.awaiting = Awaiting::Insurance { seat },
            None => self.peek(),
        }
    }

    fn peek(&mut self) {
        let natural = self.table.dealer.peek();
        self.events.extend(natural.map(|natural| Event::Peeked { natural }));
        if natural == Some(true) { self.play_dealer() } else { self.play_hands(0, 0) }
    }

    /// Moves on from a hand to the first that has a choice, completing split ones on the way.
    fn play_hands(&mut self, mut seat: usize, mut hand: usize) {
        while let Some(player) = self.table.players.get(seat) {
            match player.hand(hand) {
                None => (seat, hand) = (seat + 1, 0),
                Some(cards) if cards.len() == 1 => self.deal_to(seat, hand),
                Some(_) if player.plays(hand, self.table.rules).iter().count() > 1 => {
                    self.table.awaiting = Awaiting::Play { seat, hand };
                    return;
                }
                Some(_) => hand += 1,
            }
        }
        self.play_dealer();
    }

    fn play_dealer(&mut self) {
        match self.table.dealer.show_hole() {
            Some(card) => self.show(card, Event::HoleShown { card }),
            None => self.deal_to_dealer(|card| Event::DealerDrew { card }),
        }
        let contested =
            self.table.players.iter().flat_map(Player::finishes).any(Finish::needs_beating);
        while contested && self.table.rules.dealer_hits(self.table.dealer.shown().points()) {
            self.deal_to_dealer(|card| Event::DealerDrew { card });
        }
        self.settle();
    }

    fn settle(&mut self) {
        let Table { rules, players, dealer, house, shoe, cut, round, .. } = &mut *self.table;
        let mut broke = Vec::new();
        for (seat, player) in players.iter_mut().enumerate().filter(|(_, player)| player.has_bet())
        {
            *house -= player.settle(seat, dealer.finish(), *rules, &mut self.events);
            broke.extend(player.is_out().then_some(Event::Out { seat }));
        }
        self.events.push(Event::RoundEnded { round: *round });
        self.events.extend(broke);
        if shoe.end_round(*cut) {
            self.events.push(Event::Shuffled { kept_out: Vec::new() });
        }
        self.open();
    }

    fn deal_to_each_seat(&mut self) {
        for seat in 0..self.table.players.len() {
            if self.table.players[seat].has_bet() {
                self.deal_to(seat, 0);
            }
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
