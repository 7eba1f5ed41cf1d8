//! The best ramp for a game, and for a bankroll.

use oddsroom_core::{Dice, Experiment, Stopped, Watch};
use oddsroom_input::InputError;

use super::best_ramp::{BestRamp, OwnRamp, RampStep};
use super::bets::Bets;
use super::conditions::{Conditions, Funds};
use super::experiment::Sim;
use super::limits::Limits;
use super::report::SimReport;
use super::risk::Risk;
use super::worth::{AtCount, Worth};
use crate::counting::{MAX_COUNT, Ramp};
use crate::indexing::Derivation;
use crate::strategy::Plan;

/// Enough rounds to see where a ramp begins to rise.
const TRIAL_ROUNDS: u64 = 20_000_000;

/// A question for the best ramp. Run its [`RampSearch::sim`], and give it the report.
#[derive(Clone, Debug)]
pub struct RampSearch {
    sim: Sim,
    limits: Limits,
    max_risk: Option<f64>,
    /// Whether the simulation's ramp is the user's, and not only a choice of spots.
    has_own: bool,
}

impl RampSearch {
    /// Asks for the highest SCORE, on the spots that the conditions' own ramp plays.
    pub fn new(sim: Sim, limits: Limits) -> Self {
        Self { has_own: sim.conditions().plan.ramp.is_some(), sim, limits, max_risk: None }
    }

    /// Asks instead for the most won with at most this risk of ever losing the conditions'
    /// bankroll. The lowest bet may then be raised, and the highest with it.
    pub fn within_risk(self, risk: f64) -> Result<Self, InputError> {
        Sim::new(Conditions { funds: Some(Funds::Risk(risk)), ..self.sim.conditions().clone() })?;
        Ok(Self { max_risk: Some(risk), ..self })
    }

    /// Spreads to so many spots, if any are given, from the count at which one spot's bet would rise. Spots take
    /// cards, so that count comes from a short simulation of its own.
    pub fn with_spots(self, spots: Option<u8>) -> Result<Self, InputError> {
        let Some(spots) = spots else { return Ok(self) };
        if !(1..=Ramp::MAX_SPOTS).contains(&spots) {
            return Err(InputError::new(format!("a seat cannot play {spots} spots"))
                .mend(format!("use 1 to {}", Ramp::MAX_SPOTS)));
        }
        let with = |ramp| {
            let mut conditions = self.sim.conditions().clone();
            conditions.plan.ramp = ramp;
            Sim::new(conditions)
        };
        with(Some(Ramp::from_steps([(0, spots, 1.0)])))?;
        let alone = with(None)?;
        let pays = |at: &&AtCount| at.frequency >= 0.002 && at.edge > at.std_error;
        let trial = (spots > 1).then(|| Self::new(alone, self.limits).trial());
        let rises = trial.and_then(|best| {
            let first = best.steps.first().map(|step| step.count);
            first.or(best.by_count.iter().find(pays).map(|at| at.count))
        });
        let sim = with(rises.map(|count| Ramp::from_steps([(count, spots, 1.0)])))?;
        Ok(Self { sim, has_own: false, ..self })
    }

    /// Plays the `top` indices that are derived for the game and the count, ranked by what they
    /// are worth with its best ramp.
    pub fn with_own_indices<E: From<InputError> + From<Stopped>>(
        self,
        top: usize,
        watch: Watch,
    ) -> Result<Self, E> {
        let mut conditions = self.sim.conditions().clone();
        let plan = Plan { ramp: Some(self.trial().ramp), ..conditions.plan.clone() };
        let derived =
            Derivation::new(conditions.rules, conditions.penetration, &plan)?.run(watch)?;
        conditions.plan.indices = Some(derived.top(top).to_indices());
        Ok(Self { sim: Sim::new(conditions)?, ..self })
    }

    /// The simulation that the answer is drawn from.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    /// The answer by a short simulation, which is the same every time.
    fn trial(&self) -> BestRamp {
        let results = self.sim.prepare()(TRIAL_ROUNDS, Dice::new(0)).unwrap_or_default();
        self.answer(&self.sim.report(&results))
    }

    /// The best ramp by a report of the simulation; or if every ramp loses, the one that loses
    /// least. Its bets never fall as the count rises, but where it spreads to more spots.
    pub fn answer(&self, report: &SimReport) -> BestRamp {
        let (conditions, pace) = (self.sim.conditions(), report.game.pace());
        let bets = Bets::new(&report.by_count, conditions);
        // The risk of ruin is e to the minus twice the bankroll over Kelly's.
        let fitted = match (conditions.funds, self.max_risk) {
            (Some(Funds::Bankroll(bankroll)), Some(risk)) => {
                Some((bankroll, -libm::log(risk) / 2.0))
            }
            _ => None,
        };
        let (limits, by_count) = match fitted {
            Some((bankroll, kellys)) => bets.most_won(self.limits, bankroll / kellys),
            None => (self.limits, bets.highest_score(self.limits)),
        };
        let worth = Worth::of(&by_count, pace);
        let needed = fitted.zip(worth.kelly_bankroll()).and_then(|((bankroll, kellys), kelly)| {
            Some(kelly.times(kellys)).filter(|needed| needed.value > bankroll)
        });
        let own = |ramp| OwnRamp { ramp, worth: report.worth.times(self.limits.min_bet().into()) };
        let (steps, ramp) = steps(&by_count, limits.min_bet(), report.ramp.spots(i32::MIN));
        BestRamp {
            game: report.game.clone(),
            limits,
            ramp,
            steps,
            rounds: report.rounds,
            worth,
            kelly_bankroll: worth.kelly_bankroll(),
            risk: Risk::of(&worth, conditions, pace),
            max_risk: fitted.and(self.max_risk),
            bankroll_needed: needed,
            own: conditions.plan.ramp.clone().filter(|_| self.has_own).map(own),
            by_count,
        }
    }
}

impl Sim {
    /// The ramp with the highest SCORE by a report of this simulation. [`RampSearch`] asks more.
    pub fn best_ramp(&self, report: &SimReport, limits: Limits) -> BestRamp {
        RampSearch::new(self.clone(), limits).answer(report)
    }
}

/// Where some bets change, in credits and as a ramp, after the lowest bet on so many spots.
fn steps(by_count: &[AtCount], lowest: u32, spots: u8) -> (Vec<RampStep>, Ramp) {
    let (mut steps, mut last) = (Vec::new(), (spots, f64::from(lowest)));
    let mut in_units = Vec::from_iter((spots > 1).then_some((i32::MIN, spots, 1.0)));
    for at in by_count.iter().filter(|at| at.bet > 0.0) {
        if std::mem::replace(&mut last, (at.spots, at.bet)) != last {
            let count = at.count.max(-MAX_COUNT);
            steps.push(RampStep { count, bet: at.bet as u32 });
            in_units.push((count, at.spots, at.bet / f64::from(lowest)));
        }
    }
    (steps, Ramp::from_steps(in_units))
}
