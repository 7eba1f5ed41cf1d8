//! What the terminal needs to know of a game.

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches, Id, Subcommand};
use oddsroom_core::{Game, Watch};
use oddsroom_host::{Marked, Record, Result, Shards};
use oddsroom_input::{InputError, Options, quote};

use crate::context::Context;
use crate::output::Output;
use crate::play::{self, Screen, Viewing};
use crate::show::examples;

/// A game's commands.
pub(crate) trait GameCommands {
    /// The game's name in the menu.
    const TITLE: &'static str;
    /// What it teaches, in a line.
    const ABOUT: &'static str;
    /// Commands that play it, for the end of its help.
    const EXAMPLES: &'static [&'static str];

    /// The game in words, move by move.
    type Screen: Screen;
    /// What its table in the settings file is read as.
    type Options: Options;
    /// The flags of `play`.
    type Play: Args;
    /// Its other commands.
    type Tool: Subcommand;

    /// Makes a set-up of the flags and the settings, and hands it to [`play::play`].
    fn play(flags: Self::Play, context: &Context) -> Result<()>;

    /// Carries out one of its other commands.
    fn run(tool: Self::Tool, context: &Context) -> Result<()>;

    /// Prints what the shards of its simulation add up to.
    fn merge(shards: &Shards, _: Output, _: &Context) -> Result<()> {
        Err(InputError::new(format!("{} has no shards to merge", quote(shards.game()))).into())
    }
}

/// A [`GameCommands`] without its types, so that all the games fit in one list.
pub(crate) struct GameEntry {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub command: fn() -> Command,
    pub enter: fn(&ArgMatches, &Context) -> Result<()>,
    pub check_settings: fn(&Context) -> Result<()>,
    pub resume: fn(Record, Viewing, &Context) -> Result<()>,
    pub replay: fn(Record, Viewing) -> Result<()>,
    pub mark: fn(Record, Watch) -> Result<Marked>,
    pub merge: fn(&Shards, Output, &Context) -> Result<()>,
}

impl GameEntry {
    pub const fn of<R: GameCommands>() -> Self {
        Self {
            name: name::<R>(),
            title: R::TITLE,
            about: R::ABOUT,
            command: command::<R>,
            enter: enter::<R>,
            check_settings: |context| context.check_settings::<R::Options>(name::<R>()),
            resume: play::resume::<R::Screen>,
            replay: play::replay::<R::Screen>,
            mark: Marked::of::<<R::Screen as Screen>::Game>,
            merge: R::merge,
        }
    }
}

/// The game's name in commands, records and settings.
const fn name<R: GameCommands>() -> &'static str {
    <R::Screen as Screen>::Game::NAME
}

/// `oddsroom GAME` takes the flags of `oddsroom GAME play`, and means the same.
fn command<R: GameCommands>() -> Command {
    let playing = |name| R::Play::augment_args(Command::new(name)).long_about(None);
    let play = playing("play").about("Play (the default)").after_help(examples(R::EXAMPLES));
    R::Tool::augment_subcommands(playing(name::<R>()).subcommand(play))
        .override_usage(format!(
            "oddsroom {0} [OPTIONS]\n       oddsroom {0} <COMMAND>",
            name::<R>()
        ))
        .about(format!("{}: {}", R::TITLE, R::ABOUT))
        .long_about(None)
        .after_help(examples(R::EXAMPLES))
}

fn enter<R: GameCommands>(arguments: &ArgMatches, context: &Context) -> Result<()> {
    let is_typed = |id: &&Id| {
        *id != "config" && arguments.value_source(id.as_str()) == Some(ValueSource::CommandLine)
    };
    if let Some((command, _)) = arguments.subcommand().zip(arguments.ids().find(is_typed)) {
        let misplaced = InputError::new(format!("a flag stands before `{}`", command.0));
        return Err(misplaced.mend("put flags after the command").into());
    }
    match arguments.subcommand() {
        None => R::play(parsed(arguments)?, context),
        Some(("play", arguments)) => R::play(parsed(arguments)?, context),
        Some(_) => R::run(parsed(arguments)?, context),
    }
}

/// The arguments as the type that declared them.
pub(crate) fn parsed<T: FromArgMatches>(arguments: &ArgMatches) -> Result<T> {
    T::from_arg_matches(arguments).map_err(|error| InputError::new(error).into())
}
