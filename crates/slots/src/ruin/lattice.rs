use oddsroom_core::{Credits, Watch};
use oddsroom_input::InputError;
use serde::Serialize;

use crate::error::OddsError;
use crate::game::Setup;
use crate::odds::{Chances, Distribution, Halt, ParSheet};

/// The most spins that are followed.
const MAX_SPINS: u64 = 1_000_000_000;
/// The most steps of the lattice between ruin and a goal.
const MAX_GOAL: u64 = 100_000;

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

/// A bankroll in steps of the lattice.
pub(super) struct Lattice<'a> {
    pub(super) round: &'a Distribution,
    /// The machine's units of money in a step, at bet 1.
    pub(super) unit: u64,
    pub(super) stake: usize,
    pub(super) start: u64,
    pub(super) goal: Option<usize>,
    /// The mean and the variance of the steps that a round gains.
    pub(super) drift: (f64, f64),
}

impl Default for Bankroll {
    fn default() -> Self {
        Self { credits: Setup::CREDITS, bet: 1, spins: 1_000, goal: None }
    }
}

impl Bankroll {
    pub(super) fn check(&self, sheet: &ParSheet) -> Result<(), InputError> {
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
    pub(super) fn new(
        sheet: &'a ParSheet,
        bankroll: &Bankroll,
    ) -> Result<Option<Self>, InputError> {
        let unit = sheet.round.unit(sheet.money.stake);
        let step = unit * bankroll.bet * 10 / sheet.money.credit;
        let stake = sheet.money.stake / unit;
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
        let drift = ((sheet.rtp - 1.0) * stake as f64, sheet.variance * (stake * stake) as f64);
        Ok(Some(Self { round: &sheet.round, unit, stake: stake as usize, start, goal, drift }))
    }

    /// The logarithm of the mean of exp(rate × the steps that a round loses).
    pub(super) fn growth(&self, rate: f64) -> f64 {
        rate * self.stake as f64 + libm::log(self.round.discounted(rate / self.unit as f64))
    }

    pub(super) fn chances(&self, len: usize, watch: Watch) -> Result<Chances, OddsError> {
        self.round.chances(1, self.unit as f64, len, &|_| watch(0.0)).map_err(|halt| match halt {
            Halt::Stopped(stopped) => stopped.into(),
            Halt::TooLarge => {
                InputError::new("the credits can take too many values on this machine")
                    .mend("ask for fewer spins, or set a near goal")
                    .into()
            }
        })
    }
}
