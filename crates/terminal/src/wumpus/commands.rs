use std::path::PathBuf;

use clap::builder::ArgPredicate;
use clap::{Args, Subcommand};
use oddsroom_core::Dice;
use oddsroom_host::{Result, Shards, fresh_seed};
use oddsroom_input::parse_count;
use oddsroom_wumpus::{CaveMap, HuntContest, HuntOptions, Simulation};

use super::screen::HuntScreen;
use crate::bot::ContestFlags;
use crate::context::Context;
use crate::entry::GameCommands;
use crate::output::{Output, TableFlags};
use crate::play::{PlayFlags, play};
use crate::show::{examples, note, print};
use crate::simulate::SimFlags;

pub(crate) struct Wumpus;

/// The flags that `play` and `sim` share.
#[derive(Args)]
struct HuntFlags {
    /// A cave file, or a built-in map: warren, dodecahedron, mobius, torus or beads
    /// [default: warren, or dodecahedron for Yob's rules]
    #[arg(long, value_name = "FILE")]
    caves: Option<PathBuf>,
    /// classic (grenades, up to three wumpi) or yob (the original, with arrows) [default: classic]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// Deal only games that can be won without a gamble at the start
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", hide_possible_values = true)]
    fair: Option<bool>,
    #[command(flatten)]
    table: TableFlags,
}

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    hunt: HuntFlags,
    /// Show the whole map, and judge each move as by someone who knows it
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", hide_possible_values = true)]
    open_map: Option<bool>,
    #[command(flatten)]
    common: PlayFlags,
}

#[derive(Subcommand)]
pub(crate) enum Tool {
    /// Play many games by a strategy, and report how they end
    #[command(after_help = examples(&[
        "oddsroom wumpus sim --strategy cautious --games 2000",
        "oddsroom wumpus sim --rules yob --caves torus --games 500 --json",
    ]))]
    Sim(Sim),
    /// Write a new cave file, in which every cave reaches every other
    #[command(after_help = examples(&["oddsroom wumpus generate --size 30 --seed 1"]))]
    Generate(Generate),
    /// Report a map's one-way tunnels, loops, unreachable caves and dead ends
    #[command(after_help = examples(&[
        "oddsroom wumpus check warren",
        "oddsroom wumpus check mobius --dot",
    ]))]
    Check(Check),
}

#[derive(Args)]
pub(crate) struct Sim {
    #[command(flatten)]
    hunt: HuntFlags,
    /// How to play: random, cautious, bayes or search [default: bayes]
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "10000", value_parser = parse_count)]
    #[arg(default_value_if("bot", ArgPredicate::IsPresent, "1000"))]
    games: u64,
    #[command(flatten)]
    flags: SimFlags,
    #[command(flatten)]
    contest: ContestFlags,
}

#[derive(Args)]
pub(crate) struct Generate {
    /// How many caves
    #[arg(long, value_name = "N", default_value = "20", value_parser = parse_count)]
    size: u64,
    /// Make the map repeatable [default: a fresh seed, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write to this file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Check {
    /// A cave file, or the name of a built-in map
    #[arg(value_name = "FILE")]
    caves: PathBuf,
    #[command(flatten)]
    table: TableFlags,
    /// Print the map for Graphviz instead
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    dot: bool,
    #[command(flatten)]
    output: Output,
}

impl GameCommands for Wumpus {
    const TITLE: &'static str = "Hunt the Wumpus";
    const ABOUT: &'static str = "reason from clues, and tell bad luck from bad play";
    const EXAMPLES: &'static [&'static str] = &[
        "oddsroom wumpus --coach",
        "oddsroom wumpus --rules yob --fair",
        "oddsroom wumpus --caves torus --stage \"wumpus=4,12 pit=9 bats=2\"",
    ];

    type Screen = HuntScreen;
    type Options = HuntOptions;
    type Play = Play;
    type Tool = Tool;

    fn play(flags: Play, context: &Context) -> Result<()> {
        play::<HuntScreen>(context.options::<HuntOptions>()?.setup()?, flags.common, context)
    }

    fn run(tool: Tool, context: &Context) -> Result<()> {
        match tool {
            Tool::Sim(sim) => sim.run(context),
            Tool::Generate(generate) => generate.run(context),
            Tool::Check(check) => check.run(context),
        }
    }

    fn merge(shards: &Shards, output: Output, context: &Context) -> Result<()> {
        output.print(&shards.merge::<Simulation>()?, context)
    }
}

impl Sim {
    fn run(self, context: &Context) -> Result<()> {
        let options: HuntOptions = context.options()?;
        if self.contest.has_bot() {
            return self.contest.run(
                HuntContest::new(options.setup()?),
                self.games,
                self.flags,
                context,
            );
        }
        self.flags.simulate(&options.simulation()?, self.games, context)
    }
}

impl Generate {
    fn run(self, context: &Context) -> Result<()> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let size = self.size.try_into().unwrap_or(usize::MAX);
        let file = CaveMap::generate(size, &mut Dice::new(seed))?.to_string();
        note(format!("Seed {seed}."));
        self.out.map_or_else(|| print(&file), |path| context.write(&path, &file))
    }
}

impl Check {
    fn run(self, context: &Context) -> Result<()> {
        let maze = context.options::<HuntOptions>()?.map()?;
        if self.dot { print(&maze.to_dot()) } else { self.output.print(&maze.check(), context) }
    }
}
