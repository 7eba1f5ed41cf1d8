//! A belief summed up cave by cave.

use serde::Serialize;

use super::worlds::{ELSEWHERE, Worlds};
use crate::Hazard;

/// Below this, a chance is only the rounding left by adding and taking away.
const ROUNDING: f64 = 1e-13;

/// The chance of each hazard in one cave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Danger {
    /// Of a wumpus.
    pub wumpus: f64,
    /// Of a pit.
    pub pit: f64,
    /// Of bats.
    pub bats: f64,
}

impl Danger {
    /// Whether the cave is certainly empty.
    pub fn is_clear(&self) -> bool {
        self.wumpus + self.pit + self.bats == 0.0
    }

    /// Whether anything about the cave is still in doubt.
    pub(crate) fn is_doubtful(&self) -> bool {
        [self.wumpus, self.pit, self.bats].iter().any(|&chance| 0.0 < chance && chance < 1.0)
    }
}

/// The chance of each hazard in every cave.
pub struct Chances<'a> {
    examined: &'a [bool],
    placed: Vec<[f64; 3]>,
    /// What hazards that are elsewhere add to each unexamined cave.
    spread: [f64; 3],
}

impl<'a> Chances<'a> {
    pub(super) fn of(worlds: &'a Worlds) -> Self {
        let (mut placed, mut spread) = (vec![[0.0; 3]; worlds.examined.len()], [0.0; 3]);
        for world in &worlds.list {
            let share = world.weight / world.room(worlds.unexamined) as f64;
            for kind in Hazard::ALL {
                for cave in world.hazards.caves(kind) {
                    if cave != ELSEWHERE {
                        placed[cave][kind as usize] += world.weight;
                        continue;
                    }
                    spread[kind as usize] += share;
                    if let Some(lair) = world.lair {
                        placed[lair as usize][kind as usize] -= share;
                    }
                }
            }
        }
        Self { examined: &worlds.examined, placed, spread }
    }

    /// The chances in a cave. Panics if there is no such cave.
    #[inline]
    pub fn at(&self, cave: usize) -> Danger {
        let spread = if self.examined[cave] { [0.0; 3] } else { self.spread };
        let chance = |kind: usize| tidy(self.placed[cave][kind] + spread[kind]);
        Danger { wumpus: chance(0), pit: chance(1), bats: chance(2) }
    }
}

/// A sum of chances, made exactly 0 or 1 where only rounding says otherwise.
#[inline]
pub(super) fn tidy(chance: f64) -> f64 {
    match chance {
        ..ROUNDING => 0.0,
        _ if chance > 1.0 - 1e-10 => 1.0,
        _ => chance,
    }
}
