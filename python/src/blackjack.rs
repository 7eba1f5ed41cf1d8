//! Blackjack's odds and charts.

use std::cell::RefCell;

use oddsroom_blackjack::chart::Chart;
use oddsroom_blackjack::{Play, Plays, Points, TableOptions, Value};
use oddsroom_input::{InputError, quote};
use pyo3::prelude::*;

use crate::arguments::Keywords;
use crate::bridge::{Answer, json};

#[pyfunction]
pub fn blackjack_odds(py: Python, keywords: Keywords) -> Answer {
    py.detach(|| json(&keywords.options::<TableOptions>()?.game_odds()?))
}

#[pyfunction]
pub fn blackjack_hand(py: Python, keywords: Keywords) -> Answer {
    py.detach(|| json(&keywords.options::<TableOptions>()?.hand_odds()?))
}

#[pyfunction]
pub fn blackjack_chart(py: Python, keywords: Keywords) -> Answer {
    py.detach(|| json(&keywords.options::<TableOptions>()?.strategy_card()?))
}

#[pyfunction]
pub fn blackjack_side(py: Python, keywords: Keywords) -> Answer {
    py.detach(|| {
        let options: TableOptions = keywords.options()?;
        match options.side_odds()? {
            Some(odds) => json(&odds),
            None => json(&options.side_ranking()?),
        }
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
