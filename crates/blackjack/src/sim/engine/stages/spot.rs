use super::round::{NEXT, OTHERS, Round, those};
use crate::sim::engine::counter::Counter;
use crate::sim::engine::decisions::{Decisions, Felt, Step};
use crate::sim::engine::game::{Game, Seat};
use crate::sim::engine::hands::{HandId, Hands};
use crate::sim::engine::shoes::{Kind, Lanes, Place, depth, lane_of, value_of};
use crate::sim::engine::stream::Stream;

/// One spot's turn in every shoe. `COUNTS` says that its plays depend on the count.
pub(super) struct Spot<'a, const COUNTS: bool> {
    pub hands: &'a Hands,
    pub decisions: &'a Decisions,
    pub eye: Eye<'a>,
    pub spot: usize,
}

impl<const COUNTS: bool> Spot<'_, COUNTS> {
    /// Decides on the first two cards. Gives the lanes that draw, and those that split.
    #[inline(never)]
    pub fn open<const MAY_BE_EMPTY: bool, const OFFERS_EARLY: bool>(
        &self,
        stream: &Stream,
        rounds: &mut Lanes<Round>,
        live: u64,
    ) -> (u64, u64) {
        let mut splits = 0;
        let draws = those(live, rounds, |round| {
            if MAY_BE_EMPTY && self.spot >= round.spots.into() {
                return false;
            }
            let cards = [round.first, round.first + round.gap].map(|at| stream.shoes.card(at));
            let hand = self.hands.dealt(cards[0], cards[1], 1);
            let mut step = self.decide(stream, round, hand);
            if OFFERS_EARLY {
                let level = self.eye.level_at_the_deal(stream, round);
                let upcard = value_of(round.upcard);
                step = self.decisions.surrenders_early(hand, upcard, level).unwrap_or(step);
            }
            splits |= u64::from(step == Step::SPLIT) << lane_of(round.first);
            round.first += NEXT;
            self.take(round, step)
        });
        (draws, splits)
    }

    /// Gives each busy lane a card, and tells which draw again.
    #[inline(never)]
    pub fn draw(&self, stream: &Stream, rounds: &mut Lanes<Round>, busy: u64) -> u64 {
        those(busy, rounds, |round| {
            let held = round.ends[self.spot % (OTHERS + 1)].0;
            let hand = self.hands.after(held, stream.shoes.card(round.next));
            round.next += NEXT;
            self.take(round, self.decide(stream, round, hand))
        })
    }

    #[inline(always)]
    fn decide(&self, stream: &Stream, round: &Round, hand: HandId) -> Step {
        let level = if COUNTS { self.eye.level(stream, round, round.next) } else { 0 };
        self.decisions.step(hand, round.column, level)
    }

    /// Notes a step, and tells whether it draws.
    #[inline(always)]
    fn take(&self, round: &mut Round, step: Step) -> bool {
        round.ends[self.spot % (OTHERS + 1)] = step;
        round.steps |= step.0;
        step.draws()
    }
}

/// How a seat counts during a round, when a hole card is unseen.
#[derive(Clone, Copy)]
pub(super) struct Eye<'a> {
    counter: &'a Counter,
    sums: usize,
    hidden: u8,
}

impl<'a> Eye<'a> {
    pub fn new(game: &'a Game, seat: &Seat) -> Self {
        Self {
            counter: &game.counters[seat.counter],
            sums: seat.counter,
            hidden: game.rules.peeks().into(),
        }
    }

    #[inline(always)]
    fn level(self, stream: &Stream, round: &Round, next: Place) -> u8 {
        let hole = self.counter.tags[usize::from(round.hole % 16)] * self.hidden as i8;
        let running = i32::from(stream.sums[self.sums].at[usize::from(next)]) - i32::from(hole);
        self.counter.level(running, depth(next) - usize::from(self.hidden))
    }

    #[inline(always)]
    pub fn level_at_the_deal(self, stream: &Stream, round: &Round) -> u8 {
        self.level(stream, round, round.start + 2 * round.gap - NEXT * Place::from(1 - self.hidden))
    }
}

/// One seat's turn in one shoe.
pub(super) struct Turn<'a, 'b> {
    pub stream: &'a mut Stream<'b>,
    pub round: &'a mut Round,
    pub eye: Eye<'a>,
}

impl Felt for Turn<'_, '_> {
    #[inline(always)]
    fn deal(&mut self) -> Kind {
        self.round.next += NEXT;
        self.stream.card(self.round.next - NEXT)
    }

    #[inline(always)]
    fn level(&self) -> u8 {
        self.eye.level(self.stream, self.round, self.round.next)
    }
}
