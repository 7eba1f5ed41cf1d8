use clap::Args;
use clap::builder::ArgPredicate;
use oddsroom_blackjack::TableContest;
use oddsroom_blackjack::sim::SimOptions;
use oddsroom_host::Result;

use super::flags::{PlayArgs, RiskArgs};
use crate::blackjack::options::TableArgs;
use crate::bot::ContestFlags;
use crate::context::Context;
use crate::show::examples;
use crate::simulate::SimFlags;

/// A bot makes its own bets, so it cannot be told when to make none.
const NOT_FOR_BOTS: [&str; 5] =
    ["sit_out_below", "sit_in_at", "stand_up_below", "leave_at", "ace_side_count"];

/// Simulate a strategy, a count and a ramp: the win, SCORE and edge at each count
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack sim --rules \"6D H17 DAS\" --rounds 10M",
    "oddsroom blackjack sim --strategy hi-lo --ramp \"1:2 2:4 3:8 4:12\" --rounds 10M --bankroll 10000 --unit 10",
    "oddsroom blackjack sim --strategy hi-lo --ramp \"1:2 2:2x3\" --seats basic,basic,you --sit-in-at 2 --rounds 2M",
]))]
#[command(mut_arg("bot", |bot| bot.conflicts_with_all(NOT_FOR_BOTS)))]
#[command(mut_arg("rounds", |rounds| rounds.default_value_if("bot", ArgPredicate::IsPresent, "10000")))]
pub(crate) struct SimCommand {
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    risk: RiskArgs,
    /// The credits in one unit [default: 1]
    #[arg(long, value_name = "CREDITS")]
    unit: Option<String>,
    #[command(flatten)]
    flags: SimFlags,
    #[command(flatten)]
    contest: ContestFlags,
}

impl SimCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let options: SimOptions = context.options()?;
        let (sim, rounds) = (options.sim()?, options.rounds());
        if self.contest.has_bot() {
            return self.contest.run(
                TableContest::new(sim.conditions())?,
                rounds,
                self.flags,
                context,
            );
        }
        self.flags.simulate(&sim, rounds, context)
    }
}
