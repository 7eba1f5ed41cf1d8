//! Blackjack's odds, charts and simulations.

use std::cell::RefCell;

use oddsroom_blackjack::chart::{Chart, Reading};
use oddsroom_blackjack::counting::{Indices, parse_threshold};
use oddsroom_blackjack::odds::{HandOdds, Question, StrategyCard, parse_cards};
use oddsroom_blackjack::strategy::{Method, Plan};
use oddsroom_blackjack::{Play, Plays, Points, Rules, Value};
use oddsroom_input::{InputError, quote};
use pyo3::prelude::*;

use crate::bridge::{Answer, json};
use crate::source::Source;

/// The flags that say which game is played and how.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct TableArgs {
    rules: String,
    strategy: Source,
    count: String,
    deck_estimate: String,
    indices: Option<Source>,
    ramp: Option<String>,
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
