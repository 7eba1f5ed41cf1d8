//! One round after another from one shoe, in the order in which the table plays them.
//!
//! This is the simulator that can be read beside the table. It plays tables of several seats,
//! and the rounds that the kernel leaves: splits, and shoes that run dry.

use super::decisions::Decisions;
use super::shoes::{KINDS, Kind, Shoes, value_of};
use super::slot_of;
use crate::table::verdict::{Finish, insurance_tenths};
use crate::{Play, Points, Rules, Value};

/// A running count in halves for each seat, with one to spare so that they add as a vector.
type Running = [i16; 8];

/// A table whose seats have endless banks and bet one unit.
pub(super) struct Plain {
    pub(super) rules: Rules,
    pub(super) seats: Vec<Decisions>,
    /// The seat whose results are wanted.
    measured: usize,
    tags: [Running; KINDS],
    start: Running,
}

/// How far one of the shoes has been dealt.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) lane: usize,
    pub(super) dealt: usize,
    pub(super) running: Running,
}

/// The measured seat's round.
pub(super) struct Played {
    /// The slot of the count before the deal.
    pub(super) slot: usize,
    /// What one unit won, in tenths.
    pub(super) net: i64,
}

impl Plain {
    pub(super) fn new(rules: Rules, seats: Vec<Decisions>, measured: usize) -> Self {
        let (mut tags, mut start) = ([Running::default(); KINDS], Running::default());
        for (seat, decisions) in seats.iter().enumerate() {
            start[seat] = decisions.counting.system.start_halves(rules.decks()) as i16;
            tags.iter_mut().zip(decisions.tags).for_each(|(tags, tag)| tags[seat] = tag.into());
        }
        Self { rules, seats, measured, tags, start }
    }

    /// The top of a fresh shoe.
    pub(super) fn top(&self, lane: usize) -> Cursor {
        Cursor { lane, dealt: 0, running: self.start }
    }

    /// Plays the next round. If the shoe runs dry, the cursor is left at its end.
    pub(super) fn round(&self, shoes: &mut Shoes, cursor: &mut Cursor) -> Played {
        let unseen = shoes.size() - cursor.dealt;
        let mut round = Round {
            table: self,
            shoes,
            opening: *cursor,
            now: *cursor,
            unseen,
            spare: Vec::new(),
            refills: 0,
        };
        let played = Played { slot: round.slot(self.measured), net: round.play() };
        *cursor = round.now;
        played
    }
}

struct Round<'a> {
    table: &'a Plain,
    shoes: &'a mut Shoes,
    opening: Cursor,
    now: Cursor,
    unseen: usize,
    /// What is left of a dry shoe's refill, the next card last.
    spare: Vec<Kind>,
    refills: u64,
}

/// A seat's finished hands, each with the units on it.
struct Hands {
    finished: [(Finish, i64); 4],
    count: usize,
}

impl Hands {
    fn one(finish: Finish) -> Self {
        Self { finished: [(finish, 1); 4], count: 1 }
    }

    fn iter(&self) -> impl Iterator<Item = (Finish, i64)> {
        self.finished[..self.count].iter().copied()
    }
}

impl Round<'_> {
    fn play(&mut self) -> i64 {
        let &Plain { rules, ref seats, measured, .. } = self.table;
        let mut dealt = [[Value::ACE; 2]; crate::table::MAX_SEATS];
        let dealt = &mut dealt[..seats.len()];
        dealt.iter_mut().for_each(|cards| cards[0] = self.deal());
        let upcard = self.deal();
        dealt.iter_mut().for_each(|cards| cards[1] = self.deal());
        let hole = rules.peeks().then(|| self.draw());
        let insured = upcard == Value::ACE && seats[measured].insures(self.slot(measured));
        let ends_at_once = hole.is_some_and(|hole| is_natural([upcard, value_of(hole)]));

        let (mut own, mut contested) = (Hands::one(Finish::Bust), false);
        for (seat, &cards) in dealt.iter().enumerate() {
            let hands = match is_natural(cards) {
                true => Hands::one(Finish::Natural),
                false if ends_at_once => Hands::one(Finish::of(cards.into_iter().collect())),
                false => self.play_seat(seat, cards, upcard),
            };
            contested |= hands.iter().any(|(finish, _)| finish.needs_beating());
            if seat == measured {
                own = hands;
            }
        }

        let dealer = self.play_dealer(upcard, hole, contested);
        let won = own.iter().map(|(finish, units)| units * finish.against(dealer).tenths(rules));
        won.sum::<i64>() + if insured { insurance_tenths(dealer) } else { 0 }
    }

    fn play_seat(&mut self, seat: usize, [first, mut second]: [Value; 2], upcard: Value) -> Hands {
        let decisions = &self.table.seats[seat];
        let mut hands = Hands::one(Finish::Bust);
        let mut done = 0;
        loop {
            let spot = decisions.spot_of_two(first, second, hands.count);
            let points = Points::default().with(first).with(second);
            match self.choose(seat, spot, upcard) {
                // Every split hand begins with the same value, so only their number matters.
                Play::Split => hands.count += 1,
                play => {
                    hands.finished[done] = self.play_hand(seat, points, play, upcard);
                    done += 1;
                }
            }
            if done == hands.count {
                return hands;
            }
            second = self.deal();
        }
    }

    fn play_hand(
        &mut self,
        seat: usize,
        mut points: Points,
        mut play: Play,
        upcard: Value,
    ) -> (Finish, i64) {
        loop {
            match play {
                Play::Surrender => return (Finish::Surrendered, 1),
                Play::Double => return (Finish::of(points.with(self.deal())), 2),
                Play::Hit => points = points.with(self.deal()),
                Play::Stand | Play::Split => return (Finish::of(points), 1),
            }
            if points.is_bust() {
                return (Finish::Bust, 1);
            }
            play = self.choose(seat, self.table.seats[seat].spot_of_more(points), upcard);
        }
    }

    fn play_dealer(&mut self, upcard: Value, hole: Option<Kind>, contested: bool) -> Finish {
        let second = hole.unwrap_or_else(|| self.draw());
        let cards = [upcard, self.show(second)];
        let mut points: Points = cards.into_iter().collect();
        while contested && self.table.rules.dealer_hits(points) {
            points = points.with(self.deal());
        }
        if is_natural(cards) { Finish::Natural } else { Finish::of(points) }
    }

    #[inline]
    fn choose(&self, seat: usize, spot: u8, upcard: Value) -> Play {
        let decisions = &self.table.seats[seat];
        decisions.play(spot, upcard, if decisions.has_indices() { self.slot(seat) } else { 0 })
    }

    #[inline]
    fn slot(&self, seat: usize) -> usize {
        let divisor = self.table.seats[seat].divisors[self.unseen];
        slot_of((i32::from(self.now.running[seat]) * 26).div_euclid(divisor))
    }

    #[inline]
    fn deal(&mut self) -> Value {
        let card = self.draw();
        self.show(card)
    }

    #[inline]
    fn show(&mut self, card: Kind) -> Value {
        let tags = self.table.tags[usize::from(card)];
        self.now.running = std::array::from_fn(|seat| self.now.running[seat] + tags[seat]);
        self.unseen = self.unseen.saturating_sub(1);
        value_of(card)
    }

    #[inline]
    fn draw(&mut self) -> Kind {
        if self.now.dealt == self.shoes.size() {
            return self.draw_from_refill();
        }
        self.now.dealt += 1;
        self.shoes.row(self.now.dealt - 1)[self.now.lane]
    }

    #[cold]
    fn draw_from_refill(&mut self) -> Kind {
        loop {
            if let Some(card) = self.spare.pop() {
                return card;
            }
            let discards = if self.refills == 0 { self.opening.dealt } else { 0 };
            self.spare = self.shoes.refill(self.now.lane, discards, self.refills);
            self.spare.reverse();
            self.refills += 1;
            let start = self.table.start;
            // The count forgets the discards, and with new decks the cards on the table too.
            let on_table = |seat: usize| self.now.running[seat] - self.opening.running[seat];
            (self.now.running, self.unseen) = match discards {
                0 => (start, self.shoes.size()),
                _ => (
                    std::array::from_fn(|seat| start[seat] + on_table(seat)),
                    self.unseen + discards,
                ),
            };
        }
    }
}

pub(super) fn is_natural([first, second]: [Value; 2]) -> bool {
    Points::default().with(first).with(second).total() == 21
}
