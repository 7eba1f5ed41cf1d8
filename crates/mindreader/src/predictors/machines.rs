//! The two relay machines of Bell Labs, which watch who wins as well as what is chosen.

use crate::predictor::{TOSS, expect, heavier};
use crate::{GuessRound, Past, Predictor, Side};

/// Which of eight situations the last two rounds make, by who won each and whether one seat
/// changed sides, with the side that this seat took last.
fn situation(past: &Past, side: fn(&GuessRound) -> Side) -> Option<(usize, Side)> {
    let [before, last] = past.rounds().last_chunk()?;
    let facts = [before.hit(), side(before) != side(last), last.hit()];
    Some((facts.into_iter().fold(0, |cell, fact| 2 * cell + usize::from(fact)), side(last)))
}

/// Shannon's machine of 1953. If the player did the same thing the last two times that a
/// situation came up, it predicts that again.
#[derive(Clone, Debug, Default)]
pub struct Shannon {
    /// Whether the player stayed with their side, the last two times.
    stayed: [[Option<bool>; 2]; 8],
}

impl Predictor for Shannon {
    fn predict(&self, past: &Past) -> f64 {
        let situation = situation(past, |round| round.choice);
        expect(situation.and_then(|(cell, last)| match self.stayed[cell] {
            [Some(true), Some(true)] => Some(last),
            [Some(false), Some(false)] => Some(!last),
            _ => None,
        }))
    }

    fn learn(&mut self, past: &Past, round: GuessRound) {
        if let Some((cell, last)) = situation(past, |round| round.choice) {
            self.stayed[cell] = [self.stayed[cell][1], Some(round.choice == last)];
        }
    }
}

/// Hagelbarger's SEER of 1956. It counts whether repeating its own guess would have won in each
/// situation, and trusts the count as far as it has lately won there.
#[derive(Clone, Debug, Default)]
pub struct Seer {
    cells: [Cell; 8],
}

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    /// From -3 to 3.
    for_repeating: i8,
    won: [bool; 2],
}

impl Predictor for Seer {
    fn predict(&self, past: &Past) -> f64 {
        situation(past, |round| round.guess).map_or(TOSS, |(cell, last)| {
            let Cell { for_repeating, won } = self.cells[cell];
            let trust = (f64::from(won[0]) + f64::from(won[1])) / 2.0;
            last.with_chance(trust * heavier(for_repeating, 0) + (1.0 - trust) * TOSS)
        })
    }

    fn learn(&mut self, past: &Past, round: GuessRound) {
        if let Some((cell, last)) = situation(past, |round| round.guess) {
            let cell = &mut self.cells[cell];
            let step = if round.choice == last { 1 } else { -1 };
            cell.for_repeating = (cell.for_repeating + step).clamp(-3, 3);
            cell.won = [cell.won[1], round.hit()];
        }
    }
}
