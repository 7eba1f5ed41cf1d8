//! Where the player can go without risk, and how risky it is to come back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{CaveMap, Chances};

/// A cave that can be reached through caves known to be empty.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) cave: usize,
    pub(super) steps: usize,
    /// The first cave on the way, or `None` for the player's own.
    pub(super) via: Option<usize>,
}

impl Stop {
    pub(super) fn next(self, cave: usize) -> Self {
        Self { cave, steps: self.steps + 1, via: self.via.or(Some(cave)) }
    }
}

/// Every such cave, nearest first.
pub(super) fn safe_stops(maze: &CaveMap, chances: &Chances, here: usize) -> Vec<Stop> {
    let mut stops = vec![Stop { cave: here, steps: 0, via: None }];
    let mut seen = vec![false; maze.size()];
    seen[here] = true;
    let mut done = 0;
    while let Some(&stop) = stops.get(done).filter(|_| stops.len() < HORIZON) {
        for &cave in maze.neighbours(stop.cave) {
            if !std::mem::replace(&mut seen[cave], true) && chances.at(cave).is_clear() {
                stops.push(stop.next(cave));
            }
        }
        done += 1;
    }
    stops
}

/// The most caves that a search looks at, which bounds a hint's time on any map.
const HORIZON: usize = 2_000;

/// For each cave, how hazardous the best way from it back to the player is, from 0 to 1.
///
/// One-way tunnels and bats lead to places from which the only way on is a gamble. This is the
/// price put on going there.
pub(super) struct WaysBack {
    /// One minus the hazard, so that a fresh list of zeros means no known way.
    ease: Vec<f64>,
}

impl WaysBack {
    pub(super) fn to(maze: &CaveMap, chances: &Chances, here: usize) -> Self {
        let mut ease = vec![0.0; maze.size()];
        ease[here] = 1.0;
        // Positive floats are ordered as their bits are.
        let mut queue = BinaryHeap::from([(1f64.to_bits(), Reverse(here))]);
        for _ in 0..HORIZON {
            let Some((_, Reverse(cave))) = queue.pop() else { break };
            let danger = chances.at(cave);
            // A wumpus in the way can be captured, and bats only lead somewhere else.
            let hazard = danger.pit + 0.2 * (danger.wumpus + danger.bats);
            let through = ease[cave] * (1.0 - hazard).max(0.0);
            for &from in maze.entrances(cave) {
                if through > ease[from] {
                    ease[from] = through;
                    queue.push((through.to_bits(), Reverse(from)));
                }
            }
        }
        Self { ease }
    }

    pub(super) fn hazard(&self, from: usize) -> f64 {
        1.0 - self.ease[from]
    }

    /// The hazard from wherever bats may drop the player.
    pub(super) fn mean_hazard(&self) -> f64 {
        let caves = self.ease.iter().step_by(self.ease.len().div_ceil(HORIZON));
        1.0 - caves.clone().sum::<f64>() / caves.count() as f64
    }
}
