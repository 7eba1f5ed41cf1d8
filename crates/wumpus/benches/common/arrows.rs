//! A bound on Yob's game where it opens in room 0 with a warning, but not of the wumpus.
//!
//! Until the player leaves that room they can only shoot, and learn whether they smell it. Nothing
//! tells which tunnel has the hazard. So count the game as won once they survive one step.

use std::collections::BTreeSet;

use oddsroom_wumpus::{CaveMap, Hazard};

/// The chance that the wumpus is in each room of the dodecahedron, and all has gone as it did.
type Chances = [f64; 20];

struct Archer<'a> {
    map: &'a CaveMap,
    /// The chance of surviving a step.
    step: f64,
    /// The sets of rooms that an arrow can pass, even by chance, that are part of no other.
    shots: Vec<Vec<usize>>,
}

pub fn bound(map: &CaveMap, senses: &[Hazard]) -> f64 {
    // The bats drop a player in one of the two pits at least twice in nineteen.
    let deadly = |&hazard: &Hazard| if hazard == Hazard::Pit { 1.0 } else { 2.0 / 19.0 };
    let mut flights = vec![vec![0]];
    for _ in 0..5 {
        let ways = |path: Vec<usize>| {
            let next = map.neighbours(path[path.len() - 1]).iter().filter(|&&room| room != 0);
            next.map(move |&room| [&path[..], &[room]].concat())
        };
        flights = flights.into_iter().flat_map(ways).collect();
    }
    let sets: BTreeSet<BTreeSet<usize>> =
        flights.iter().map(|it| it[1..].iter().copied().collect()).collect();
    let whole =
        sets.iter().filter(|set| sets.iter().filter(|other| set.is_subset(other)).count() == 1);
    let shots = whole.map(|set| set.iter().copied().collect()).collect();
    let archer = Archer { map, step: 1.0 - senses.iter().map(deadly).sum::<f64>() / 3.0, shots };
    let start = std::array::from_fn(|room| f64::from(room != 0 && !map.leads(0, room)) / 16.0);
    archer.best(&start, 5)
}

impl Archer<'_> {
    fn best(&self, chances: &Chances, arrows: usize) -> f64 {
        let mut best = self.step * chances.iter().sum::<f64>();
        if arrows == 1 && 5.0 * chances.iter().copied().fold(0.0, f64::max) <= best {
            return best;
        }
        let mut tried = Vec::new();
        // The first arrow may as well take the first tunnel, since all three are alike.
        for shot in
            self.shots.iter().filter(|it| arrows < 5 || it.contains(&self.map.tunnels(0)[0]))
        {
            let hit: f64 = shot.iter().map(|&room| chances[room]).sum();
            if arrows == 1 {
                best = best.max(hit);
                continue;
            }
            let rooms = shot
                .iter()
                .filter(|&&room| chances[room] > 0.0)
                .fold(0u32, |set, room| set | 1 << room);
            if !tried.contains(&rooms) {
                tried.push(rooms);
                best = best.max(
                    hit + self
                        .after_miss(chances, rooms)
                        .iter()
                        .map(|it| self.best(it, arrows - 1))
                        .sum::<f64>(),
                );
            }
        }
        best
    }

    /// Where the woken wumpus is if the archer lives: without a smell, and with one.
    fn after_miss(&self, chances: &Chances, passed: u32) -> [Chances; 2] {
        let mut after = [[0.0; 20]; 2];
        for from in (0..20).filter(|&room| passed >> room & 1 == 0) {
            self.map
                .neighbours(from)
                .iter()
                .chain([&from])
                .for_each(|&to| after[0][to] += chances[from] / 4.0);
        }
        after[0][0] = 0.0;
        for &room in self.map.neighbours(0) {
            after[1][room] = std::mem::take(&mut after[0][room]);
        }
        after
    }
}
