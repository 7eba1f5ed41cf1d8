//! The analyzer's commands: `odds`, `hand` and `chart`.

mod chart;
mod game;
mod hand;

use std::path::Path;

use clap::Args;
use oddsroom_blackjack::counting::parse_threshold;
use oddsroom_blackjack::odds::{HandOdds, Question, StrategyCard, parse_cards};
use oddsroom_blackjack::{Rules, Value};
use oddsroom_host::Result;
use oddsroom_pages::reports::{blackjack_chart_page, blackjack_hand_page, blackjack_odds_page};

pub(super) use chart::draw_chart;
pub(super) use hand::play_values;

use super::Blackjack;
use super::options::{RULES_HELP, TableArgs, method};
use crate::context::Context;
use crate::show::{Output, examples};

/// The flags that `odds` and `hand` share.
#[derive(Args)]
struct ShoeArgs {
    #[arg(long, value_name = "WORDS", help = RULES_HELP)]
    rules: Option<Rules>,
    /// Take these cards out of the shoe first, such as "5 5 K"
    #[arg(long, value_name = "CARDS")]
    seen: Vec<String>,
}

impl ShoeArgs {
    fn resolve(&self, context: &Context) -> Result<(Rules, Vec<Value>)> {
        let rules = self.rules.or(context.settings::<Blackjack>()?.rules).unwrap_or_default();
        Ok((rules, parse_cards(&self.seen.join(" "))?))
    }
}

/// Give the exact house edge for any rules, any shoe or your own chart
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack odds --rules \"6D H17 DAS LS\" --compare",
    "oddsroom blackjack odds --rules 1D --seen \"5 5 K\" --removal",
    "oddsroom blackjack odds --chart never-bust",
]))]
pub(crate) struct OddsCommand {
    #[command(flatten)]
    shoe: ShoeArgs,
    /// Price the chart in this file, or a built-in strategy's, and list its wrong cells
    #[arg(long, value_name = "FILE", alias = "strategy")]
    chart: Option<String>,
    /// Show what changing each rule would be worth
    #[arg(long)]
    compare: bool,
    /// Show the effect of removing each card
    #[arg(long)]
    removal: bool,
    #[command(flatten)]
    output: Output,
}

impl OddsCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { compare, removal, .. } = self;
        let (rules, seen) = self.shoe.resolve(context)?;
        let strategy =
            self.chart.map(|name| method(&name, Path::new(&name), context)).transpose()?;
        let chart = strategy.map(|strategy| strategy.chart(rules));
        let odds = Question { rules, seen, chart, compare, removal }.answer()?;
        self.output.write_page(context, || blackjack_odds_page(&odds))?;
        self.output.print(&odds, context)
    }
}

/// Give the exact value of each play for one hand, and the dealer's chances
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack hand \"T 6\" --up T",
    "oddsroom blackjack hand \"8 8\" --up A --rules \"2D H17 LS\" --seen \"5 5 K\"",
]))]
pub(crate) struct HandCommand {
    /// Your cards, such as "T 6" or A7
    #[arg(value_name = "CARDS", required = true)]
    cards: Vec<String>,
    /// The dealer's upcard
    #[arg(long, value_name = "CARD")]
    up: Value,
    #[command(flatten)]
    shoe: ShoeArgs,
    #[command(flatten)]
    output: Output,
}

impl HandCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let (rules, seen) = self.shoe.resolve(context)?;
        let odds = HandOdds::new(rules, &parse_cards(&self.cards.join(" "))?, self.up, &seen)?;
        self.output.write_page(context, || blackjack_hand_page(&odds))?;
        self.output.print(&odds, context)
    }
}

/// Compute and draw the best chart by totals, or another strategy's chart
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack chart --rules \"2D H17 NDAS\"",
    "oddsroom blackjack chart --strategy hi-lo --at 3",
    "oddsroom blackjack chart --csv",
    "oddsroom blackjack chart --html card.html",
]))]
pub(crate) struct ChartCommand {
    #[command(flatten)]
    table: TableArgs,
    /// Draw the chart as the indices leave it at this count
    #[arg(long, value_name = "COUNT", value_parser = parse_threshold, allow_negative_numbers = true)]
    at: Option<i32>,
    #[command(flatten)]
    output: Output,
}

impl ChartCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let chosen = self.table.resolve(context)?;
        let card = StrategyCard::new(chosen.rules, &chosen.plan, self.at);
        self.output.write_page(context, || blackjack_chart_page(&card))?;
        self.output.print(&card, context)
    }
}

/// The rules, and how many cards are gone.
fn conditions(rules: Rules, seen: &[Value]) -> String {
    match seen.len() {
        0 => rules.to_string(),
        1..=12 => format!("{rules}, without {}", spaced(seen)),
        many => format!("{rules}, without {many} cards"),
    }
}

fn spaced(cards: &[Value]) -> String {
    cards.iter().map(Value::to_string).collect::<Vec<_>>().join(" ")
}
