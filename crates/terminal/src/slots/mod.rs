//! The slot machine's commands.

mod choice;
mod paytable;
mod reels;
mod ruin;
mod screen;
mod sheet;
mod sim;
mod tune;
mod workbook;

use clap::{Args, Subcommand};
use oddsroom_core::Credits;
use oddsroom_host::{Error, Result, Shards};
use oddsroom_input::{Spanned, parse_count};
use oddsroom_slots::{OddsError, Setup, Simulation};
use serde::Deserialize;

use crate::context::Context;
use crate::entry::GameCommands;
use crate::play::{PlayFlags, play};
use crate::show::{Output, examples};
use choice::{MachineFlag, Machines};
use screen::SlotScreen;

pub(crate) struct Slots;

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    machine: MachineFlag,
    #[command(flatten)]
    credits: CreditsFlag,
    #[command(flatten)]
    common: PlayFlags,
}

#[derive(Args)]
struct CreditsFlag {
    /// The credits to start with [default: 100]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    credits: Option<u64>,
}

/// The `[slots]` table of the settings file.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    machine: Option<Spanned<String>>,
    credits: Option<Spanned<u64>>,
}

#[derive(Subcommand)]
pub(crate) enum Tool {
    Odds(sheet::Odds),
    Ruin(ruin::RuinOdds),
    Sim(sim::Sim),
    Tune(tune::Tune),
    New(choice::New),
    /// List the machines that `--machine` takes by name
    #[command(after_help = examples(&["oddsroom slots machines"]))]
    Machines(Output),
}

impl GameCommands for Slots {
    const TITLE: &'static str = "Slot machine";
    const ABOUT: &'static str = "see why a good return can still leave you broke";
    const EXAMPLES: &'static [&'static str] = &[
        "oddsroom slots",
        "oddsroom slots --machine starlight --credits 2000",
        "oddsroom slots --stage \"1,1,1 3,5,7\"",
    ];

    type Screen = SlotScreen;
    type Settings = Settings;
    type Play = Play;
    type Tool = Tool;

    fn play(flags: Play, context: &Context) -> Result<()> {
        let setup = flags.machine.setup(context)?;
        play::<SlotScreen>(flags.credits.apply(setup, context)?, flags.common, context)
    }

    fn run(tool: Tool, context: &Context) -> Result<()> {
        match tool {
            Tool::Odds(odds) => odds.run(context),
            Tool::Ruin(ruin) => ruin.run(context),
            Tool::Sim(sim) => sim.run(context),
            Tool::Tune(tune) => tune.run(context),
            Tool::New(new) => new.run(context),
            Tool::Machines(output) => output.print(&Machines::shipped(), context),
        }
    }

    fn merge(shards: &Shards, output: Output, context: &Context) -> Result<()> {
        output.print(&shards.merge::<Simulation>()?, context)
    }
}

impl CreditsFlag {
    fn apply(self, setup: Setup, context: &Context) -> Result<Setup> {
        let setting = context.settings::<Slots>()?.credits;
        Ok(context
            .choose(setup, self.credits, setting, |setup, n| setup.with_credits(credits(n)))?)
    }
}

fn credits(count: u64) -> Credits {
    Credits::whole(count.try_into().unwrap_or(i64::MAX))
}

/// Long work that was refused or stopped, as the host tells of it.
fn failure(error: OddsError) -> Error {
    match error {
        OddsError::Input(error) => error.into(),
        OddsError::Stopped(stopped) => stopped.into(),
    }
}
