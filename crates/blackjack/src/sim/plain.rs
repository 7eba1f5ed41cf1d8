//! One round after another from one shoe, in the order in which the table plays them.
//!
//! This is the simulator that can be read beside the table. It plays tables of several seats,
//! and the rounds that the kernel leaves: splits, and shoes that run dry.

use super::decisions::Decisions;
use super::shoes::{KINDS, Kind, Shoes, value_of};
use super::slots::slot;
use crate::settlement::{Finish, insurance_tenths};
use crate::table::MAX_SEATS;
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
    pays: Pays,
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
        Self { rules, seats, measured, tags, start, pays: Pays::new(rules) }
    }

    /// The top of a fresh shoe.
    pub(super) fn top(&self, lane: usize) -> Cursor {
        Cursor { lane, dealt: 0, running: self.start }
    }

    /// Plays the next round. If the shoe runs dry, the cursor is left at its end.
    pub(super) fn round(&self, shoes: &mut Shoes, cursor: &mut Cursor) -> Played {
        self.round_of(self.seats.len(), self.measured, shoes, cursor)
    }

    /// The same for a seat that is alone, compiled without the loops over seats.
    pub(super) fn round_alone(&self, shoes: &mut Shoes, cursor: &mut Cursor) -> Played {
        self.round_of(1, 0, shoes, cursor)
    }

    #[inline(always)]
    fn round_of(
        &self,
        seats: usize,
        measured: usize,
        shoes: &mut Shoes,
        cursor: &mut Cursor,
    ) -> Played {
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
        let played = Played { slot: round.slot(measured), net: round.play(seats, measured) };
        *cursor = round.now;
        played
    }
}

/// What a unit wins, in tenths, by a hand's finish and the dealer's. Looking it up spares the
/// branches, which no CPU could predict.
struct Pays([[i8; 32]; 32]);

impl Pays {
    fn new(rules: Rules) -> Self {
        let finishes =
            (4..=21).map(Finish::Total).chain([Finish::Natural, Finish::Bust, Finish::Surrendered]);
        let mut pays = [[0; 32]; 32];
        for (own, dealer) in
            finishes.clone().flat_map(|own| finishes.clone().map(move |dealer| (own, dealer)))
        {
            pays[Self::place(own)][Self::place(dealer)] =
                rules.settle(own, dealer, 1, true).tenths as i8;
        }
        Self(pays)
    }

    #[inline(always)]
    fn of(&self, own: Finish, dealer: Finish) -> i8 {
        self.0[Self::place(own)][Self::place(dealer)]
    }

    #[inline(always)]
    fn place(finish: Finish) -> usize {
        match finish {
            Finish::Natural => 0,
            Finish::Bust => 1,
            Finish::Surrendered => 2,
            Finish::SurrenderedEarly => 22,
            Finish::Charlie => 23,
            Finish::Total(total) => usize::from(total % 32),
        }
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
    finished: [(Finish, i8); 4],
    count: usize,
}

impl Hands {
    fn one(finish: Finish) -> Self {
        Self { finished: [(finish, 1); 4], count: 1 }
    }

    fn iter(&self) -> impl Iterator<Item = (Finish, i8)> {
        self.finished[..self.count].iter().copied()
    }
}

impl Round<'_> {
    #[inline(always)]
    fn play(&mut self, seats: usize, measured: usize) -> i64 {
        let table = self.table;
        let mut dealt = [[Value::ACE; 2]; MAX_SEATS];
        let dealt = &mut dealt[..seats];
        dealt.iter_mut().for_each(|cards| cards[0] = self.deal());
        let upcard = self.deal();
        dealt.iter_mut().for_each(|cards| cards[1] = self.deal());
        let hole = table.rules.peeks().then(|| self.draw());
        let insured = upcard == Value::ACE && table.seats[measured].insures(self.slot(measured));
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
        let won =
            own.iter().map(|(finish, units)| i64::from(units * table.pays.of(finish, dealer)));
        won.sum::<i64>() + if insured { insurance_tenths(dealer) } else { 0 }
    }

    #[inline(always)]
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

    #[inline(always)]
    fn play_hand(
        &mut self,
        seat: usize,
        mut points: Points,
        mut play: Play,
        upcard: Value,
    ) -> (Finish, i8) {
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

    #[inline(always)]
    fn play_dealer(&mut self, upcard: Value, hole: Option<Kind>, contested: bool) -> Finish {
        let second = hole.unwrap_or_else(|| self.draw());
        let cards = [upcard, self.show(second)];
        let mut points: Points = cards.into_iter().collect();
        while contested && self.table.rules.dealer_hits(points) {
            points = points.with(self.deal());
        }
        if is_natural(cards) { Finish::Natural } else { Finish::of(points) }
    }

    #[inline(always)]
    fn choose(&self, seat: usize, spot: u8, upcard: Value) -> Play {
        let decisions = &self.table.seats[seat];
        decisions.play(spot, upcard, if decisions.has_indices() { self.slot(seat) } else { 0 })
    }

    #[inline(always)]
    fn slot(&self, seat: usize) -> usize {
        slot(self.now.running[seat], self.table.seats[seat].scales[self.unseen])
    }

    #[inline(always)]
    fn deal(&mut self) -> Value {
        let card = self.draw();
        self.show(card)
    }

    #[inline(always)]
    fn show(&mut self, card: Kind) -> Value {
        let tags = self.table.tags[usize::from(card)];
        self.now.running = std::array::from_fn(|seat| self.now.running[seat] + tags[seat]);
        self.unseen = self.unseen.saturating_sub(1);
        value_of(card)
    }

    #[inline(always)]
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
