//! The mind reader's commands.

mod people;
mod report;
mod score;
mod screen;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use oddsroom_host::Result;
use oddsroom_input::Spanned;
use oddsroom_mindreader::{Method, Model, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::bot::BotFlags;
use crate::context::Context;
use crate::entry::GameCommands;
use crate::play::{PlayFlags, play_with};
use crate::show::{Output, Present, Table, examples};
use people::ModelFlag;
use screen::DuelScreen;

pub(crate) struct Mind;

#[derive(Args)]
pub(crate) struct Play {
    /// The points that win [default: 25]
    #[arg(long, value_name = "N")]
    target: Option<u32>,
    /// How the computer guesses; `oddsroom mind predictors` lists the ways [default: crowd]
    #[arg(long, value_name = "NAME")]
    predictor: Option<String>,
    /// How many choices the context holds [default: 4]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[command(flatten)]
    model: ModelFlag,
    #[command(flatten)]
    bot: BotFlags,
    #[command(flatten)]
    common: PlayFlags,
}

/// The `[mind]` table of the settings file.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    target: Option<Spanned<u32>>,
    predictor: Option<Spanned<String>>,
    size: Option<Spanned<usize>>,
    model: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Tool {
    /// List the predictors, each with a line on how it works
    #[command(after_help = examples(&["oddsroom mind predictors"]))]
    Predictors(Output),
    /// Test how random some choices are, for one person or a whole class
    #[command(after_help = examples(&[
        "echo hthhtththhthtthhththth | oddsroom mind report -",
        "echo 1001101011 | oddsroom mind report - --json",
    ]))]
    Report(report::Flags),
    /// Replay recorded people to the predictors, and rank the predictors
    #[command(after_help = examples(&[
        "echo hthhtththhthtthhththth | oddsroom mind score -",
        "echo hhtthhtthhtt | oddsroom mind score - --predictor crowd --predictor shannon",
    ]))]
    Score(score::Score),
    /// Train a model for crowd on recorded people
    #[command(after_help = examples(&[
        "printf 'hthhththt\\nththhtth\\n' | oddsroom mind train - --out model.json",
    ]))]
    Train(score::Train),
}

impl GameCommands for Mind {
    const TITLE: &'static str = "Mind reader";
    const ABOUT: &'static str = "try to be random, and learn why you are not";
    const EXAMPLES: &'static [&'static str] =
        &["oddsroom mind", "oddsroom mind --target 10 --predictor more-recent"];

    type Screen = DuelScreen;
    type Settings = Settings;
    type Play = Play;
    type Tool = Tool;

    fn play(flags: Play, context: &Context) -> Result<()> {
        let Settings { target, predictor, size, .. } = context.settings::<Self>()?;
        let mut setup = Setup::default();
        setup = context.choose(setup, flags.target, target, Setup::with_target)?;
        setup = context.choose(setup, flags.size, size, Setup::with_size)?;
        setup = context
            .choose(setup, flags.predictor, predictor, |setup, name| setup.with_predictor(&name))?;
        if let Some(model) = flags.model.read(context)? {
            setup = setup.with_model(model);
        }
        let bot = flags.bot.start(&setup, Seat::Computer as usize)?;
        play_with::<DuelScreen>(setup, bot, flags.common, context)
    }

    fn run(tool: Tool, context: &Context) -> Result<()> {
        match tool {
            Tool::Predictors(output) => {
                output.print(&Predictors { predictors: Method::all() }, context)
            }
            Tool::Report(flags) => flags.run(context),
            Tool::Score(flags) => flags.run(context),
            Tool::Train(flags) => flags.run(context),
        }
    }
}

#[derive(Serialize)]
struct Predictors {
    predictors: &'static [Method],
}

impl Predictors {
    fn table(&self, header: [&str; 2]) -> Table {
        Table::new(header)
            .rows(self.predictors.iter().map(|method| [method.name(), method.about()]))
    }
}

impl Present for Predictors {
    fn text(&self) -> String {
        let table = self.table(["Predictor", "How it guesses"]).text();
        format!("{table}\n\n{}", report::wrapped(Model::shipped().credit()))
    }

    fn csv(&self) -> Table {
        self.table(["name", "about"])
    }
}
