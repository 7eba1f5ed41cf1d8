//! Hold and win: coins lock, and the other cells respin for more.

use std::sync::OnceLock;

use num_bigint::BigInt;
use num_integer::binomial;
use num_traits::{One, Zero};

use super::window::{Cells, Counts};
use crate::draw::{Draw, Source, Weights};
use crate::reel::{MAX_REELS, MAX_ROWS};
use crate::symbols::Symbols;

/// The most bits in the denominator of the exact chances.
const MAX_BITS: u64 = 30_000;

#[derive(Clone, Debug)]
pub(crate) struct Hold {
    pub(crate) symbol: Symbols,
    pub(crate) trigger: usize,
    pub(crate) respins: u64,
    /// For a cell in a respin: staying empty, and locking.
    pub(crate) locking: Weights,
    pub(crate) values: Draw,
    pub(crate) full: u64,
    endings: Vec<OnceLock<Option<Vec<BigInt>>>>,
}

impl Hold {
    pub(crate) fn new(
        symbol: Symbols,
        [trigger, respins, full]: [u64; 3],
        locking: Weights,
        values: Draw,
    ) -> Self {
        let endings = vec![OnceLock::new(); MAX_REELS * MAX_ROWS + 1];
        Self { symbol, trigger: trigger as usize, respins, locking, values, full, endings }
    }

    pub(super) fn starts(&self, counts: Counts) -> bool {
        counts.coins() >= self.trigger
    }

    /// Plays it out and gives its pay. `note` hears of each cell that locks, with the respin in
    /// which it does (0 for the coins that start it) and its value.
    pub(crate) fn play(
        &self,
        coins: Cells,
        mut empty: Cells,
        source: &mut impl Source,
        mut note: impl FnMut(u64, (usize, usize), u64),
    ) -> u64 {
        let (mut pay, mut respin, mut left, mut locked) = (0, 0, self.respins, coins);
        loop {
            for (reel, row) in locked.iter() {
                let value = self.values.sample(source);
                note(respin, (reel, row), value);
                empty.0[reel] &= !(1 << row);
                (pay, left) = (pay + value, self.respins);
            }
            if left == 0 || empty.is_empty() {
                return pay + if empty.is_empty() { self.full } else { 0 };
            }
            (respin, left, locked) = (respin + 1, left - 1, Cells::default());
            for (reel, row) in empty.iter() {
                locked.0[reel] |= (source.choose(&self.locking) as u16) << row;
            }
        }
    }

    /// When it starts with so many cells empty, the weights of its ending with 0, 1, 2... of
    /// them empty. There are none if the fractions would be too long to work with.
    pub(crate) fn endings(&self, empty: usize) -> Option<&[BigInt]> {
        self.endings[empty].get_or_init(|| self.count_endings(empty)).as_deref()
    }

    fn count_endings(&self, empty: usize) -> Option<Vec<BigInt>> {
        let [stay, lock] = [0, 1].map(|choice| BigInt::from(self.locking.of(choice)));
        let (whole, respins, cells) = (&stay + &lock, self.respins as u32, empty as u32);
        // Each number of empty cells is passed at most once, in at most all the respins.
        let flips = |cells: u32| respins * cells * (cells + 1) / 2;
        (whole.bits() * u64::from(flips(cells)) <= MAX_BITS).then_some(())?;
        let (mut reached, mut ended) = (vec![BigInt::zero(); empty + 1], Vec::new());
        reached[empty] = BigInt::one();
        for cells in (1..=cells).rev() {
            let (here, none) = (reached.pop()?, stay.pow(cells));
            ended.push(&here * none.pow(respins) * whole.pow(flips(cells - 1)));
            let waits = |missed| none.pow(missed) * whole.pow(cells * (respins - 1 - missed));
            let waited = here * (0..respins).map(waits).sum::<BigInt>();
            for (left, reached) in (0..).zip(&mut reached) {
                let ways = binomial(BigInt::from(cells), BigInt::from(left));
                let locks = ways * stay.pow(left) * lock.pow(cells - left);
                *reached += &waited * locks * whole.pow(flips(cells - 1) - flips(left));
            }
        }
        Some(reached.into_iter().chain(ended.into_iter().rev()).collect())
    }
}
