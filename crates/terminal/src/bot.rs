//! What `--bot` means in every game: its flags, and how the bot's result is printed.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use oddsroom_core::{Contest, Game};
use oddsroom_host::{Bot, Challenge, Result, fresh_seed};
use oddsroom_input::InputError;

use crate::context::Context;
use crate::show::watched;
use crate::simulate::{SimFlags, timed};

/// The flags that name an outside bot.
#[derive(Args, Clone)]
pub(crate) struct BotFlags {
    /// Let this program play, such as "python3 my_bot.py"; docs/strategies.md tells how
    #[arg(long, value_name = "COMMAND", display_order = 700)]
    pub bot: Option<String>,
    /// How long the bot may take over a move
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds)]
    #[arg(requires = "bot", display_order = 701)]
    bot_timeout: Duration,
}

impl BotFlags {
    /// Starts the bot, if one was named.
    pub fn start<G: Game>(&self, setup: &G::Setup, seat: usize) -> Result<Option<Bot<G>>> {
        self.bot
            .as_ref()
            .map(|command| Bot::start(command, self.bot_timeout, setup, seat))
            .transpose()
    }
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, InputError> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| InputError::new("this is no time").mend("give seconds, such as 30 or 0.5"))
}

/// The flags that put a bot in a `sim`, beside [`SimFlags`].
#[derive(Args)]
#[command(mut_arg("bot", |bot| bot.conflicts_with("shard")))]
pub(crate) struct ContestFlags {
    #[command(flatten)]
    bot: BotFlags,
    /// Keep ten of the bot's lost games in this folder, for `oddsroom replay`
    #[arg(long, value_name = "DIR", requires = "bot", display_order = 702)]
    record_losses: Option<PathBuf>,
}

impl ContestFlags {
    pub fn has_bot(&self) -> bool {
        self.bot.bot.is_some()
    }

    /// Plays the bot and the built-in strategies, and prints how they stand.
    pub fn run(
        self,
        contest: impl Contest,
        trials: u64,
        flags: SimFlags,
        context: &Context,
    ) -> Result<()> {
        let Some(mut bot) = self.bot.start(contest.setup(), contest.seat())? else { return Ok(()) };
        let challenge = Challenge::new(trials, flags.run.seed.unwrap_or_else(fresh_seed));
        let challenge = challenge.keeping_losses(self.record_losses);
        let standings = timed(|| watched(|watch| challenge.bot(contest, &mut bot, watch)))?;
        flags.output.print(&standings, context)
    }
}

#[allow(dead_code)]
pub(crate) trait Judged: Contest {
    const HEADING: &'static str;

    fn notes_text(notes: &Self::Notes) -> String;
}
