use fearless_simd::{Simd, dispatch};

use super::automaton::{self, Automaton, FRESH, IN_ROUND, SPENT};
use super::lanes::Progress;
use super::replay::replay;
use crate::sim::engine::game::Game;
use crate::sim::engine::shoes::{LANES, Lanes, Shoes, lanes_in, place};
use crate::sim::tally::{Counts, LEVELS};

/// How often each result followed each count, by the state that a round ended in and then by
/// level. Neighbouring counts share a cache line that way.
pub(in crate::sim::engine) struct Histogram(Box<[u32; IN_ROUND as usize * LEVELS]>);

impl Histogram {
    pub fn new() -> Self {
        Self(Box::new([0; IN_ROUND as usize * LEVELS]))
    }

    /// Empties it into some counts.
    pub fn drain(&mut self, counts: &mut Counts) {
        for (state, levels) in (0..FRESH).zip(self.0.chunks_mut(LEVELS)) {
            for (level, rounds) in (0..=u8::MAX).zip(levels).filter(|(_, rounds)| **rounds > 0) {
                counts.note_played(level, automaton::net_of(state), std::mem::take(rounds));
            }
        }
    }

    #[inline(always)]
    fn note(&mut self, results: &Lanes<u16>, lanes: u64) {
        lanes_in(lanes).for_each(|lane| self.0[usize::from(results[lane]) % self.0.len()] += 1);
    }
}

/// Plays every shoe to its cut card.
pub(in crate::sim::engine) fn play(
    game: &Game,
    table: &Automaton,
    shoes: &mut Shoes,
    histogram: &mut Histogram,
    counts: &mut Counts,
) {
    shoes.deal_rows(game.cut);
    let lanes = Progress::new(game.counters[0].start);
    let mut batch = Batch { game, table, shoes, lanes, histogram, counts };
    let rounds = dispatch!(batch.shoes.level, simd => batch.play(simd, game.cut));
    counts.note_shoes(LANES as i64, rounds as i64, 0);
}

/// One set of shoes in play.
struct Batch<'a> {
    game: &'a Game,
    table: &'a Automaton,
    shoes: &'a mut Shoes,
    lanes: Progress,
    histogram: &'a mut Histogram,
    counts: &'a mut Counts,
}

impl Batch<'_> {
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, cut: usize) -> u64 {
        let (size, mut live, mut rounds) = (self.shoes.size(), u64::MAX, 0);
        let mut settled = 0;
        for dealt in 1..=size {
            self.shoes.deal_rows(dealt);
            let cards = self.shoes.row(dealt - 1);
            self.lanes.look_up(simd, self.table, cards);
            // The last card's results are tallied while this one's entries are on their way.
            self.histogram.note(&self.lanes.results, settled);
            let mut escaped;
            (settled, escaped) = self.lanes.advance(simd, self.table, cards, dealt);
            if dealt == size {
                escaped = live & !settled;
            }
            rounds += u64::from((settled | escaped).count_ones());

            let mut spent = if dealt >= cut { settled } else { 0 };
            for lane in lanes_in(escaped) {
                spent |= u64::from(self.replay(lane, dealt) >= cut) << lane;
            }
            lanes_in(spent).for_each(|lane| self.lanes.state[lane] = SPENT);
            live &= !spent;
            if live == 0 {
                break;
            }
        }
        self.histogram.note(&self.lanes.results, settled);
        rounds
    }

    /// Plays a lane's round again from its first card, and tells where in the shoe it ends.
    #[inline(never)]
    fn replay(&mut self, lane: usize, dealt: usize) -> usize {
        let start = dealt - 1 - self.lanes.before[lane] as usize;
        let tag = |depth| {
            i32::from(self.table.tags[usize::from(self.shoes.card(place(depth, lane)) % 16)])
        };
        let running = i32::from(self.lanes.running[lane]) - (start..dealt).map(tag).sum::<i32>();
        let end = replay(self.game, self.shoes, (lane, start), running, self.counts);
        self.lanes.state[lane] = automaton::skipping(end - dealt);
        end
    }
}
