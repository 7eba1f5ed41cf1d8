use std::array::from_fn;

use super::round::{NEXT, OTHERS, Round, those};
use super::spot::{Eye, Spot, Turn};
use crate::settlement::Finish;
use crate::sim::engine::dealer::{DRAWS, Dealer, Outcome, is_ace};
use crate::sim::engine::decisions::Step;
use crate::sim::engine::game::{Game, Seat};
use crate::sim::engine::plain::{Plain, Played};
use crate::sim::engine::shoes::{Lanes, Place, Shoes, depth, lane_of, lanes_in, place};
use crate::sim::engine::stream::Stream;
use crate::sim::tally::Counts;

/// Shoes in play. `STEADY` says that the measured seat plays one spot in every round.
pub(in crate::sim::engine) struct Stages<'a, const STEADY: bool> {
    game: &'a Game,
    stream: Stream<'a>,
    rounds: Lanes<Round>,
    /// The lanes whose shoe is still in play, those that show an ace, and those that a stage has work for.
    live: u64,
    aces: u64,
    busy: u64,
    /// No lane's next card lies beyond this.
    furthest: Place,
    split_hands: Vec<(Place, Outcome)>,
}

impl<'a, const STEADY: bool> Stages<'a, STEADY> {
    /// Plays every shoe until its cut card comes, or the seat leaves it.
    pub fn play(game: &'a Game, stream: Stream<'a>, counts: &mut Counts) {
        let level = betting_level(game, &stream, 0);
        let rounds = from_fn(|lane| Round { next: place(0, lane), level, ..Round::default() });
        let (live, aces, busy, split_hands) = (u64::MAX, 0, 0, Vec::new());
        let mut kernel = Self { game, stream, rounds, live, aces, busy, furthest: 0, split_hands };
        let most_spots = usize::from(game.most_spots);
        for played in 1.. {
            kernel.deal();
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
            kernel.pay_extras();
            kernel.settle(played, counts);
            if kernel.live == 0 {
                break;
            }
        }
    }

    #[inline(never)]
    fn deal(&mut self) {
        let Self { game, stream, rounds, live, aces, .. } = self;
        let (others, hole) =
            (game.seats.len() as Place - 1, NEXT * Place::from(game.rules.peeks()));
        let mut furthest = 0;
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
            furthest = furthest.max(round.next);
        }
        stream.card(furthest - NEXT);
        let (shoes, dealer) = (&*stream.shoes, &game.dealer);
        *aces = those(*live, rounds, |round| {
            // With no hole card this is any card, which decides nothing.
            round.hole = shoes.card(round.next - NEXT);
            round.upcard = shoes.card(round.start + round.gap - NEXT);
            round.column = dealer.dealt(round.upcard, round.hole).1;
            is_ace(round.upcard)
        });
        self.furthest = furthest;
    }

    /// Has the next card of each busy lane dealt, if any lane is busy.
    #[inline(always)]
    fn draws(&mut self) -> bool {
        if !self.stream.has(self.furthest) {
            lanes_in(self.busy).for_each(|lane| _ = self.stream.card(self.rounds[lane].next));
        }
        self.furthest = self.furthest.saturating_add(NEXT * Place::from(self.busy != 0));
        self.busy != 0
    }

    #[inline(never)]
    fn play_spot<const COUNTS: bool>(&mut self, seat: &Seat, spot: usize) {
        let (game, eye) = (self.game, Eye::new(self.game, seat));
        let turn = Spot::<COUNTS> { hands: &game.hands, decisions: &seat.decisions, eye, spot };
        let open = match (STEADY || spot == OTHERS, game.offers_early) {
            (true, false) => Spot::open::<false, false>,
            (true, true) => Spot::open::<false, true>,
            (false, false) => Spot::open::<true, false>,
            (false, true) => Spot::open::<true, true>,
        };
        let splits;
        (self.busy, splits) = open(&turn, &self.stream, &mut self.rounds, self.live);
        for lane in lanes_in(splits) {
            let Self { stream, rounds, split_hands, furthest, .. } = self;
            let round = &mut rounds[lane];
            let (first, start, column) = (round.first - NEXT, round.start, round.column);
            let cards = [first, first + round.gap].map(|at| stream.shoes.card(at));
            let note = |outcome| split_hands.extend((spot != OTHERS).then_some((start, outcome)));
            let felt = &mut Turn { stream, round, eye };
            let contests = seat.decisions.play(&game.hands, cards, column, felt, note);
            round.steps |= Step::CONTESTS * u16::from(contests);
            *furthest = round.next.max(*furthest);
        }
        while self.draws() {
            self.busy = turn.draw(&self.stream, &mut self.rounds, self.busy);
        }
    }

    #[inline(never)]
    fn play_dealer(&mut self) {
        let (dealer, peeks) = (&self.game.dealer, self.game.rules.peeks());
        if !peeks {
            self.busy = self.live;
            self.draws();
        }
        let shoes = &*self.stream.shoes;
        self.busy = those(self.live, &mut self.rounds, |round| {
            let second = if peeks { round.hole } else { shoes.card(round.next) };
            round.next += NEXT * Place::from(!peeks);
            round.dealer = dealer.dealt(round.upcard, second).0;
            (round.dealer >= DRAWS) & (round.steps & Step::CONTESTS != 0)
        });
        while self.draws() {
            self.busy = draw_for_dealer(dealer, self.stream.shoes, &mut self.rounds, self.busy);
        }
    }

    /// Pays the measured seat's split hands and insurance.
    #[inline(never)]
    fn pay_extras(&mut self) {
        let Self { game, stream, rounds, aces, split_hands, .. } = self;
        for (start, outcome) in split_hands.drain(..) {
            let round = &mut rounds[lane_of(start)];
            round.extra += game.dealer.pays(outcome, round.dealer) as i16;
        }
        let seat = &game.seats[game.measured];
        let eye = Eye::new(game, seat);
        let given_up = game.offers_early.then(|| Step::stop(Finish::SurrenderedEarly, false));
        for lane in lanes_in(*aces) {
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
        let Self { game, stream, rounds, live, .. } = self;
        let (before, size, mut left) = (*live, stream.shoes.size(), 0);
        *live = those(*live, rounds, |round| {
            let ends = round.ends[..if STEADY { 1 } else { OTHERS }].iter();
            let won: i32 = ends.map(|end| game.dealer.pays(end.outcome(), round.dealer)).sum();
            let (spots, next) = (if STEADY { 1 } else { round.spots }, round.next);
            let mut result =
                Played { level: round.level, spots, net: won + i32::from(round.extra) };
            if depth(next) > size {
                result = replay(game, stream.shoes, round);
            }
            counts.note(result.level, result.spots > 0, result.net);
            round.level = betting_level(game, stream, next);
            let (is_uncut, stays) = (depth(next) < game.cut, round.level >= game.stays_from);
            left += i64::from(is_uncut & !stays);
            is_uncut & stays
        });
        let ended = i64::from((before ^ *live).count_ones());
        counts.note_shoes(ended, ended * played, left);
    }
}

/// Plays a round again whose shoe ran dry.
#[cold]
fn replay(game: &Game, shoes: &mut Shoes, &Round { start, was_seated, .. }: &Round) -> Played {
    Plain::new(game, shoes, lane_of(start), depth(start), was_seated).round()
}

#[inline(always)]
fn betting_level(game: &Game, stream: &Stream, next: Place) -> u8 {
    let sum = |sums: usize| i32::from(stream.sums[sums].at[usize::from(next)]);
    let aces = game.aces.map_or(0, |(correction, _)| correction * sum(game.counters.len()));
    game.counters[0].level_of_26ths(13 * sum(0) + aces, depth(next))
}

#[inline(never)]
fn draw_for_dealer(dealer: &Dealer, shoes: &Shoes, rounds: &mut Lanes<Round>, busy: u64) -> u64 {
    those(busy, rounds, |round| {
        round.dealer = dealer.after(round.dealer, shoes.card(round.next));
        round.next += NEXT;
        round.dealer >= DRAWS
    })
}
