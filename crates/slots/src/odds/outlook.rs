//! Where a player's credits were likely to be.

use oddsroom_core::{Stopped, UNWATCHED, Watch};

use super::bands::Z_90;
use super::basis::within;
use super::report::ParSheet;
use crate::game::Ledger;

/// The steps into which the total pay is cut to find its quantiles.
const STEPS: usize = 1_024;
/// The most spins whose quantiles come from the pays themselves.
const MAX_SPINS: u32 = 4_096;

/// The range that holds nine games in ten, for any number of spins.
///
/// Over the first thousands of spins a slot machine's results are far from a bell curve, so the
/// range comes from the distribution of its pays. It is close enough to draw, not to quote.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    rtp: f64,
    std_dev: f64,
    /// Spins, with the 5th and 95th percentiles of the return after them.
    marks: Vec<(f64, [f64; 2])>,
}

impl Outlook {
    /// The outlook on the machine that has this sheet.
    pub fn new(sheet: &ParSheet) -> Self {
        Self::watched(sheet, UNWATCHED).expect("nothing asks for a stop")
    }

    /// The same, for a caller who may ask for a stop.
    pub fn watched(sheet: &ParSheet, watch: Watch) -> Result<Self, Stopped> {
        let counts = std::iter::successors(Some(1), |&spins: &u32| Some(spins + spins.div_ceil(2)));
        // Beyond this the mean fills the steps, and leaves too few for the spread about it.
        let is_sharp = |spins: f64| spins * sheet.rtp < STEPS as f64 * sheet.std_dev;
        let counts = counts.take_while(|&spins| spins <= MAX_SPINS && is_sharp(spins.into()));
        let mut marks = Vec::new();
        for spins in counts {
            marks.extend(percentiles(sheet, spins, watch)?.map(|range| (spins.into(), range)));
        }
        Ok(Self { rtp: sheet.rtp, std_dev: sheet.std_dev, marks })
    }

    /// The 5th and 95th percentiles of what a game with these stakes gains, in credits.
    pub fn net(&self, ledger: &Ledger) -> [f64; 2] {
        let returns = self.returns(ledger.even_spins().max(1.0));
        returns.map(|share| ledger.staked.to_f64() * (share - 1.0))
    }

    fn returns(&self, spins: f64) -> [f64; 2] {
        let normal = |spins: f64| [-Z_90, Z_90].map(|z| self.rtp + z * self.std_dev / spins.sqrt());
        let passed = self.marks.partition_point(|&(mark, _)| mark <= spins);
        match (self.marks[..passed].last(), self.marks.get(passed)) {
            (Some(&(from, earlier)), Some(&(to, later))) => {
                let along = (spins - from) / (to - from);
                [0, 1].map(|end| {
                    (earlier[end] * from * (1.0 - along) + later[end] * to * along) / spins
                })
            }
            // Skew moves a percentile of the return off the bell curve's in step with 1 / spins.
            (Some(&(from, last)), None) => [0, 1]
                .map(|end| normal(spins)[end] + (last[end] - normal(from)[end]) * from / spins),
            (None, _) => normal(spins),
        }
    }
}

fn percentiles(sheet: &ParSheet, spins: u32, watch: Watch) -> Result<Option<[f64; 2]>, Stopped> {
    let count = f64::from(spins);
    // By Markov's and Cantelli's inequalities, the 95th percentile is below both.
    let highest = (20.0 * sheet.rtp).min(sheet.rtp + 4.4 * sheet.std_dev / count.sqrt());
    let unit = highest * count * sheet.money.stake as f64 / STEPS as f64;
    let chances = within(sheet.round.chances(spins, unit, STEPS, watch))?;
    Ok(chances.map(|chances| {
        [0.05, 0.95].map(|share| {
            let mut reached = 0.0;
            let below = chances.each.iter().take_while(|&chance| {
                reached += chance;
                reached < share
            });
            highest * below.count() as f64 / STEPS as f64
        })
    }))
}
