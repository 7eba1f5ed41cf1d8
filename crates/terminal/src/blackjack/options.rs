//! The flags that say which game is played and how. The model's `TableOptions` reads them.

use std::path::PathBuf;

use clap::Args;
use oddsroom_blackjack::counting::{DeckEstimate, Ramp, System};
use oddsroom_blackjack::{Penetration, Rule, Rules};

use crate::output::TableFlags;

#[derive(Args)]
pub(super) struct RulesArgs {
    #[arg(long, value_name = "WORDS", help = rules_help())]
    rules: Option<Rules>,
}

#[derive(Args)]
pub(super) struct TableArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// The share of the shoe dealt before a shuffle, such as 234/312; 0 shuffles every round
    /// [default: 0.75]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    penetration: Option<Penetration>,
    /// The same, as the decks behind the cut card, such as 1.5
    #[arg(long, value_name = "DECKS", allow_negative_numbers = true)]
    cut_off: Option<String>,
    /// How you play: basic, hi-lo, dealer, never-bust, or a chart file [default: basic]
    #[arg(long, value_name = "NAME|FILE")]
    strategy: Option<PathBuf>,
    /// How you count: Hi-Lo, KO, Hi-Opt-I, Hi-Opt-II, Omega-II, Zen, Wong-Halves, Red-Seven, or
    /// ten tags for A, 2 to 9 and the tens [default: Hi-Lo]
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    count: Option<System>,
    /// How finely you judge the decks left: exact, half or whole [default: exact]
    #[arg(long, value_name = "STEP")]
    deck_estimate: Option<DeckEstimate>,
    /// Change plays with the count by this file, such as `indices --csv` writes
    #[arg(long, value_name = "FILE")]
    indices: Option<PathBuf>,
    /// The units bet at or above each count, such as "1:2 2:4 3:8 4:12"; one unit below
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    ramp: Option<Ramp>,
    #[command(flatten)]
    table: TableFlags,
}

#[derive(Args)]
pub(super) struct SeatArgs {
    /// One to seven seats in dealing order, each `you`, `bot`, a strategy or a chart file
    /// [default: you,basic,hi-lo]
    #[arg(long, value_name = "LIST")]
    seats: Option<String>,
    /// The credits that each seat starts with [default: 1000]
    #[arg(long, value_name = "CREDITS", value_parser = oddsroom_input::parse_count)]
    bank: Option<u64>,
    /// Each seat's base bet, which is one unit of a ramp [default: the lowest bet]
    #[arg(long, value_name = "CREDITS")]
    bet: Option<String>,
    /// The table's lowest bet [default: 5]
    #[arg(long, value_name = "CREDITS")]
    min_bet: Option<String>,
    /// The table's highest bet [default: 500]
    #[arg(long, value_name = "CREDITS")]
    max_bet: Option<String>,
    /// The side bets on the felt, such as perfect-pairs,21+3; `blackjack side` lists them
    #[arg(long, value_name = "LIST")]
    side_bets: Option<String>,
}

fn rules_help() -> String {
    let words = |rule: &Rule| rule.choices.iter().map(|it| it.word).collect::<Vec<_>>().join("|");
    let rules: Vec<_> = Rule::all().skip(1).map(words).collect();
    format!("Any of: 1D to 8D, {} [default: 6D and the first of each]", rules.join(", "))
}

/// The flags that name some rules, for a command that is suggested.
pub(super) fn rules_flag(rules: Rules) -> String {
    if rules == Rules::default() { String::new() } else { format!(" --rules \"{rules}\"") }
}
