//! The slot machine's commands.

mod flags;
mod reels;
mod screen;
mod tools;
mod workbook;

use clap::Args;
use oddsroom_host::{Result, Shards};
use oddsroom_slots::{Simulation, SlotOptions};

use crate::context::Context;
use crate::entry::GameCommands;
use crate::output::Output;
use crate::play::{PlayFlags, play};
use flags::{CreditsFlag, MachineFlag};
use screen::SlotScreen;
use tools::Tool;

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

impl GameCommands for Slots {
    const TITLE: &'static str = "Slot machine";
    const ABOUT: &'static str = "see why a good return can still leave you broke";
    const EXAMPLES: &'static [&'static str] = &[
        "oddsroom slots",
        "oddsroom slots --machine starlight --credits 2000",
        "oddsroom slots --stage \"1,1,1 3,5,7\"",
    ];

    type Screen = SlotScreen;
    type Options = SlotOptions;
    type Play = Play;
    type Tool = Tool;

    fn play(flags: Play, context: &Context) -> Result<()> {
        play::<SlotScreen>(context.options::<SlotOptions>()?.setup()?, flags.common, context)
    }

    fn run(tool: Tool, context: &Context) -> Result<()> {
        tool.run(context)
    }

    fn merge(shards: &Shards, output: Output, context: &Context) -> Result<()> {
        output.print(&shards.merge::<Simulation>()?, context)
    }
}
