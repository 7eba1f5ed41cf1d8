//! The tuned simulator for one seat: many shoes at once, and one table step for each card.
//!
//! All shoes move down together, a card at a time, each at its own point in its own round. No
//! step branches on a card, so counting runs in vector lanes and the look-ups overlap. The few
//! rounds that the automaton cannot follow are replayed by [`Plain`], and their cards skipped.
//! A property test holds both simulators to the table, card for card.

mod automaton;
mod position;

use automaton::{ESCAPED, Entry, FRESH, IN_ROUND, SPENT, State};

use super::plain::Plain;
use super::shoes::{KINDS, Kind, Shoes};
use super::vector::{LANES, Lanes, flagged, widest};
use super::{COUNTS, Sums, slot_of};

/// The hole card is the fourth of a round, and so comes after three.
const HOLE: i16 = 3;

pub(super) struct Kernel {
    entries: Box<[Entry; 1 << 16]>,
    /// By the cards unseen, what turns a running count in halves into the count.
    scales: Vec<f32>,
    tags: [i8; KINDS],
    /// How many cards of a round come before one that is dealt face down.
    hole: i16,
}

/// How often each result followed each count, in the rounds that the automaton played.
pub(super) struct Histogram(Box<[[u32; IN_ROUND as usize]; COUNTS]>);

impl Histogram {
    pub(super) fn new() -> Self {
        Self(Box::new([[0; IN_ROUND as usize]; COUNTS]))
    }

    pub(super) fn add_to(&self, sums: &mut Sums) {
        for (slot, results) in self.0.iter().enumerate() {
            for (state, &rounds) in (0..FRESH).zip(results) {
                sums.note(slot, automaton::net_of(state), rounds.into());
            }
        }
    }
}

/// Where each shoe is in its round.
#[repr(align(64))]
struct Progress {
    state: Lanes<State>,
    /// The round's cards that came before the latest.
    before: Lanes<i16>,
    /// The running count in halves, a hole card included.
    running: Lanes<i16>,
    /// The hole card's tag.
    hidden: Lanes<i16>,
    /// The slot of the count before the deal.
    bet: Lanes<u8>,
}

impl Kernel {
    pub(super) fn new(table: &Plain) -> Self {
        let seat = &table.seats[0];
        Self {
            entries: automaton::build(table),
            scales: seat.divisors.iter().map(|&divisor| 26.0 / divisor as f32).collect(),
            tags: seat.tags,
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
        let mut lanes = Progress {
            state: [FRESH; LANES],
            before: [0; LANES],
            running: [table.top(0).running[0]; LANES],
            hidden: [0; LANES],
            bet: [0; LANES],
        };
        let (size, mut live, mut rounds) = (shoes.size(), LANES, 0);
        widest(
            #[inline(always)]
            || {
                for dealt in 1..=size {
                    let mut ended = self.step(&mut lanes, shoes.row(dealt - 1), size - dealt);
                    if dealt == size {
                        ended = lanes.escape_unfinished();
                    }
                    for lane in flagged(&ended) {
                        let state = lanes.state[lane];
                        rounds += u64::from(state != FRESH);
                        let mut end = dealt;
                        if state == ESCAPED {
                            end = self.replay(table, shoes, &mut lanes, lane, dealt, sums);
                        } else {
                            histogram.0[usize::from(lanes.bet[lane])]
                                [usize::from(state % IN_ROUND)] += 1;
                        }
                        if end >= cut {
                            lanes.state[lane] = SPENT;
                            live -= 1;
                        }
                    }
                    if live == 0 {
                        break;
                    }
                }
            },
        );
        rounds
    }

    /// Deals each shoe a card, which leaves so many. Flags the lanes whose round it ended.
    #[inline(always)]
    fn step(&self, lanes: &mut Progress, cards: &Lanes<Kind>, left: usize) -> Lanes<u8> {
        let places: Lanes<u16> =
            std::array::from_fn(|lane| automaton::place(lanes.state[lane], cards[lane]));
        let slots = self.count(lanes, cards, left);
        let mut entries = [Entry::default(); LANES];
        for lane in 0..LANES {
            entries[lane] = self.entries[usize::from(places[lane])];
        }
        let mut ended = [0; LANES];
        for lane in 0..LANES {
            lanes.state[lane] = entries[lane].next(slots[lane]);
            ended[lane] = u8::from(lanes.state[lane] < IN_ROUND);
        }
        ended
    }

    /// Counts the cards, and gives the slot of the count that each seat goes by.
    ///
    /// A round's first card calls for no decision, so it is left out as a hole card is: that
    /// gives the count for the bet from the same sum.
    #[inline(always)]
    fn count(&self, lanes: &mut Progress, cards: &Lanes<Kind>, left: usize) -> Lanes<u8> {
        let mut tags = [0; LANES];
        for (kind, tag) in (0..).zip(self.tags) {
            for lane in 0..LANES {
                tags[lane] |= tag & mask(cards[lane] == kind) as i8;
            }
        }
        let (mut visible, mut is_hiding, mut opens) = ([0; LANES], [0; LANES], [0; LANES]);
        for lane in 0..LANES {
            let tag = i16::from(tags[lane]);
            opens[lane] = mask(lanes.state[lane] < IN_ROUND);
            let before = (lanes.before[lane] + 1) & !opens[lane];
            let (hides, hid) = (opens[lane] | mask(before == self.hole), mask(before > self.hole));
            lanes.before[lane] = before;
            lanes.running[lane] += tag;
            lanes.hidden[lane] = tag & hides | lanes.hidden[lane] & hid;
            (visible[lane], is_hiding[lane]) =
                (lanes.running[lane] - lanes.hidden[lane], hides | hid);
        }
        let scales = [self.scales[left], self.scales[left + 1]].map(f32::to_bits);
        let mut slots = [0; LANES];
        for lane in 0..LANES {
            let scale = scales[0] ^ (scales[0] ^ scales[1]) & i32::from(is_hiding[lane]) as u32;
            slots[lane] = floored_slot(visible[lane], f32::from_bits(scale));
        }
        for lane in 0..LANES {
            lanes.bet[lane] ^= (lanes.bet[lane] ^ slots[lane]) & opens[lane] as u8;
        }
        slots
    }

    /// Plays a lane's round again from its first card, and tells where in the shoe it ends.
    #[inline(never)]
    fn replay(
        &self,
        table: &Plain,
        shoes: &mut Shoes,
        lanes: &mut Progress,
        lane: usize,
        dealt: usize,
        sums: &mut Sums,
    ) -> usize {
        let mut cursor = table.top(lane);
        cursor.dealt = dealt - 1 - lanes.before[lane] as usize;
        let tags = (cursor.dealt..dealt)
            .map(|depth| i16::from(self.tags[usize::from(shoes.row(depth)[lane])]));
        cursor.running[0] = lanes.running[lane] - tags.sum::<i16>();
        let played = table.round(shoes, &mut cursor);
        sums.note(played.slot, played.net, 1);
        lanes.state[lane] = automaton::skipping(cursor.dealt - dealt);
        cursor.dealt
    }
}

impl Progress {
    /// At the end of the shoes, gives up the rounds that want more cards, and flags all that end.
    #[cold]
    fn escape_unfinished(&mut self) -> Lanes<u8> {
        self.state.iter_mut().filter(|state| **state > SPENT).for_each(|state| *state = ESCAPED);
        self.state.map(|state| u8::from(state != SPENT))
    }
}

/// All ones or none. Choosing by a mask leaves the compiler no branch to keep.
#[inline(always)]
fn mask(condition: bool) -> i16 {
    -i16::from(condition)
}

/// The slot of `halves * scale`, floored, in steps that vectors have.
///
/// The exact product is a multiple of 1/416 or coarser, so a nudge of 1/1024 outweighs the
/// rounding of any count that has a slot, and carries none over a whole number.
#[inline(always)]
fn floored_slot(halves: i16, scale: f32) -> u8 {
    // Adding this rounds to a whole number, which is then the sum's low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let nearest = f32::from(halves) * scale + (1.0 / 1024.0 - 0.5) + ROUNDER;
    slot_of(nearest.to_bits() as i32 - ROUNDER.to_bits() as i32) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_floor_every_count_as_integers_do() {
        for (halves, divisor) in
            (-8320..=8320).flat_map(|halves| (1..=416).map(move |by| (halves, by)))
        {
            let exact = slot_of((i32::from(halves) * 26).div_euclid(divisor));
            assert_eq!(usize::from(floored_slot(halves, 26.0 / divisor as f32)), exact);
        }
    }
}
