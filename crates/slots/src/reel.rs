use oddsroom_core::Dice;
use rustc_hash::FxHashMap;

/// The most reels in a machine.
pub(crate) const MAX_REELS: usize = 12;
/// The most rows in its window.
pub(crate) const MAX_ROWS: usize = 12;
/// The most stops on a reel.
pub(crate) const MAX_STOPS: usize = 10_000;
/// The most that a reel's weights may add up to.
pub(crate) const MAX_WEIGHT: u64 = 1_000_000_000;
/// The most that the reels' weights may multiply to, so that any count of spins fits 128 bits.
pub(crate) const MAX_CYCLE: f64 = 1e38;

/// What is printed on a stop, as its number among the machine's different stops.
pub(crate) type Face = u8;

/// What one reel shows, from the top. Rows below the window hold 0.
pub(crate) type Column = [Face; MAX_ROWS];

/// A circular strip of stops, each with a weight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reel {
    pub(crate) faces: Vec<Face>,
    pub(crate) weights: Vec<u64>,
}

impl Reel {
    pub(crate) fn len(&self) -> usize {
        self.faces.len()
    }

    pub(crate) fn total_weight(&self) -> u64 {
        self.weights.iter().sum()
    }

    /// What shows when the reel rests with `stop` in the top row.
    pub(crate) fn column(&self, stop: usize, rows: usize) -> Column {
        let mut column = Column::default();
        let shown = self.faces[stop..].iter().chain(self.faces.iter().cycle());
        column[..rows].iter_mut().zip(shown).for_each(|(cell, &face)| *cell = face);
        column
    }

    /// Each different column that can show, with its weight, in the order of the strip.
    pub(crate) fn columns(&self, rows: usize) -> Vec<(Column, u64)> {
        let mut places = FxHashMap::default();
        let mut columns = Vec::new();
        for (stop, &weight) in self.weights.iter().enumerate().filter(|(_, weight)| **weight > 0) {
            let column = self.column(stop, rows);
            let place = *places.entry(column).or_insert_with(|| {
                columns.push((column, 0));
                columns.len() - 1
            });
            columns[place].1 += weight;
        }
        columns
    }

    pub(crate) fn draw(&self, dice: &mut Dice) -> usize {
        let ticket = dice.below_u64(self.total_weight());
        let mut reached = 0;
        let passed = self.weights.iter().take_while(|&weight| {
            reached += weight;
            reached <= ticket
        });
        passed.count()
    }
}

/// How many equally likely spins the reels have.
pub(crate) fn cycle(reels: &[Reel]) -> u128 {
    reels.iter().map(|reel| u128::from(reel.total_weight())).product()
}
