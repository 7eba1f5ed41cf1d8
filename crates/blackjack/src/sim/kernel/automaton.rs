//! One seat's round as a finite automaton that reads a card at a time.
//!
//! The table is filled by walking every position that a round can reach, asking the rules and
//! the seat's decisions what follows each card. Where an index applies, an entry has two next
//! states and the count that parts them.

use std::collections::HashMap;

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u32x8};

use super::position::{Position, Walk};
use crate::sim::plain::Plain;
use crate::sim::shoes::{KINDS, Kind, value_of};

/// A row of the table.
pub(super) type State = u16;

/// States below this one begin a round. Most also tell what the last one won: see [`net_of`].
pub(super) const IN_ROUND: State = 64;
/// A round begins, and the last one is already tallied.
pub(super) const FRESH: State = 62;
/// The round is one for the plain simulator.
pub(super) const ESCAPED: State = 63;
/// The shoe has reached its cut card. No card leads out of this state.
pub(super) const SPENT: State = IN_ROUND;
/// More cards than a seat and the dealer can take: five hands of at most 21.
const MAX_SKIP: State = 105;

/// An entry has twelve bits for each of two states. Positions past that many are escaped.
const MAX_STATES: usize = 1 << 12;
const NET_OF_FIRST: i64 = -30;

/// What the round that ended in a state below [`FRESH`] won, in tenths.
pub(super) fn net_of(state: State) -> i64 {
    NET_OF_FIRST + i64::from(state)
}

/// The state that passes over so many cards and then begins a round.
pub(super) fn skipping(cards: usize) -> State {
    if cards == 0 { FRESH } else { SPENT + cards as State }
}

/// What one card does to one state. Each half holds a next state above four bits of the slot
/// that parts them: the low half is for counts below that slot, and the high half for the rest.
pub(super) type Entry = u32;

/// A state's entry for a card is at `state * KINDS + card`. There is room for any sixteen-bit
/// place, so none is checked.
pub(super) type Entries = [Entry; 1 << 16];

fn entry(below: State, slot: usize, above: State) -> Entry {
    let slot = slot as u16;
    u32::from(above << 4 | slot >> 4) << 16 | u32::from(below << 4 | slot & 15)
}

fn always(state: State) -> Entry {
    entry(state, 0, state)
}

/// The states that sixteen entries lead to, at the counts in some slots.
#[inline(always)]
pub(super) fn next<S: Simd>(simd: S, entries: &[Entry; 16], slots: i16x16<S>) -> i16x16<S> {
    let (first, second) =
        (u32x8::from_slice(simd, &entries[..8]), u32x8::from_slice(simd, &entries[8..]));
    let below = simd.narrow_u32x8(first, second);
    let above = simd.relaxed_narrow_u32x8(first >> 16, second >> 16);
    let threshold = ((above & 15) << 4 | below & 15).cast_signed();
    (slots.simd_lt(threshold).select(below, above) >> 4).cast_signed()
}

pub(super) fn build(table: &Plain) -> Box<Entries> {
    let walk = Walk::new(table.rules, &table.seats[0]);
    let mut states = States { numbers: HashMap::new(), positions: Vec::new() };
    let opening = states.row(&walk, Position::Opening);
    let mut rows = vec![opening; IN_ROUND.into()];
    rows.push([always(SPENT); KINDS]);
    rows.extend((0..MAX_SKIP.into()).map(|left| [always(skipping(left)); KINDS]));
    while let Some(&position) = states.positions.get(rows.len() - States::FIRST) {
        rows.push(states.row(&walk, position));
    }
    let mut entries = rows.into_flattened();
    entries.resize(1 << 16, Entry::default());
    entries.try_into().unwrap_or_else(|_| unreachable!("it was just given that length"))
}

/// Numbers positions in the order in which they are first reached.
struct States {
    numbers: HashMap<Position, State>,
    positions: Vec<Position>,
}

impl States {
    const FIRST: usize = (SPENT + MAX_SKIP) as usize + 1;

    fn row(&mut self, walk: &Walk, position: Position) -> [Entry; KINDS] {
        std::array::from_fn(|kind| {
            let after = |slot| walk.after(position, value_of(kind as Kind), slot);
            let mut changes = walk.thresholds().filter(|&slot| after(slot) != after(slot - 1));
            match (changes.next(), changes.next()) {
                (None, _) => always(self.number(after(0))),
                (Some(slot), None) => entry(self.number(after(0)), slot, self.number(after(slot))),
                _ => always(ESCAPED),
            }
        })
    }

    fn number(&mut self, position: Position) -> State {
        let next = Self::FIRST + self.positions.len();
        match position {
            Position::Settled { net } => (net - NET_OF_FIRST) as State,
            Position::Split => ESCAPED,
            _ if next == MAX_STATES => self.numbers.get(&position).copied().unwrap_or(ESCAPED),
            _ => *self.numbers.entry(position).or_insert_with(|| {
                self.positions.push(position);
                next as State
            }),
        }
    }
}
