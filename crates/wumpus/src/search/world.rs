//! One way that things could be.

use oddsroom_core::Dice;

use super::board::{Caves, each, only};

pub(super) const WUMPUS: usize = 0;
pub(super) const PIT: usize = 1;
pub(super) const BATS: usize = 2;

/// Where some hazards are, by kind. The rest are hidden, evenly, in different open caves.
#[derive(Clone, Copy, Debug)]
pub(super) struct World {
    pub at: [Caves; 3],
    pub hidden: [u8; 3],
    pub open: Caves,
    pub weight: f64,
}

impl World {
    pub fn occupied(&self) -> Caves {
        self.at[WUMPUS] | self.at[PIT] | self.at[BATS]
    }

    pub fn times(self, share: f64) -> Self {
        Self { weight: self.weight * share, ..self }
    }

    pub fn moved(mut self, from: usize, to: usize) -> Self {
        self.at[WUMPUS] = self.at[WUMPUS] & !only(from) | only(to);
        self
    }

    /// With one hidden hazard put in a cave, which is then no longer open.
    pub fn placed(mut self, kind: usize, cave: usize) -> Self {
        self.at[kind] |= only(cave);
        self.hidden[kind] -= 1;
        self.open = if self.hidden == [0; 3] { 0 } else { self.open & !only(cave) };
        self
    }

    /// Splits it by what some caves hold, leaving out the cases that bring an unwanted kind there.
    #[inline]
    pub fn examine(self, caves: Caves, wanted: [bool; 3], emit: &mut impl FnMut(Self)) {
        if self.open & caves == 0 { emit(self) } else { self.split(caves, wanted, emit) }
    }

    fn split(mut self, caves: Caves, wanted: [bool; 3], emit: &mut impl FnMut(Self)) {
        let mut room = self.open.count_ones() as u8;
        let hidden = self.hidden.iter().sum::<u8>();
        for cave in each(self.open & caves) {
            let share = 1.0 / f64::from(room);
            for kind in (0..3).filter(|&kind| wanted[kind] && self.hidden[kind] > 0) {
                let share = share * f64::from(self.hidden[kind]);
                self.placed(kind, cave).times(share).examine(caves, wanted, emit);
            }
            if room == hidden {
                return;
            }
            self.weight *= share * f64::from(room - hidden);
            self.open &= !only(cave);
            room -= 1;
        }
        emit(self);
    }

    /// One of its placings, with nothing hidden.
    fn dealt(mut self, dice: &mut Dice) -> Self {
        while let Some(kind) = (0..3).find(|&kind| self.hidden[kind] > 0) {
            let cave = each(self.open).nth(dice.below(self.open.count_ones() as usize));
            self = self.placed(kind, cave.expect("the hidden hazards have room"));
        }
        Self { weight: 1.0, ..self }
    }
}

/// So many of some worlds whose weights sum to 1, evenly spaced by weight.
pub(super) fn spaced(worlds: &[World], count: usize, dice: &mut Dice) -> Vec<World> {
    let (mut due, mut taken) = (dice.fraction(), Vec::with_capacity(count));
    for world in worlds {
        due -= world.weight * count as f64;
        while due < 0.0 {
            taken.push(World { weight: 1.0 / count as f64, ..*world });
            due += 1.0;
        }
    }
    taken
}

/// So many deals, as some worlds make them likely.
pub(super) fn deals(worlds: &[World], count: usize, dice: &mut Dice) -> Vec<World> {
    spaced(worlds, count, dice).into_iter().map(|world| world.dealt(dice)).collect()
}

/// Adds together the worlds that are the same.
pub(super) fn merge(worlds: &mut Vec<World>) {
    let key = |world: &World| (world.at, world.open, world.hidden);
    worlds.sort_unstable_by_key(key);
    worlds.dedup_by(|later, kept| {
        let same = key(later) == key(kept);
        kept.weight += if same { later.weight } else { 0.0 };
        same
    });
}
