use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use oddsroom_blackjack::sim::SimOptions;
use oddsroom_core::Stopped;
use oddsroom_host::{Error, Result, Simulation, fresh_seed};

use super::flags::{BetArgs, PlayArgs};
use crate::context::Context;
use crate::output::{Output, TableFlags};
use crate::show::{examples, watched};
use crate::simulate::{RunFlags, timed};

/// Rank games and counts by SCORE, each with its own indices and best ramp
///
/// It deals until the order is settled and each SCORE is known to 0.3, or the time is spent.
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack compare --count Hi-Lo --count Zen --seconds 5",
    "oddsroom blackjack compare --rules \"2D H17\" --penetration 0.5 --penetration 0.7 --spread 8 --rounds 10M",
]))]
pub(crate) struct CompareCommand {
    /// A table with a row for each game: its rules, and any of a name, decks, penetration or
    /// cut-off, count, and lowest and highest bet
    #[arg(value_name = "FILE")]
    games: Option<PathBuf>,
    /// A game's rules, such as "6D H17 LS"; repeat it for each
    #[arg(long, value_name = "WORDS")]
    rules: Vec<String>,
    /// A share of the shoe that is dealt; repeat it for each [default: 0.75]
    #[arg(long, value_name = "SHARE")]
    penetration: Vec<String>,
    /// The same as the decks behind the cut card; repeat it for each
    #[arg(long, value_name = "DECKS")]
    cut_off: Vec<String>,
    /// A counting system, by its name or its ten tags; repeat it for each [default: Hi-Lo]
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    count: Vec<String>,
    /// How finely you judge the decks left: exact, half or whole [default: exact]
    #[arg(long, value_name = "STEP")]
    deck_estimate: Option<String>,
    /// How many indices each is given [default: 18]
    #[arg(long, value_name = "N")]
    top: Option<String>,
    /// Stop dealing after so long [default: 50]
    #[arg(long, value_name = "N")]
    seconds: Option<String>,
    /// Stop after about so many rounds of each, which a seed can repeat on any machine
    #[arg(long, value_name = "N")]
    rounds: Option<String>,
    #[command(flatten)]
    bets: BetArgs,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    output: Output,
}

impl CompareCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let (options, start) = (context.options::<SimOptions>()?, Instant::now());
        let (comparison, budget) = (options.comparison()?, options.budget()?);
        let RunFlags { seed, threads } = self.run;
        let ranking = timed(|| {
            let contenders = watched(|watch| comparison.prepare::<Error>(watch))?;
            watched(|watch| {
                let in_time = |_| {
                    let spent = start.elapsed().div_duration_f64(budget);
                    if spent < 1.0 { watch(spent) } else { Err(Stopped) }
                };
                contenders.rank(
                    seed.unwrap_or_else(fresh_seed),
                    &in_time,
                    |shoes, trials, seed, watch| {
                        let dealt =
                            Simulation::new(trials, seed).threads(threads).run(shoes, watch);
                        dealt.map(|dealt| (dealt.report, dealt.partial))
                    },
                )
            })
        })?;
        self.output.print(&ranking, context)
    }
}
