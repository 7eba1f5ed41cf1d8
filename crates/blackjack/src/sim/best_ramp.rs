//! The ramp with the highest SCORE, from the results at each count.
//!
//! That ramp bets in proportion to each count's edge over its mean square, held within the
//! limits. Only the factor is unknown, and it is found by trying each.

use oddsroom_core::Estimate;
use oddsroom_input::InputError;
use serde::Serialize;

use super::{AtCount, Conditions, Described, Risk, Sim, SimReport, Worth};
use crate::counting::{MAX_COUNT, Ramp};

/// The widest spread.
const MAX_SPREAD: f64 = 10_000.0;
/// Each factor that is tried is this much above the last, which is finer than a chip shows.
const FINENESS: f64 = 1.002;

/// The bets that a player will make, in credits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Limits {
    min_bet: u32,
    max_bet: u32,
    chip: u32,
}

impl Limits {
    /// Bets from `min_bet` to `spread` times that, at most `max_bet`, in whole chips.
    ///
    /// Without a chip, it is 5 if that makes up the lowest bet, and otherwise 1.
    pub fn new(
        min_bet: u32,
        spread: f64,
        max_bet: Option<u32>,
        chip: Option<u32>,
    ) -> Result<Self, InputError> {
        let chip = chip.unwrap_or(if min_bet.is_multiple_of(5) { 5 } else { 1 });
        let refuse = |cause: String, mend: &str| Err(InputError::new(cause).mend(mend));
        if min_bet == 0 || chip == 0 {
            return refuse("neither the lowest bet nor the chip can be 0".into(), "use 1 or more");
        }
        if !min_bet.is_multiple_of(chip) {
            return refuse(
                format!("a bet of {min_bet} cannot be made in chips of {chip}"),
                "use a chip that divides it",
            );
        }
        if !(1.0..=MAX_SPREAD).contains(&spread) {
            return refuse(
                format!("the spread cannot be {spread:?}"),
                &format!("use 1 to {MAX_SPREAD}"),
            );
        }
        let top = ((f64::from(min_bet) * spread + 1e-6) as u32).min(max_bet.unwrap_or(u32::MAX));
        if top < min_bet {
            return refuse(
                format!("the highest bet, {top}, is below the lowest, {min_bet}"),
                "raise it",
            );
        }
        Ok(Self { min_bet, max_bet: top / chip * chip, chip })
    }

    /// The lowest bet.
    pub fn min_bet(self) -> u32 {
        self.min_bet
    }

    /// The highest bet.
    pub fn max_bet(self) -> u32 {
        self.max_bet
    }

    fn nearest(self, bet: f64) -> f64 {
        let chip = f64::from(self.chip);
        ((bet / chip).round() * chip).clamp(self.min_bet.into(), self.max_bet.into())
    }
}

/// The best ramp and what it is worth. Wins and bets are in credits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BestRamp {
    /// What was simulated.
    #[serde(flatten)]
    pub game: Described,
    /// The bets that were allowed.
    #[serde(flatten)]
    pub limits: Limits,
    /// Where the bet rises. Below the first step it is the lowest bet.
    pub steps: Vec<RampStep>,
    /// The same in units of the lowest bet, as `--ramp` takes it.
    pub ramp: Ramp,
    /// The rounds that were dealt.
    pub rounds: u64,
    /// What the ramp is worth.
    #[serde(flatten)]
    pub worth: Worth,
    /// The bankroll for which these bets are Kelly's, and grow it fastest, if the game wins.
    pub kelly_bankroll: Option<Estimate>,
    /// What the ramp risks, if that was asked.
    #[serde(flatten)]
    pub risk: Option<Risk>,
    /// The user's own ramp beside it, if the conditions have one, a unit being the lowest bet.
    pub own: Option<OwnRamp>,
    /// Each count that came up, with its bet.
    pub by_count: Vec<AtCount>,
}

/// A ramp that the user gave, and what it is worth in credits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OwnRamp {
    /// The ramp.
    pub ramp: Ramp,
    /// What it is worth.
    #[serde(flatten)]
    pub worth: Worth,
}

/// The bet from one count upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RampStep {
    /// The count.
    pub count: i32,
    /// The bet, in credits.
    pub bet: u32,
}

impl Sim {
    /// The ramp with the highest SCORE by a report of this simulation; or if every ramp loses,
    /// the one that loses least. Its bets never fall as the count rises.
    pub fn best_ramp(&self, report: &SimReport, limits: Limits) -> BestRamp {
        let conditions = self.conditions();
        let by_count = best_bets(&report.by_count, conditions, limits);
        let worth = Worth::of(&by_count, conditions.rounds_per_hour);
        let mut steps: Vec<RampStep> = Vec::new();
        for at in &by_count {
            if at.bet > steps.last().map_or(limits.min_bet, |step| step.bet).into() {
                steps.push(RampStep { count: at.count.max(-MAX_COUNT), bet: at.bet as u32 });
            }
        }
        let in_units =
            |step: &RampStep| (step.count, f64::from(step.bet) / f64::from(limits.min_bet));
        BestRamp {
            game: report.game.clone(),
            limits,
            ramp: Ramp::from_steps(steps.iter().map(in_units)),
            steps,
            rounds: report.rounds,
            worth,
            kelly_bankroll: worth.n0.map(|n0| worth.per_round().times(n0)),
            risk: Risk::of(&worth, conditions),
            own: conditions
                .plan
                .ramp
                .clone()
                .map(|ramp| OwnRamp { ramp, worth: report.worth.times(limits.min_bet.into()) }),
            by_count,
        }
    }
}

fn best_bets(by_count: &[AtCount], conditions: &Conditions, limits: Limits) -> Vec<AtCount> {
    let ratios = rising_ratios(by_count);
    let bets = |factor: f64| -> Vec<AtCount> {
        let bet = |at: &AtCount, ratio: f64| {
            if conditions.sits_out(at.count) { 0.0 } else { limits.nearest(factor * ratio) }
        };
        by_count
            .iter()
            .zip(&ratios)
            .map(|(at, &ratio)| AtCount { bet: bet(at, ratio), ..*at })
            .collect()
    };
    let merit = |factor: f64| {
        let worth = Worth::of(&bets(factor), 1.0);
        worth.score.unwrap_or(worth.win_per_round.min(0.0))
    };
    // From a flat bet to one that is at the top wherever the edge is a thousandth of a percent.
    let factors = std::iter::successors(Some(f64::from(limits.min_bet) / 2.0), |factor| {
        Some(factor * FINENESS)
    });
    let tried = factors.take_while(|factor| factor * 1e-5 < limits.max_bet.into());
    let best = tried.map(|factor| (factor, merit(factor))).max_by(|a, b| a.1.total_cmp(&b.1));
    bets(best.map_or(0.0, |(factor, _)| factor))
}

/// Each count's edge over its mean square, with neighbours pooled wherever it would fall.
///
/// Rare counts are noisy, and a ramp that followed them would only be fitting this one run.
fn rising_ratios(by_count: &[AtCount]) -> Vec<f64> {
    struct Pool {
        counts: usize,
        win: f64,
        squares: f64,
    }
    let ratio = |pool: &Pool| pool.win / pool.squares.max(f64::MIN_POSITIVE);
    let mut pools: Vec<Pool> = Vec::new();
    for at in by_count {
        let mut pool = Pool {
            counts: 1,
            win: at.frequency * at.edge,
            squares: at.frequency * at.mean_square(),
        };
        // No step may stand past the highest count that a ramp can name.
        let mut unnamed = at.count > MAX_COUNT;
        while let Some(last) =
            pools.pop_if(|last| std::mem::take(&mut unnamed) || ratio(last) >= ratio(&pool))
        {
            pool = Pool {
                counts: last.counts + pool.counts,
                win: last.win + pool.win,
                squares: last.squares + pool.squares,
            };
        }
        pools.push(pool);
    }
    pools.iter().flat_map(|pool| std::iter::repeat_n(ratio(pool), pool.counts)).collect()
}
