//! The kernel for any table: a round of every shoe at once, a stage at a time.
//!
//! No stage branches on a card. Each takes one table step for a hand, and marks its lane for
//! another only if it draws, so the look-ups of many shoes overlap and nothing is mispredicted but a
//! split.

use super::counter::Counter;
use super::dealer::{DRAWS, DealerId, Outcome, is_ace};
use super::decisions::{Felt, Step};
use super::game::{Game, Seat};
use super::plain::{Plain, Played};
use super::shoes::{Kind, LANES, Place, depth, lanes_in, place, value_of};
use super::stream::Stream;
use crate::counting::Ramp;
use crate::settlement::Finish;
use crate::sim::tally::Counts;

/// From a card to the next of its shoe.
const NEXT: Place = LANES as Place;
/// Where the other seats' hands end, after the measured seat's spots.
const OTHERS: usize = Ramp::MAX_SPOTS as usize;

/// One shoe's round.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Round {
    start: Place,
    /// The next card to be drawn.
    next: Place,
    /// The first card of the spot whose turn it is, and how far on its second lies.
    first: Place,
    gap: Place,
    /// Every step that was taken, or-ed together.
    steps: u16,
    /// The latest step of each spot.
    ends: [Step; OTHERS + 1],
    /// What split hands and insurance won.
    extra: i16,
    upcard: Kind,
    hole: Kind,
    column: u8,
    /// The level of the count for the bet.
    level: u8,
    spots: u8,
    was_seated: bool,
    dealer: DealerId,
}

/// Shoes in play. `STEADY` says that the measured seat plays one spot in every round.
pub(super) struct Stages<'a, const STEADY: bool> {
    game: &'a Game,
    stream: Stream<'a>,
    rounds: [Round; LANES],
    /// The lanes whose shoe is still in play.
    live: u64,
    split_hands: Vec<(u8, Outcome)>,
}

impl<'a, const STEADY: bool> Stages<'a, STEADY> {
    /// Plays every shoe until its cut card comes, or the seat leaves it.
    pub fn play(game: &'a Game, stream: Stream<'a>, counts: &mut Counts) {
        let rounds = std::array::from_fn(|lane| Round { next: place(0, lane), ..Round::default() });
        let mut kernel = Self { game, stream, rounds, live: u64::MAX, split_hands: Vec::new() };
        let (top, most_spots) = (kernel.betting_level(0), usize::from(game.most_spots));
        kernel.rounds.iter_mut().for_each(|round| round.level = top);
        for played in 1.. {
            let aces = kernel.deal();
            for (number, seat) in game.seats.iter().enumerate() {
                for spot in if number == game.measured { 0..most_spots } else { OTHERS..OTHERS + 1 }
                {
                    match seat.decisions.has_indices {
                        true => kernel.play_spot::<true>(seat, spot),
                        false => kernel.play_spot::<false>(seat, spot),
                    }
                }
            }
            kernel.play_dealer();
            kernel.pay_extras(aces);
            kernel.settle(played, counts);
            if kernel.live == 0 {
                break;
            }
        }
    }

    /// Gives the lanes that show an ace.
    #[inline(never)]
    fn deal(&mut self) -> u64 {
        let mut aces = 0;
        let Self { game, stream, rounds, live, .. } = self;
        let (others, hole) =
            (game.seats.len() as Place - 1, NEXT * Place::from(game.rules.peeks()));
        for lane in lanes_in(*live) {
            let round = &mut rounds[lane];
            if !STEADY {
                round.was_seated = round.spots > 0;
                round.spots = game.spots[usize::from(round.was_seated)][usize::from(round.level)];
                round.ends = Default::default();
            }
            let gap = NEXT * (others + 1 + if STEADY { 1 } else { round.spots.into() });
            let start = round.next;
            (round.start, round.first, round.gap) = (start, start, gap);
            (round.next, round.steps, round.extra) = (start + 2 * gap - NEXT + hole, 0, 0);
            // With no hole card this is any card, which decides nothing.
            round.hole = stream.card(round.next - NEXT);
            round.upcard = stream.shoes.card(start + gap - NEXT);
            round.column = game.dealer.dealt(round.upcard, round.hole).1;
            aces |= bit(lane, is_ace(round.upcard));
        }
        aces
    }

    #[inline(never)]
    fn play_spot<const COUNTS: bool>(&mut self, seat: &Seat, spot: usize) {
        let Self { game, stream, rounds, live, split_hands } = self;
        let (decisions, hands, spot) = (&*seat.decisions, &game.hands, spot % (OTHERS + 1));
        let (eye, mut drawing) = (Eye::new(game, seat), 0);
        let level = |stream: &Stream, round: &Round| {
            if COUNTS { eye.level(stream, round, round.next) } else { 0 }
        };
        for lane in lanes_in(*live) {
            let round = &mut rounds[lane];
            if !STEADY && spot != OTHERS && spot >= round.spots.into() {
                continue;
            }
            let cards = [round.first, round.first + round.gap].map(|at| stream.shoes.card(at));
            let hand = hands.dealt(cards[0], cards[1], 1);
            let mut step = decisions.step(hand, round.column, level(stream, round));
            if game.offers_early {
                let level = eye.level_at_the_deal(stream, round);
                step =
                    decisions.surrenders_early(hand, value_of(round.upcard), level).unwrap_or(step);
            }
            if step == Step::SPLIT {
                let note =
                    |outcome| split_hands.extend((spot != OTHERS).then_some((lane as u8, outcome)));
                let (column, felt) = (round.column, &mut Turn { stream, round, eye });
                let contests = decisions.play(hands, cards, column, felt, note);
                round.steps |= Step::CONTESTS * u16::from(contests);
            }
            (round.ends[spot], round.first) = (step, round.first + NEXT);
            round.steps |= step.0;
            drawing |= bit(lane, step.draws());
        }
        while drawing != 0 {
            for lane in lanes_in(std::mem::take(&mut drawing)) {
                let round = &mut rounds[lane];
                let hand = hands.after(round.ends[spot].0, stream.card(round.next));
                round.next += NEXT;
                let step = decisions.step(hand, round.column, level(stream, round));
                round.ends[spot] = step;
                round.steps |= step.0;
                drawing |= bit(lane, step.draws());
            }
        }
    }

    #[inline(never)]
    fn play_dealer(&mut self) {
        let Self { game, stream, rounds, live, .. } = self;
        let (peeks, mut drawing) = (game.rules.peeks(), 0);
        for lane in lanes_in(*live) {
            let round = &mut rounds[lane];
            let second = if peeks { round.hole } else { stream.card(round.next) };
            round.next += NEXT * Place::from(!peeks);
            round.dealer = game.dealer.dealt(round.upcard, second).0;
            drawing |= bit(lane, (round.dealer >= DRAWS) & (round.steps & Step::CONTESTS != 0));
        }
        while drawing != 0 {
            for lane in lanes_in(std::mem::take(&mut drawing)) {
                let round = &mut rounds[lane];
                round.dealer = game.dealer.after(round.dealer, stream.card(round.next));
                round.next += NEXT;
                drawing |= bit(lane, round.dealer >= DRAWS);
            }
        }
    }

    /// Pays the measured seat's split hands, and its insurance under these aces.
    #[inline(never)]
    fn pay_extras(&mut self, aces: u64) {
        let Self { game, stream, rounds, split_hands, .. } = self;
        for (lane, outcome) in split_hands.drain(..) {
            let round = &mut rounds[usize::from(lane)];
            round.extra += game.dealer.pays(outcome, round.dealer) as i16;
        }
        let seat = &game.seats[game.measured];
        let eye = Eye::new(game, seat);
        let given_up = game.offers_early.then(|| Step::stop(Finish::SurrenderedEarly, false));
        for lane in lanes_in(aces) {
            let round = &mut rounds[lane];
            let spots = &round.ends[..if STEADY { 1 } else { round.spots.into() }];
            let offers = spots.iter().filter(|&&end| Some(end) != given_up).count() as i32;
            let insured =
                offers * i32::from(seat.decisions.insures(eye.level_at_the_deal(stream, round)));
            round.extra += (insured * game.dealer.pays_insurance(round.dealer)) as i16;
        }
    }

    /// Tallies each shoe's round, its `played`th, and keeps the shoes that go on.
    #[inline(never)]
    fn settle(&mut self, played: i64, counts: &mut Counts) {
        let (game, size) = (self.game, self.stream.shoes.size());
        let (mut uncut, mut staying) = (0, 0);
        for lane in lanes_in(self.live) {
            let round = &self.rounds[lane];
            let ends = round.ends[..if STEADY { 1 } else { OTHERS }].iter();
            let won: i32 = ends.map(|end| game.dealer.pays(end.outcome(), round.dealer)).sum();
            let (spots, next) = (if STEADY { 1 } else { round.spots }, round.next);
            let mut result =
                Played { level: round.level, spots, net: won + i32::from(round.extra) };
            if depth(next) > size {
                result = self.replay(lane);
            }
            counts.note(result.level, result.spots > 0, result.net);
            let level = self.betting_level(next);
            self.rounds[lane].level = level;
            uncut |= bit(lane, depth(next) < game.cut);
            staying |= bit(lane, level >= game.stays_from);
        }
        let ended = i64::from((self.live & !(uncut & staying)).count_ones());
        counts.note_shoes(ended, ended * played, (uncut & !staying).count_ones().into());
        self.live = uncut & staying;
    }

    /// Plays a round again whose shoe ran dry.
    #[cold]
    fn replay(&mut self, lane: usize) -> Played {
        let Round { start, was_seated, .. } = self.rounds[lane];
        Plain::new(self.game, self.stream.shoes, lane, depth(start), was_seated).round()
    }

    #[inline(always)]
    fn betting_level(&self, next: Place) -> u8 {
        let sum = |sums: usize| i32::from(self.stream.sums[sums].at[usize::from(next)]);
        let aces =
            self.game.aces.map_or(0, |(correction, _)| correction * sum(self.game.counters.len()));
        self.game.counters[0].level_of_26ths(13 * sum(0) + aces, depth(next))
    }
}

#[inline(always)]
fn bit(lane: usize, is_set: bool) -> u64 {
    u64::from(is_set) << lane
}

/// How a seat counts during a round, when a hole card is unseen.
#[derive(Clone, Copy)]
struct Eye<'a> {
    counter: &'a Counter,
    sums: usize,
    hidden: u8,
}

impl<'a> Eye<'a> {
    fn new(game: &'a Game, seat: &Seat) -> Self {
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
    fn level_at_the_deal(self, stream: &Stream, round: &Round) -> u8 {
        self.level(stream, round, round.start + 2 * round.gap - NEXT * Place::from(1 - self.hidden))
    }
}

/// One seat's turn in one shoe.
struct Turn<'a, 'b> {
    stream: &'a mut Stream<'b>,
    round: &'a mut Round,
    eye: Eye<'a>,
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
