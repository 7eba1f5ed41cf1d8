use oddsroom_core::Watch;
use serde::Serialize;

use super::lattice::{Bankroll, Lattice};
use super::walk::CurvePoint;
use super::{ever, walk};
use crate::error::OddsError;
use crate::odds::ParSheet;

/// The most points on a curve, after the one at the start.
const CURVE_POINTS: u64 = 200;

/// The chances of going broke, computed from the distribution of a round's pay.
///
/// ```
/// use oddsroom_core::UNWATCHED;
/// use oddsroom_slots::{Bankroll, Machine, ParSheet, Ruin};
///
/// let sheet = ParSheet::new(&Machine::default(), UNWATCHED)?;
/// let ruin = Ruin::new(&sheet, Bankroll::default(), UNWATCHED)?;
/// assert_eq!(format!("{:.2}", ruin.ruin_ever), "0.80");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
            error_bound: sheet.simulated.is_none_or(|it| !it.distribution).then_some(walk.error),
            curve: (0..=points).map(|point| walk.at(bankroll.spins * point / points)).collect(),
        })
    }

    /// How many decimals of a percentage the figures support, up to four.
    pub fn decimals(&self) -> usize {
        self.error_bound.map_or(0, |bound| (-2.0 - bound.log10().ceil()).clamp(0.0, 4.0) as usize)
    }
}
