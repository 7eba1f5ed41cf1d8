//! The card counter's commands: `sim`, `ramp` and `indices`.

mod indices;
mod reports;

use std::path::Path;

use clap::Args;
use clap::builder::ArgPredicate;
use oddsroom_blackjack::TableContest;
use oddsroom_blackjack::counting::parse_threshold;
use oddsroom_blackjack::sim::{Conditions, Funds, Limits, Sim};
use oddsroom_host::Result;
use oddsroom_input::{parse_count, parse_share};
use oddsroom_pages::reports as pages;

pub(super) use indices::IndicesCommand;

use super::Blackjack;
use super::options::{Input, TableArgs};
use super::seats::Seating;
use crate::bot::ContestFlags;
use crate::context::Context;
use crate::show::{Output, examples};
use crate::simulate::{RunFlags, SimFlags};

/// The flags that `sim` and `ramp` share.
#[derive(Args)]
struct GameArgs {
    #[command(flatten)]
    table: TableArgs,
    /// How many seats play your way, or a list such as basic,you,basic; `you`, or else the
    /// first, is measured [default: 1]
    #[arg(long, value_name = "N|LIST")]
    seats: Option<String>,
    /// Watch without betting below this count
    #[arg(long, value_name = "COUNT", value_parser = parse_threshold, allow_negative_numbers = true)]
    sit_out_below: Option<i32>,
    /// How many rounds to deal, such as 1e9 or 50M
    #[arg(long, value_name = "N", value_parser = parse_count, default_value = "100M")]
    rounds: u64,
    /// The pace of the game
    #[arg(long, value_name = "N", default_value_t = 100.0)]
    rounds_per_hour: f64,
    /// Give the risk of ruin of this bankroll, in credits
    #[arg(long, value_name = "CREDITS", value_parser = parse_credits)]
    bankroll: Option<f64>,
    /// Give the bankroll that has this risk of ruin, such as 5%
    #[arg(long, value_name = "CHANCE", value_parser = parse_share, conflicts_with = "bankroll")]
    risk: Option<f64>,
    /// The length of a trip, whose risk is given beside that for life
    #[arg(long, value_name = "N", default_value_t = 100.0)]
    hours: f64,
}

impl GameArgs {
    fn conditions(&self, context: &Context) -> Result<Conditions> {
        let settings = context.settings::<Blackjack>()?;
        let seating = Seating { table: &self.table, settings: &settings, context };
        let seats = seating.listed(self.seats.as_deref().unwrap_or("you"), Path::to_owned)?;
        let measured = seats.iter().position(|seat| !seat.computer).unwrap_or(0);
        let mut plans: Vec<_> = seats.into_iter().map(|seat| seat.plan).collect();

        let mut conditions = Conditions::default();
        conditions.rules = self.table.rules(&settings);
        conditions.penetration = self.table.penetration(&settings);
        conditions.after = plans.split_off(measured + 1);
        conditions.plan = plans.remove(measured);
        conditions.before = plans;
        conditions.sit_out_below = self.sit_out_below;
        conditions.rounds_per_hour = self.rounds_per_hour;
        conditions.funds = self.bankroll.map(Funds::Bankroll).or(self.risk.map(Funds::Risk));
        conditions.hours = self.hours;
        Ok(conditions)
    }
}

fn parse_credits(text: &str) -> Input<f64> {
    text.trim().parse().or_else(|_| parse_count(text).map(|credits| credits as f64))
}

/// Simulate a strategy, a count and a ramp: the win, SCORE and edge at each count
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack sim --rules \"6D H17 DAS\" --rounds 10M",
    "oddsroom blackjack sim --strategy hi-lo --ramp \"1:2 2:4 3:8 4:12\" --rounds 10M --bankroll 10000 --unit 10",
]))]
#[command(mut_arg("html", |html| html.conflicts_with_all(["shard", "bot"])))]
#[command(mut_arg("rounds", |rounds| rounds.default_value_if("bot", ArgPredicate::IsPresent, "10000")))]
#[command(mut_arg("sit_out_below", |count| count.conflicts_with("bot")))]
pub(crate) struct SimCommand {
    #[command(flatten)]
    game: GameArgs,
    /// The credits in one unit
    #[arg(long, value_name = "CREDITS", value_parser = parse_credits, default_value_t = 1.0)]
    unit: f64,
    #[command(flatten)]
    flags: SimFlags,
    #[command(flatten)]
    contest: ContestFlags,
}

impl SimCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut conditions = self.game.conditions(context)?;
        if self.contest.has_bot() {
            return self.contest.run(
                TableContest::new(&conditions)?,
                self.game.rounds,
                self.flags,
                context,
            );
        }
        conditions.unit = self.unit;
        let whole = self.flags.simulate(&Sim::new(conditions)?, self.game.rounds, context)?;
        whole.map_or(Ok(()), |result| {
            self.flags.output.write_page(context, || pages::blackjack_sim_page(&result)).map(drop)
        })
    }
}

/// Find the best bet for each count, with its win, SCORE and risk of ruin
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack ramp --bankroll 10000 --spread 12 --min-bet 10 --chip 5 --rounds 10M",
    "oddsroom blackjack ramp --rules \"2D H17\" --strategy hi-lo --spread 8 --risk 5% --rounds 10M",
]))]
pub(crate) struct RampCommand {
    /// The lowest bet
    #[arg(long, value_name = "CREDITS", default_value_t = 10)]
    min_bet: u32,
    /// How many times the lowest bet the highest may be
    #[arg(long, value_name = "N", default_value_t = 12.0)]
    spread: f64,
    /// The highest bet, if that is less than the spread allows
    #[arg(long, value_name = "CREDITS")]
    max_bet: Option<u32>,
    /// Bets are whole chips of this size [default: 5, or 1 if the lowest bet needs it]
    #[arg(long, value_name = "CREDITS")]
    chip: Option<u32>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    output: Output,
}

impl RampCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let limits = Limits::new(self.min_bet, self.spread, self.max_bet, self.chip)?;
        let sim = Sim::new(self.game.conditions(context)?)?;
        let result = self.run.run(&sim, self.game.rounds)?;
        let result = result.map(|report| sim.best_ramp(&report, limits));
        self.output.print(&result, context)?;
        self.output.write_page(context, || pages::blackjack_ramp_page(&result)).map(drop)
    }
}
