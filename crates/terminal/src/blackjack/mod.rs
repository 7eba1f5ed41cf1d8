//! Blackjack's commands.

mod analysis;
mod chart;
mod coach;
mod counting;
mod drill;
mod options;
mod progress;
mod table;

use clap::{Args, Subcommand};
use oddsroom_blackjack::TableOptions;
use oddsroom_blackjack::coach::Standard;
use oddsroom_blackjack::sim::Sim;
use oddsroom_host::{Result, Shards};

use crate::bot::BotFlags;
use crate::context::Context;
use crate::entry::GameCommands;
use crate::output::Output;
use crate::play::{PlayFlags, play_with};
use options::{SeatArgs, TableArgs};
use table::TableScreen;

pub(crate) struct Blackjack;

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    table: TableArgs,
    /// Have the coach judge moves against your `strategy`, or the `exact` best for the unseen cards
    #[arg(long, value_name = "STANDARD", default_value_t)]
    judge: Standard,
    #[command(flatten)]
    bot: BotFlags,
    #[command(flatten)]
    common: PlayFlags,
}

#[derive(Subcommand)]
pub(crate) enum Tool {
    Odds(analysis::OddsCommand),
    Hand(analysis::HandCommand),
    Chart(analysis::ChartCommand),
    Side(analysis::SideCommand),
    Drill(drill::DrillCommand),
    Review(coach::ReviewCommand),
    Sim(counting::SimCommand),
    Ramp(counting::RampCommand),
    Indices(counting::IndicesCommand),
    Compare(counting::CompareCommand),
}

impl GameCommands for Blackjack {
    const TITLE: &'static str = "Blackjack";
    const ABOUT: &'static str = "play every hand right, then learn to count";
    const EXAMPLES: &'static [&'static str] = &[
        "oddsroom blackjack",
        "oddsroom blackjack --rules \"2D H17 LS\" --seats you,hi-lo --strategy hi-lo",
        "oddsroom blackjack --seats you --stage \"8 6 8 T\"",
        "oddsroom blackjack --min-bet 25 --max-bet 2000 --side-bets perfect-pairs,21+3",
    ];

    type Screen = TableScreen;
    type Options = TableOptions;
    type Play = Play;
    type Tool = Tool;

    fn play(mut flags: Play, context: &Context) -> Result<()> {
        flags.common.viewing.exact = flags.judge == Standard::Exact;
        let options: TableOptions = context.options()?;
        let (setup, seat) = options.setup_and_bot(flags.bot.is_given())?;
        let bot = flags.bot.start(&setup, seat)?;
        play_with::<TableScreen>(setup, bot, flags.common, context)
    }

    fn run(tool: Tool, context: &Context) -> Result<()> {
        match tool {
            Tool::Odds(command) => command.run(&context.options()?, context),
            Tool::Hand(command) => command.run(&context.options()?, context),
            Tool::Chart(command) => command.run(&context.options()?, context),
            Tool::Side(command) => command.run(&context.options()?, context),
            Tool::Drill(command) => command.run(&context.options()?, context),
            Tool::Review(command) => command.run(context),
            Tool::Sim(command) => command.run(context),
            Tool::Indices(command) => command.run(context),
            Tool::Ramp(command) => command.run(context),
            Tool::Compare(command) => command.run(context),
        }
    }

    fn merge(shards: &Shards, output: Output, context: &Context) -> Result<()> {
        output.print(&shards.merge::<Sim>()?, context)
    }
}
