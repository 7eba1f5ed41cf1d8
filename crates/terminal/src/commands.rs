//! The top level of the command line.

use std::path::PathBuf;

use clap::{ArgMatches, Command, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use oddsroom_host::{Error, Result};

use crate::context::Context;
use crate::entry::parsed;
use crate::games::{self, GAMES};
use crate::show::{examples, print};
use crate::{lesson, menu, merge, records, summary, web};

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
    Summary(summary::Summarize),
    Merge(merge::Merge),
    Lesson(lesson::WriteLesson),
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
    let top = Oddsroom::command().subcommands(GAMES.iter().map(|entry| (entry.command)()));
    let about = top.get_about().cloned().unwrap_or_default();
    Common::augment_subcommands(top).about(about)
}

pub(crate) fn run(arguments: &ArgMatches) -> Result<()> {
    let config = parsed::<Oddsroom>(arguments)?.config;
    let names: Vec<_> = GAMES.iter().map(|game| game.name).collect();
    let context = Context::load(config.as_deref(), &names)?;
    GAMES.iter().try_for_each(|game| (game.check_settings)(&context))?;
    match arguments.subcommand() {
        Some(_) => dispatch(arguments, context),
        None => menu::offer(&context)?.map_or(Ok(()), |chosen| {
            dispatch(&command().get_matches_from(["oddsroom", chosen]), context)
        }),
    }
}

fn dispatch(arguments: &ArgMatches, context: Context) -> Result<()> {
    match arguments.subcommand().filter(|(name, _)| !Common::has_subcommand(name)) {
        None => common(parsed(arguments)?, &context),
        Some((name, arguments)) => {
            let game = games::named(name)?;
            let context = context.in_game(game.name, arguments)?;
            (game.enter)(arguments, &context)?;
            context.arguments().warn_of_idle_selection();
            Ok(())
        }
    }
}

fn common(chosen: Common, context: &Context) -> Result<()> {
    match chosen {
        Common::Web(flags) => flags.run(context),
        Common::Resume(flags) => flags.run(context),
        Common::Replay(flags) => flags.run(),
        Common::Summary(flags) => flags.run(context),
        Common::Merge(flags) => flags.run(context),
        Common::Lesson(flags) => flags.run(),
        Common::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command(), "oddsroom", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
        Common::Man => print(&crate::show::manual(command()).map_err(Error::system("render"))?),
    }
}
