//! Blackjack's odds, charts and simulations.

use std::cell::RefCell;
use std::num::NonZero;

use oddsroom_blackjack::chart::{Chart, Reading};
use oddsroom_blackjack::counting::{Indices, parse_threshold};
use oddsroom_blackjack::indexing::Derivation;
use oddsroom_blackjack::odds::{HandOdds, Question, StrategyCard, parse_cards};
use oddsroom_blackjack::sim::{Conditions, Funds, Limits, Sim};
use oddsroom_blackjack::strategy::{Method, Plan};
use oddsroom_blackjack::table::check_seat_count;
use oddsroom_blackjack::{Play, Plays, Points, Rules, Value};
use oddsroom_host::Simulation;
use oddsroom_input::{InputError, parse_share, quote};
use pyo3::prelude::*;

use crate::bridge::{Answer, json, watched};
use crate::source::Source;

/// The flags that say which game is played and how.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct TableArgs {
    rules: String,
    penetration: String,
    strategy: Source,
    count: String,
    deck_estimate: String,
    indices: Option<Source>,
    ramp: Option<String>,
}

/// The flags that `sim` and `ramp` add.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct GameArgs {
    seats: usize,
    sit_out_below: Option<i32>,
    rounds_per_hour: f64,
    bankroll: Option<f64>,
    risk: Option<String>,
    unit: f64,
    hours: f64,
}

impl TableArgs {
    fn plan(&self) -> Answer<(Rules, Plan)> {
        let rules = self.rules.parse()?;
        let mut plan = Plan { strategy: method(&self.strategy)?, ..Plan::default() };
        plan.counting.system = self.count.parse()?;
        plan.counting.deck_estimate = self.deck_estimate.parse()?;
        plan.ramp = self.ramp.as_deref().map(str::parse).transpose()?;
        let read = |bytes: &[u8]| Indices::read(bytes, rules, plan.counting.system);
        plan.indices = self.indices.as_ref().map(|file| file.read(read)).transpose()?;
        Ok((rules, plan))
    }

    fn sim(&self, game: GameArgs) -> Answer<Sim> {
        let mut conditions = Conditions::default();
        (conditions.rules, conditions.plan) = self.plan()?;
        conditions.penetration = self.penetration.parse()?;
        check_seat_count(game.seats)?;
        conditions.after = vec![conditions.plan.clone(); game.seats - 1];
        conditions.sit_out_below = game.sit_out_below;
        conditions.rounds_per_hour = game.rounds_per_hour;
        conditions.funds = match (game.bankroll, game.risk) {
            (Some(_), Some(_)) => Err(InputError::new("give a bankroll or a risk, not both"))?,
            (None, Some(risk)) => Some(Funds::Risk(parse_share(&risk)?)),
            (bankroll, None) => bankroll.map(Funds::Bankroll),
        };
        (conditions.unit, conditions.hours) = (game.unit, game.hours);
        Ok(Sim::new(conditions)?)
    }
}

fn method(source: &Source) -> Result<Method, InputError> {
    match source.word() {
        Some(name) => name.parse().map(Method::Named),
        None => Ok(Method::Chart {
            name: source.name("chart"),
            chart: source.read(Reading::new)?.chart,
        }),
    }
}

#[pyfunction]
pub fn blackjack_odds(
    py: Python,
    rules: &str,
    seen: &str,
    chart: Option<Source>,
    compare: bool,
    removal: bool,
) -> Answer {
    py.detach(|| {
        let (rules, seen) = (rules.parse()?, parse_cards(seen)?);
        let chart = chart.as_ref().map(method).transpose()?.map(|strategy| strategy.chart(rules));
        json(&Question { rules, seen, chart, compare, removal }.answer()?)
    })
}

#[pyfunction]
pub fn blackjack_hand(py: Python, rules: &str, cards: &str, up: &str, seen: &str) -> Answer {
    py.detach(|| {
        json(&HandOdds::new(
            rules.parse()?,
            &parse_cards(cards)?,
            up.parse()?,
            &parse_cards(seen)?,
        )?)
    })
}

#[pyfunction]
pub fn blackjack_chart(py: Python, table: TableArgs, at: Option<&str>) -> Answer {
    py.detach(|| {
        let (rules, plan) = table.plan()?;
        plan.check(rules)?;
        json(&StrategyCard::new(rules, &plan, at.map(parse_threshold).transpose()?))
    })
}

#[pyfunction]
pub fn blackjack_indices(py: Python, table: TableArgs) -> Answer {
    let (rules, plan) = table.plan()?;
    let derivation = Derivation::new(rules, table.penetration.parse()?, &plan)?;
    watched(py, |watch| json(&derivation.run(watch)?))
}

#[pyfunction]
pub fn blackjack_experiment(table: TableArgs, game: GameArgs) -> Answer {
    json(&table.sim(game)?)
}

#[pyfunction]
pub fn blackjack_ramp(
    py: Python,
    table: TableArgs,
    game: GameArgs,
    limits: (u32, f64, Option<u32>, Option<u32>),
    rounds: u64,
    seed: u64,
    threads: Option<NonZero<usize>>,
) -> Answer {
    let (min_bet, spread, max_bet, chip) = limits;
    let (sim, limits) = (table.sim(game)?, Limits::new(min_bet, spread, max_bet, chip)?);
    watched(py, |watch| {
        let result = Simulation::new(rounds, seed).threads(threads).run(&sim, watch)?;
        json(&result.map(|report| sim.best_ramp(&report, limits)))
    })
}

/// The chart of a Python function, as CSV.
#[pyfunction]
pub fn blackjack_tabulate(policy: &Bound<PyAny>) -> Answer {
    let ask = |cards: &[Value], upcard: Value, open: Plays| -> Answer<Play> {
        let points: Points = cards.iter().copied().collect();
        let legal: Vec<String> = open.iter().map(|play| play.to_string()).collect();
        let chosen = policy.call1((points.total(), upcard.pips(), points.is_soft(), &legal))?;
        let chosen = chosen.str()?.to_string();
        Ok(open.iter().find(|play| play.to_string() == chosen).ok_or_else(|| {
            InputError::new(format!("the policy chose {}", quote(&chosen)))
                .mend(format!("it must return one of {}", legal.join(", ")))
        })?)
    };
    // Tabulating cannot fail, so the first exception waits here until it is over.
    let raised = RefCell::new(None);
    let chart = Chart::from_fn(|cards, upcard, open| {
        let mut raised = raised.borrow_mut();
        let asked = raised.is_none().then(|| ask(cards, upcard, open));
        asked
            .and_then(|play| play.map_err(|error| *raised = Some(error)).ok())
            .unwrap_or(Play::Stand)
    });
    raised.into_inner().map_or_else(|| Ok(chart.to_csv()), Err)
}
