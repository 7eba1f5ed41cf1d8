//! Every way that a game can open, with its exact chance.

use std::collections::BTreeMap;

use oddsroom_wumpus::Hazard::{self, Bats, Pit, Wumpus};
use oddsroom_wumpus::{Coach, Event, Rules, Setup};

/// The chance, the warnings and a coach for each opening in cave 0.
pub fn openings(setup: &Setup) -> Vec<(f64, Vec<Hazard>, Coach)> {
    let (counts, shots): (&[[usize; 3]], _) = match setup.rules() {
        Rules::Classic => (&[[1, 1, 1], [2, 1, 1], [3, 1, 1]], 3),
        Rules::Yob => (&[[1, 2, 2]], 5),
    };
    let map = setup.maze();
    let near = map.neighbours(0).iter().filter(|&&cave| cave != 0).count();
    let mut chances = BTreeMap::<(usize, Vec<Hazard>), f64>::new();
    for &[wumpi, pits, bats] in counts {
        let hazards = [vec![Wumpus; wumpi], vec![Pit; pits], vec![Bats; bats]].concat();
        // Each hazard in turn is dealt next to the start, or further off.
        for beside in 0..1 << hazards.len() {
            let (mut chance, mut senses) = (1.0 / counts.len() as f64, Vec::new());
            let mut free = [map.size() - 1 - near, near];
            for (index, &hazard) in hazards.iter().enumerate() {
                let side = beside >> index & 1;
                chance *= free[side] as f64 / (map.size() - 1 - index) as f64;
                free[side] = free[side].saturating_sub(1);
                senses.extend((side == 1).then_some(hazard));
            }
            if setup.rules() == Rules::Classic {
                senses.dedup();
            }
            *chances.entry((wumpi, senses)).or_default() += chance;
        }
    }
    let coach = |((wumpi, senses), chance)| {
        let began = Event::Began { cave: 0, wumpi, shots: shots * wumpi };
        (
            chance,
            Vec::clone(&senses),
            Coach::after(setup, &[began, Event::Sensed { cave: 0, senses }]),
        )
    };
    chances.into_iter().filter(|opening| opening.1 > 0.0).map(coach).collect()
}
