//! The analyzer's commands: `odds`, `hand`, `chart` and `side`.

use std::path::PathBuf;

use clap::Args;
use oddsroom_blackjack::counting::parse_threshold;
use oddsroom_blackjack::side::SideBet;
use oddsroom_blackjack::{TableOptions, Value};
use oddsroom_host::Result;
use oddsroom_pages::blackjack_chart_page;

use super::chart::draw_chart;
use super::options::{RulesArgs, TableArgs};
use crate::context::Context;
use crate::output::{Output, TableFlags};
use crate::show::{ACCENT, examples, paint, print, text, width};

/// The flags that `odds` and `hand` share.
#[derive(Args)]
struct ShoeArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// Take these cards out of the shoe first, such as "5 5 K"
    #[arg(long, value_name = "CARDS")]
    seen: Vec<String>,
}

/// Give the exact house edge for any rules, any shoe or your own chart
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack odds --rules \"6D H17 DAS LS\" --compare",
    "oddsroom blackjack odds --rules 1D --seen \"5 5 K\" --removal",
    "oddsroom blackjack odds --chart never-bust",
    "oddsroom blackjack odds --rules \"2D D10 SP2\" --outcomes",
]))]
pub(crate) struct OddsCommand {
    #[command(flatten)]
    shoe: ShoeArgs,
    /// Price the chart in this file, or a built-in strategy's, and list its wrong cells
    #[arg(long, value_name = "FILE", alias = "strategy")]
    chart: Option<PathBuf>,
    /// Show what changing each rule would be worth
    #[arg(long)]
    compare: bool,
    /// Show the effect of removing each card
    #[arg(long)]
    removal: bool,
    /// Show the chance of each net result of a round, and its variance
    #[arg(long)]
    outcomes: bool,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    output: Output,
}

impl OddsCommand {
    pub fn run(self, options: &TableOptions, context: &Context) -> Result<()> {
        self.output.print(&options.game_odds()?, context)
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
    pub fn run(self, options: &TableOptions, context: &Context) -> Result<()> {
        self.output.print(&options.hand_odds()?, context)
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
    pub fn run(self, options: &TableOptions, context: &Context) -> Result<()> {
        let card = options.strategy_card()?;
        let output = self.output.write_page(context, || blackjack_chart_page(&card))?;
        if output.json || output.csv {
            return output.print(&card, context);
        }
        let (title, beside) = (paint(ACCENT, card.title()), text(&card.beside_chart(), width()));
        print(&format!("{title}\n{}\n{beside}\n", draw_chart(&card.chart, None)))
    }
}

/// Give the exact house edge of a side bet, or rank them all
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack side",
    "oddsroom blackjack side perfect-pairs --rules 8D --pays \"perfect=25 coloured=12 mixed=6\"",
    "oddsroom blackjack side lucky-ladies --seen \"Qh Qh 5c\" --removal",
]))]
pub(crate) struct SideCommand {
    #[arg(value_name = "BET", help = bets_help())]
    side_bet: Option<SideBet>,
    #[command(flatten)]
    rules: RulesArgs,
    /// What each event pays to one, such as "perfect=25 mixed=6"; any other loses
    /// [default: a common table]
    #[arg(long, value_name = "PAYS")]
    pays: Vec<String>,
    /// Take these cards out of the shoe first, with their suits, such as "Qh Qh 5c"
    #[arg(long, value_name = "CARDS")]
    seen: Vec<String>,
    /// Show the effect of removing each card, which tells whether the bet can be counted
    #[arg(long)]
    removal: bool,
    #[command(flatten)]
    output: Output,
}

fn bets_help() -> String {
    let names: Vec<_> = SideBet::all().map(SideBet::name).collect();
    format!("One of {} [default: rank them all]", names.join(", "))
}

impl SideCommand {
    pub fn run(self, options: &TableOptions, context: &Context) -> Result<()> {
        match options.side_odds()? {
            Some(odds) => self.output.print(&odds, context),
            None => self.output.print(&options.side_ranking()?, context),
        }
    }
}
