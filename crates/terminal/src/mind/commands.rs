use clap::{Args, Subcommand};
use oddsroom_host::Result;
use oddsroom_mindreader::{MethodList, MindOptions, RandomnessReport, Seat};

use super::flags::{DuelFlags, FileFlags, ModelFlag};
use super::score;
use super::screen::DuelScreen;
use crate::bot::BotFlags;
use crate::context::Context;
use crate::entry::GameCommands;
use crate::output::Output;
use crate::play::{PlayFlags, play_with};
use crate::show::{examples, watched};

pub(crate) struct Mind;

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    duel: DuelFlags,
    #[command(flatten)]
    bot: BotFlags,
    #[command(flatten)]
    common: PlayFlags,
}

#[derive(Args)]
pub(crate) struct Report {
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    model: ModelFlag,
    #[command(flatten)]
    output: Output,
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
        "printf 'h,t\\nh,h\\nt,h\\n' | oddsroom mind report - --people columns",
    ]))]
    Report(Report),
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
    type Options = MindOptions;
    type Play = Play;
    type Tool = Tool;

    fn play(flags: Play, context: &Context) -> Result<()> {
        let setup = context.options::<MindOptions>()?.setup()?;
        let bot = flags.bot.start(&setup, Seat::Computer as usize)?;
        play_with::<DuelScreen>(setup, bot, flags.common, context)
    }

    fn run(tool: Tool, context: &Context) -> Result<()> {
        let options: MindOptions = context.options()?;
        match tool {
            Tool::Predictors(output) => output.print(&MethodList::default(), context),
            Tool::Report(Report { output, .. }) => {
                let (people, model) = (options.people()?, options.model()?);
                output
                    .print(&watched(|watch| RandomnessReport::of(&people, &model, watch))?, context)
            }
            Tool::Score(flags) => flags.run(&options, context),
            Tool::Train(flags) => flags.run(&options, context),
        }
    }
}
