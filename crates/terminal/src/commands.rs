//! The top level of the command line.

use std::path::PathBuf;

use clap::{ArgMatches, Command, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use oddsroom_host::{Error, Result};

use crate::context::Context;
use crate::room::{Door, parsed};
use crate::show::{examples, print};
use crate::{ROOMS, menu, records, simulate, web};

/// Four classic games, with the exact odds behind every move
#[derive(Parser)]
#[command(name = "oddsroom", version, max_term_width = 100, after_help = examples(&[
    "oddsroom",
    "oddsroom web",
    "oddsroom blackjack --coach",
    "oddsroom slots odds",
]))]
struct Oddsroom {
    /// Read the settings from this file, not from oddsroom.toml in the config folder
    #[arg(long, global = true, value_name = "FILE", display_order = 900)]
    config: Option<PathBuf>,
}

/// The commands that belong to no one game.
#[derive(Subcommand)]
enum Common {
    Web(web::Web),
    Resume(records::Resume),
    Replay(records::Replay),
    Summary(records::Summarize),
    Merge(simulate::Merge),
    /// Print a script that completes oddsroom's commands in your shell
    #[command(after_help = examples(&["oddsroom completions bash"]))]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = examples(&["oddsroom man"]))]
    Man,
}

/// The whole command line: a command for each game, then the common ones.
pub fn command() -> Command {
    let top = Oddsroom::command().subcommands(ROOMS.iter().map(|door| (door.command)()));
    let about = top.get_about().cloned().unwrap_or_default();
    Common::augment_subcommands(top).about(about)
}

pub(crate) fn run(arguments: &ArgMatches) -> Result<()> {
    let context = &Context::load(parsed::<Oddsroom>(arguments)?.config.as_deref())?;
    match arguments.subcommand() {
        None => menu::offer(context),
        Some((name, _)) if Common::has_subcommand(name) => common(parsed(arguments)?, context),
        Some((name, arguments)) => (Door::named(name)?.enter)(arguments, context),
    }
}

/// Runs a command as if it had been typed with no flags.
pub(crate) fn run_plain(name: &str, context: &Context) -> Result<()> {
    let arguments = command().get_matches_from(["oddsroom", name]);
    match arguments.subcommand_matches(name).zip(Door::named(name).ok()) {
        Some((arguments, door)) => (door.enter)(arguments, context),
        None => common(parsed(&arguments)?, context),
    }
}

fn common(chosen: Common, context: &Context) -> Result<()> {
    match chosen {
        Common::Web(flags) => flags.run(context),
        Common::Resume(flags) => flags.run(context),
        Common::Replay(flags) => flags.run(),
        Common::Summary(flags) => flags.run(),
        Common::Merge(flags) => flags.run(context),
        Common::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command(), "oddsroom", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
        Common::Man => print(&crate::show::manual(command()).map_err(Error::system("render"))?),
    }
}
