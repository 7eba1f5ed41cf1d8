//! What `--bot` means in every game: its flags, and how the bot's result is printed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use oddsroom_core::{Contest, Game};
use oddsroom_host::{Bot, Challenge, Result, files_in, fresh_seed};
use oddsroom_input::InputError;

use crate::context::Context;
use crate::show::{shell_word, watched};
use crate::simulate::{SimFlags, timed};

/// The flags that name an outside bot.
#[derive(Args, Clone)]
pub(crate) struct BotFlags {
    /// Let this program play, such as "python3 my_bot.py"; docs/strategies.md tells how. To rank
    /// several, repeat it or name a folder of programs
    #[arg(long, value_name = "COMMAND", display_order = 700)]
    bot: Vec<String>,
    /// How long the bot may take over a move
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds)]
    #[arg(requires = "bot", display_order = 701)]
    bot_timeout: Duration,
}

/// A program's ending, and what runs it.
const RUNNERS: [(&str, &str); 5] = [
    ("py", if cfg!(windows) { "py" } else { "python3" }),
    ("js", "node"),
    ("jar", "java -jar"),
    ("java", "java"),
    ("sh", "sh"),
];

impl BotFlags {
    pub fn is_given(&self) -> bool {
        !self.bot.is_empty()
    }

    /// Whether there is a class of bots to rank.
    pub fn is_class(&self) -> bool {
        self.bot.len() > 1 || self.bot.iter().any(|bot| Path::new(bot).is_dir())
    }

    /// Starts the one bot, if one was named.
    pub fn start<G: Game>(&self, setup: &G::Setup, seat: usize) -> Result<Option<Bot<G>>> {
        if self.is_class() {
            return Err(InputError::new("only one bot can play here")
                .mend("`sim` and `score` rank several, without --record-losses")
                .into());
        }
        self.bot.first().map(|command| self.start_one(command, setup, seat)).transpose()
    }

    pub fn start_one<G: Game>(
        &self,
        command: &str,
        setup: &G::Setup,
        seat: usize,
    ) -> Result<Bot<G>> {
        Bot::start(command, self.bot_timeout, setup, seat)
    }

    /// Each bot's name and command. A folder stands for every file in it.
    pub fn all(&self) -> Result<Vec<(String, String)>> {
        let mut all = Vec::new();
        for bot in &self.bot {
            if !Path::new(bot).is_dir() {
                all.push((bot.clone(), bot.clone()));
                continue;
            }
            for path in files_in(Path::new(bot))? {
                let runner = RUNNERS
                    .iter()
                    .find(|(ending, _)| path.extension().is_some_and(|it| it == *ending));
                let command = format!("{} {}", runner.map_or("", |it| it.1), shell_word(&path));
                all.push((path.file_name().unwrap_or_default().display().to_string(), command));
            }
        }
        Ok(all)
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
        self.bot.is_given()
    }

    /// Plays the bot and the built-in strategies, and prints how they stand.
    pub fn run(
        self,
        contest: impl Contest,
        trials: u64,
        flags: SimFlags,
        context: &Context,
    ) -> Result<()> {
        let challenge = Challenge::new(trials, flags.run.seed.unwrap_or_else(fresh_seed));
        if self.bot.is_class() && self.record_losses.is_none() {
            let (names, commands): (Vec<_>, Vec<_>) = self.bot.all()?.into_iter().unzip();
            let start = |place: usize| {
                self.bot.start_one(&commands[place], contest.setup(), contest.seat())
            };
            let ranking =
                timed(|| Ok(watched(|watch| challenge.rank(&contest, &names, start, watch))))?;
            return flags.output.print(&ranking, context);
        }
        let Some(mut bot) = self.bot.start(contest.setup(), contest.seat())? else { return Ok(()) };
        let challenge = challenge.keeping_losses(self.record_losses);
        let standings = timed(|| watched(|watch| challenge.bot(contest, &mut bot, watch)))?;
        flags.output.print(&standings, context)
    }
}
