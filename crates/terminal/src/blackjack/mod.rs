//! Blackjack's commands.

mod counting;
mod options;
mod seats;
mod settings;
mod table;

use clap::{Args, Subcommand};
use oddsroom_blackjack::sim::Sim;
use oddsroom_host::{Result, Shards};

use crate::context::Context;
use crate::play::{PlayFlags, play};
use crate::room::Room;
use crate::show::Output;
use options::TableArgs;
use seats::SeatArgs;
use table::TableScreen;

pub(crate) struct Blackjack;

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    seats: SeatArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    common: PlayFlags,
}

#[derive(Subcommand)]
pub(crate) enum Tool {
    Sim(counting::SimCommand),
    Ramp(counting::RampCommand),
}

impl Room for Blackjack {
    const TITLE: &'static str = "Blackjack";
    const ABOUT: &'static str = "play every hand right, then learn to count";
    const EXAMPLES: &'static [&'static str] = &[
        "oddsroom blackjack",
        "oddsroom blackjack --rules \"2D H17 LS\" --seats you,hi-lo --strategy hi-lo",
        "oddsroom blackjack --seats you --stage \"8 6 8 T\"",
    ];

    type Screen = TableScreen;
    type Settings = settings::Settings;
    type Play = Play;
    type Tool = Tool;

    fn play(flags: Play, context: &Context) -> Result<()> {
        play::<TableScreen>(flags.seats.setup(&flags.table, context)?, flags.common, context)
    }

    fn run(tool: Tool, context: &Context) -> Result<()> {
        match tool {
            Tool::Sim(command) => command.run(context),
            Tool::Ramp(command) => command.run(context),
        }
    }

    fn merge(shards: &Shards, output: Output) -> Result<()> {
        output.print(&shards.merge::<Sim>()?)
    }
}
