//! Blackjack: the felt table, and the pages that price its rules and its counts.

mod cards;
mod chart;
mod rules;
mod table;

pub(crate) use table::TableScene;

use crate::scene::Tool;

const STYLE: &str =
    concat!(include_str!("cards.css"), include_str!("chart.css"), include_str!("table/table.css"),);

const TOOLS: &[Tool] = &[];
