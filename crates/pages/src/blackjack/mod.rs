//! Blackjack: the felt table, and the pages that price its rules and its counts.

mod cards;
mod chart;
mod counting;
mod drill;
mod odds;
mod rules;
mod table;

pub use counting::{blackjack_ramp_page, blackjack_sim_page};
pub use odds::{blackjack_chart_page, blackjack_hand_page, blackjack_odds_page};
pub(crate) use table::TableScene;

use crate::scene::Tool;

const STYLE: &str = concat!(
    include_str!("cards.css"),
    include_str!("chart.css"),
    include_str!("counting/counting.css"),
    include_str!("drill/drill.css"),
    include_str!("odds/odds.css"),
    include_str!("table/table.css"),
);

const TOOLS: &[Tool] =
    &[odds::ODDS, odds::OWN_CHART, counting::COUNTING, counting::COMPARE, drill::DRILLS];
