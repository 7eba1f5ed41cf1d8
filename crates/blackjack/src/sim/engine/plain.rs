//! One round after another from one shoe, in the order in which the table plays them.
//!
//! This is the simulator that can be read beside the table. It plays what the kernel leaves:
//! rounds in which a shoe runs dry, and the last shoes of a chunk.

use super::dealer::{DRAWS, is_ace};
use super::decisions::Felt;
use super::game::Game;
use super::shoes::{Kind, Shoes, place, value_of};
use crate::table::MAX_SEATS;

/// How many cards of each kind have been shown.
type Seen = [i16; 16];

/// The measured seat's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Played {
    /// The level of its count for bets, before the deal.
    pub level: u8,
    pub spots: u8,
    /// What one unit on each spot won, in tenths.
    pub net: i32,
}

/// One shoe in play.
pub(super) struct Plain<'a> {
    game: &'a Game,
    shoes: &'a mut Shoes,
    lane: usize,
    pub dealt: usize,
    seen: Seen,
    is_seated: bool,
    /// The seat whose turn it is.
    seat: usize,
    /// What was dealt before this round.
    discards: (usize, Seen),
    /// What is left of a dry shoe's refill, the next card last.
    spare: Vec<Kind>,
    refills: u64,
}

impl<'a> Plain<'a> {
    /// A lane's shoe after so many cards, between two rounds.
    pub fn new(
        game: &'a Game,
        shoes: &'a mut Shoes,
        lane: usize,
        dealt: usize,
        is_seated: bool,
    ) -> Self {
        let mut seen = Seen::default();
        (0..dealt).for_each(|depth| seen[usize::from(shoes.card(place(depth, lane)))] += 1);
        let (discards, spare) = ((dealt, seen), Vec::new());
        Self { game, shoes, lane, dealt, seen, is_seated, seat: 0, discards, spare, refills: 0 }
    }

    /// The level of the measured seat's count for bets.
    pub fn betting_level(&self) -> u8 {
        let counter = &self.game.counters[0];
        let aces = self.game.aces.map_or(0, |(correction, tags)| correction * self.sum(&tags));
        let running = i32::from(counter.start) + self.sum(&counter.tags);
        counter.level_of_26ths(13 * running + aces, self.sum(&[1; 16]) as usize)
    }

    /// Plays the next round. If the shoe runs dry, `dealt` is left at its end.
    pub fn round(&mut self) -> Played {
        let (game, level) = (self.game, self.betting_level());
        let spots = game.spots[usize::from(self.is_seated)][usize::from(level)];
        (self.is_seated, self.discards) = (spots > 0, (self.dealt, self.seen));
        let spots_of = |seat| if seat == game.measured { spots.into() } else { 1 };
        let seats =
            (0..game.seats.len()).flat_map(|seat| std::iter::repeat_n(seat, spots_of(seat)));

        let mut cards = [[0; 2]; MAX_SEATS];
        let cards = &mut cards[..seats.clone().count()];
        cards.iter_mut().for_each(|cards| cards[0] = self.deal());
        let upcard = self.deal();
        cards.iter_mut().for_each(|cards| cards[1] = self.deal());
        let hole = game.rules.peeks().then(|| self.draw());
        let (_, column) = game.dealer.dealt(upcard, hole.unwrap_or(upcard));

        let (mut outcomes, mut insured, mut contested) = (Vec::new(), 0, false);
        let mut given_up = [None; MAX_SEATS];
        for ((seat, &[first, second]), given_up) in seats.clone().zip(&*cards).zip(&mut given_up) {
            self.seat = seat;
            let (decisions, hand) =
                (&game.seats[seat].decisions, game.hands.dealt(first, second, 1));
            if game.offers_early {
                *given_up = decisions.surrenders_early(hand, value_of(upcard), self.level());
            }
            let is_offered = is_ace(upcard) && given_up.is_none() && seat == game.measured;
            insured += i32::from(is_offered && decisions.insures(self.level()));
        }
        for ((seat, &cards), given_up) in seats.zip(&*cards).zip(given_up) {
            self.seat = seat;
            let mut note = |outcome| outcomes.extend((seat == game.measured).then_some(outcome));
            match given_up {
                Some(step) => note(step.outcome()),
                None => {
                    contested |=
                        game.seats[seat].decisions.play(&game.hands, cards, column, self, note)
                }
            }
        }

        let second = hole.unwrap_or_else(|| self.draw());
        let (mut dealer, _) = game.dealer.dealt(upcard, self.show(second));
        while contested && dealer >= DRAWS {
            dealer = game.dealer.after(dealer, self.deal());
        }
        let won: i32 = outcomes.into_iter().map(|outcome| game.dealer.pays(outcome, dealer)).sum();
        Played { level, spots, net: won + insured * game.dealer.pays_insurance(dealer) }
    }

    fn sum(&self, tags: &[i8; 16]) -> i32 {
        self.seen.iter().zip(tags).map(|(&cards, &tag)| i32::from(cards) * i32::from(tag)).sum()
    }

    fn show(&mut self, card: Kind) -> Kind {
        self.seen[usize::from(card)] += 1;
        card
    }

    fn draw(&mut self) -> Kind {
        if self.dealt < self.shoes.size() {
            self.dealt += 1;
            self.shoes.deal_rows(self.dealt);
            return self.shoes.card(place(self.dealt - 1, self.lane));
        }
        loop {
            if let Some(card) = self.spare.pop() {
                return card;
            }
            // The count forgets the discards, and with new decks the cards on the table too.
            let (discards, seen) = match self.discards {
                (1.., _) if self.refills == 0 => self.discards,
                _ => (0, self.seen),
            };
            self.seen = std::array::from_fn(|kind| self.seen[kind] - seen[kind]);
            self.spare = self.shoes.refill(self.lane, discards, self.refills);
            self.spare.reverse();
            self.refills += 1;
        }
    }
}

impl Felt for Plain<'_> {
    fn deal(&mut self) -> Kind {
        let card = self.draw();
        self.show(card)
    }

    fn level(&self) -> u8 {
        let counter = &self.game.counters[self.game.seats[self.seat].counter];
        counter
            .level(i32::from(counter.start) + self.sum(&counter.tags), self.sum(&[1; 16]) as usize)
    }
}
