//! One seat's round as a finite automaton that reads a card at a time.
//!
//! The table is filled by walking every position that a round can reach, asking the game's
//! tables what follows each card. Where an index applies, an entry has two next
//! states and the count that parts them.

use std::collections::HashMap;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, u32x16};

use super::position::Position;
use crate::sim::engine::game::Game;
use crate::sim::engine::shoes::{KINDS, Kind, plain_kind};

/// A row of the table.
pub(super) type State = u16;

/// States below this one begin a round. Most also tell what the last one won: see [`net_of`].
pub(super) const IN_ROUND: State = 64;
/// A round begins, and the last one is already tallied.
pub(super) const FRESH: State = 62;
/// The round is one to be replayed.
pub(super) const ESCAPED: State = 63;
/// The shoe has reached its cut card. No card leads out of this state.
pub(super) const SPENT: State = IN_ROUND;
/// More cards than a seat and the dealer can take: five hands of at most 21.
const MAX_SKIP: State = 105;

/// An entry has twelve bits for each of two states. Positions past that many are escaped.
const MAX_STATES: usize = 1 << 12;
const NET_OF_FIRST: i32 = -30;

/// What the round that ended in a state below [`FRESH`] won, in tenths.
pub(super) fn net_of(state: State) -> i32 {
    NET_OF_FIRST + i32::from(state)
}

/// The state that passes over so many cards and then begins a round.
pub(super) fn skipping(cards: usize) -> State {
    if cards == 0 { FRESH } else { SPENT + cards as State }
}

/// What one card does to one state. Each half holds a next state above four bits of the level
/// that parts them: the low half is for counts below that level, and the high half for the rest.
pub(super) type Entry = u32;

/// A state's entry for a card is at `state * KINDS + card`. There is room for any sixteen-bit
/// place, so none is checked.
pub(super) type Entries = [Entry; 1 << 16];

fn entry(below: State, level: u8, above: State) -> Entry {
    let level = u16::from(level);
    u32::from(above << 4 | level >> 4) << 16 | u32::from(below << 4 | level & 15)
}

fn always(state: State) -> Entry {
    entry(state, 0, state)
}

/// The states that thirty-two entries lead to, at the counts in some levels.
#[inline(always)]
pub(super) fn next<S: Simd>(simd: S, entries: &[Entry; 32], levels: i16x32<S>) -> i16x32<S> {
    let (first, second) =
        (u32x16::from_slice(simd, &entries[..16]), u32x16::from_slice(simd, &entries[16..]));
    let below = simd.narrow_u32x16(first, second);
    let above = simd.relaxed_narrow_u32x16(first >> 16, second >> 16);
    let threshold = ((above & 15) << 4 | below & 15).cast_signed();
    (levels.simd_lt(threshold).select(below, above) >> 4).cast_signed()
}

/// The table, and what the lanes need beside it.
pub(in crate::sim::engine) struct Automaton {
    pub(super) entries: Box<Entries>,
    /// By the cards seen, what turns a running count in halves into the count.
    pub(super) scales: Vec<f32>,
    /// By kind, in halves, once for each half of a vector.
    pub(super) tags: [i8; 32],
    /// How many cards of a round come before one that is dealt face down.
    pub(super) hole: i16,
}

impl Automaton {
    /// The automaton of a game, if one spot is all that it ever deals, and to the cut card.
    pub fn new(game: &Game) -> Option<Self> {
        let counter = &game.counters[0];
        let is_lone = game.seats.len() == 1 && game.is_steady && game.stays_from == 0;
        (is_lone && game.aces.is_none()).then(|| Self {
            entries: build(game),
            scales: counter.scales_for_halves(),
            tags: std::array::from_fn(|kind| counter.tags[kind % 16]),
            hole: if game.rules.peeks() { 3 } else { i16::MAX },
        })
    }
}

fn build(game: &Game) -> Box<Entries> {
    let mut states = States { numbers: HashMap::new(), positions: Vec::new() };
    let opening = states.row(game, Position::Opening);
    let mut rows = vec![opening; IN_ROUND.into()];
    rows.push([always(SPENT); KINDS]);
    rows.extend((0..MAX_SKIP.into()).map(|left| [always(skipping(left)); KINDS]));
    while let Some(&position) = states.positions.get(rows.len() - States::FIRST) {
        rows.push(states.row(game, position));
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

    fn row(&mut self, game: &Game, position: Position) -> [Entry; KINDS] {
        let thresholds = &game.seats[0].decisions.thresholds;
        // The dealer's cards call for no decision.
        let thresholds =
            if matches!(position, Position::DealersCard { .. }) { &[] } else { &thresholds[..] };
        std::array::from_fn(|kind| {
            let after = |level| position.after(game, plain_kind(kind as Kind), level);
            let mut changes =
                thresholds.iter().copied().filter(|&level| after(level) != after(level - 1));
            match (changes.next(), changes.next()) {
                (None, _) => always(self.number(after(0))),
                (Some(level), None) => {
                    entry(self.number(after(0)), level, self.number(after(level)))
                }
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
