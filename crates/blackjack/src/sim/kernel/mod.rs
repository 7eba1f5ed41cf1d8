//! The tuned simulator for one seat: many shoes at once, and one table step for each card.
//!
//! All shoes move down together, a card at a time, each at its own point in its own round. No
//! step branches on a card, so counting runs in vector lanes and the look-ups overlap. The few
//! rounds that the automaton cannot follow are replayed by [`Plain`], and their cards skipped.
//! A property test holds both simulators to the table, card for card.

mod automaton;
mod lanes;
mod position;

use fearless_simd::{Simd, dispatch};

use super::plain::Plain;
use super::shoes::Shoes;
use super::{COUNTS, Lanes, Sums, lanes_in};
use automaton::{Entries, FRESH, IN_ROUND, SPENT};
use lanes::Progress;

/// The hole card is the fourth of a round, and so comes after three.
const HOLE: i16 = 3;

pub(super) struct Kernel {
    entries: Box<Entries>,
    /// The seat's [`Decisions::scales`](super::decisions::Decisions::scales).
    scales: Vec<f32>,
    /// By kind, in halves.
    tags: [i8; 16],
    /// How many cards of a round come before one that is dealt face down.
    hole: i16,
}

/// How often each result followed each count, by the state that a round ended in and then by
/// slot. Neighbouring counts share a cache line that way.
pub(super) struct Histogram(Box<[u32; IN_ROUND as usize * COUNTS]>);

impl Histogram {
    pub(super) fn new() -> Self {
        Self(Box::new([0; IN_ROUND as usize * COUNTS]))
    }

    pub(super) fn add_to(&self, sums: &mut Sums) {
        for (state, slots) in (0..FRESH).zip(self.0.chunks(COUNTS)) {
            for (slot, &rounds) in slots.iter().enumerate() {
                sums.note(slot, automaton::net_of(state), rounds.into());
            }
        }
    }

    #[inline(always)]
    fn note(&mut self, results: &Lanes<u16>, lanes: u64) {
        lanes_in(lanes).for_each(|lane| self.0[usize::from(results[lane]) % self.0.len()] += 1);
    }
}

impl Kernel {
    pub(super) fn new(table: &Plain) -> Self {
        let seat = &table.seats[0];
        Self {
            entries: automaton::build(table),
            scales: seat.scales.clone(),
            tags: std::array::from_fn(|kind| seat.tags.get(kind).copied().unwrap_or(0)),
            hole: if table.rules.peeks() { HOLE } else { i16::MAX },
        }
    }

    /// Plays every shoe to its cut card, and tells how many rounds that made.
    pub(super) fn play(
        &self,
        table: &Plain,
        shoes: &mut Shoes,
        cut: usize,
        histogram: &mut Histogram,
        sums: &mut Sums,
    ) -> u64 {
        let lanes = Progress::new(table.top(0).running[0]);
        let mut batch = Batch { kernel: self, table, shoes, lanes, histogram, sums };
        dispatch!(batch.shoes.level, simd => batch.play(simd, cut))
    }
}

/// One set of shoes in play.
struct Batch<'a> {
    kernel: &'a Kernel,
    table: &'a Plain,
    shoes: &'a mut Shoes,
    lanes: Progress,
    histogram: &'a mut Histogram,
    sums: &'a mut Sums,
}

impl Batch<'_> {
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, cut: usize) -> u64 {
        let (size, mut live, mut rounds) = (self.shoes.size(), u64::MAX, 0);
        let mut settled = 0;
        for dealt in 1..=size {
            let cards = self.shoes.row(dealt - 1);
            self.lanes.look_up(simd, self.kernel, cards);
            // The last card's results are tallied while this one's entries are on their way.
            self.histogram.note(&self.lanes.results, settled);
            let mut escaped;
            (settled, escaped) = self.lanes.advance(simd, self.kernel, cards, size - dealt);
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
        let mut cursor = self.table.top(lane);
        cursor.dealt = dealt - 1 - self.lanes.before[lane] as usize;
        let tag = |depth| i16::from(self.kernel.tags[usize::from(self.shoes.row(depth)[lane])]);
        cursor.running[0] = self.lanes.running[lane] - (cursor.dealt..dealt).map(tag).sum::<i16>();
        let played = self.table.round_alone(self.shoes, &mut cursor);
        self.sums.note(played.slot, played.net, 1);
        self.lanes.state[lane] = automaton::skipping(cursor.dealt - dealt);
        cursor.dealt
    }
}
