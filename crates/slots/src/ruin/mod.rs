//! How long a player's credits last.
//!
//! The credits walk on a lattice: down by the stake, then up by a round's pay. A height is how
//! many steps of that lattice the credits are above one stake, so ruin is a height below 0.

mod ever;
mod walk;

use oddsroom_core::{Credits, Watch};
use oddsroom_input::InputError;
use serde::Serialize;

use crate::odds::{Chances, Round};
use crate::{OddsError, ParSheet};

/// The most spins that are followed.
const MAX_SPINS: u64 = 1_000_000_000;
/// The most steps of the lattice between ruin and a goal.
const MAX_GOAL: u64 = 100_000;
/// The most points on a curve, after the one at the start.
const CURVE_POINTS: u64 = 200;

/// A player who makes the same bet until the credits or the spins run out, or a goal is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Bankroll {
    /// The credits at the start.
    pub credits: Credits,
    /// The bet.
    pub bet: u64,
    /// The most paid spins.
    pub spins: u64,
    /// The credits at which the player leaves.
    pub goal: Option<Credits>,
}

/// The chances of going broke, computed from the distribution of a round's pay.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ruin {
    /// The machine's name.
    pub machine: String,
    /// What was asked.
    #[serde(flatten)]
    pub bankroll: Bankroll,
    /// The credits that each spin takes.
    pub stake: u64,
    /// The chance that the bet can no longer be covered, within the spins.
    pub ruin: f64,
    /// The same with no limit on the spins. Play still stops at the goal.
    pub ruin_ever: f64,
    /// The chance of reaching the goal within the spins, if there is one.
    pub goal_reached: Option<f64>,
    /// The spins by which half of such games have ended, if that is within the limit.
    pub median_life: Option<u64>,
    /// A bound on the error of `ruin` and `goal_reached`. There is none if the machine's pays had
    /// to be simulated, which makes every figure here an estimate.
    pub error_bound: Option<f64>,
    /// The chances so far, at even steps from the start to the last spin.
    pub curve: Vec<CurvePoint>,
}

/// The chances that a game has ended by some spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CurvePoint {
    /// The spins played.
    pub spins: u64,
    /// The chance of ruin by then.
    pub ruin: f64,
    /// The chance of having reached the goal by then.
    pub goal_reached: f64,
}

/// A bankroll in steps of the lattice.
struct Lattice<'a> {
    round: &'a Round,
    /// The credits in a step, at bet 1.
    unit: u64,
    stake: usize,
    start: u64,
    goal: Option<usize>,
}

impl Default for Bankroll {
    fn default() -> Self {
        Self { credits: crate::Setup::CREDITS, bet: 1, spins: 1_000, goal: None }
    }
}

impl Ruin {
    /// Follows a bankroll on the machine that has this sheet.
    pub fn new(sheet: &ParSheet, bankroll: Bankroll, watch: Watch) -> Result<Self, OddsError> {
        bankroll.check(sheet)?;
        let (walk, ruin_ever) = match Lattice::new(sheet, &bankroll)? {
            Some(lattice) => {
                let walk = walk::follow(&lattice, bankroll.spins, watch)?;
                (walk, ever::ruin(&lattice, sheet.favours_player, watch)?)
            }
            None => (walk::Walk::broke_at_once(), 1.0),
        };
        let points = CURVE_POINTS.min(bankroll.spins);
        let last = walk.at(bankroll.spins);
        Ok(Self {
            machine: sheet.machine.clone(),
            bankroll,
            stake: bankroll.bet * sheet.cost,
            ruin: last.ruin,
            ruin_ever: ruin_ever.clamp(last.ruin, 1.0),
            goal_reached: bankroll.goal.map(|_| last.goal_reached),
            median_life: walk.median(),
            error_bound: sheet.simulated.is_none().then_some(walk.error),
            curve: (0..=points).map(|point| walk.at(bankroll.spins * point / points)).collect(),
        })
    }

    /// How many decimals of a percentage the figures support, up to four.
    pub fn decimals(&self) -> usize {
        self.error_bound.map_or(0, |bound| (-2.0 - bound.log10().ceil()).clamp(0.0, 4.0) as usize)
    }
}

impl Bankroll {
    fn check(&self, sheet: &ParSheet) -> Result<(), InputError> {
        let refuse = |cause: String, mend: String| Err(InputError::new(cause).mend(mend));
        let Self { credits, bet, spins, goal } = *self;
        if !(1..=sheet.max_bet).contains(&bet) {
            refuse(
                format!("the machine takes no bet of {bet}"),
                format!("use 1 to {}", sheet.max_bet),
            )
        } else if !(1..=MAX_SPINS).contains(&spins) {
            refuse(format!("{spins} spins cannot be followed"), format!("use 1 to {MAX_SPINS}"))
        } else if credits < Credits::ZERO {
            refuse(format!("a game cannot start with {credits} credits"), "use 0 or more".into())
        } else if let Some(goal) = goal.filter(|&goal| goal <= credits) {
            refuse(
                format!("a goal of {goal} is reached already"),
                format!("set it above {credits}"),
            )
        } else {
            Ok(())
        }
    }
}

impl<'a> Lattice<'a> {
    /// The lattice, unless the credits cannot cover even one spin.
    fn new(sheet: &'a ParSheet, bankroll: &Bankroll) -> Result<Option<Self>, InputError> {
        let unit = sheet.round.unit(sheet.cost);
        let step = Credits::whole((unit * bankroll.bet) as i64).tenths() as u64;
        let stake = sheet.cost / unit;
        let Some(start) = (bankroll.credits.tenths() as u64 / step).checked_sub(stake) else {
            return Ok(None);
        };
        let height =
            |goal: Credits| start + ((goal - bankroll.credits).tenths() as u64).div_ceil(step);
        let goal = bankroll.goal.map(height);
        if goal.is_some_and(|goal| goal > MAX_GOAL) {
            let most = Credits::from_tenths((MAX_GOAL * step) as i64);
            return Err(InputError::new("the goal is too far to be computed")
                .mend(format!("at this bet, keep it to {most} credits")));
        }
        let goal = goal.map(|goal| goal as usize);
        Ok(Some(Self { round: &sheet.round, unit, stake: stake as usize, start, goal }))
    }

    /// The logarithm of the mean of exp(rate × the steps that a round loses).
    fn growth(&self, rate: f64) -> f64 {
        rate * self.stake as f64 + libm::log(self.round.discounted(rate / self.unit as f64))
    }

    fn chances(&self, len: usize) -> Chances {
        self.round.chances(1, self.unit as f64, len)
    }
}
