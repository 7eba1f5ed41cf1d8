//! `score` and `train`, which both end in a ranking.

use std::path::PathBuf;

use clap::Args;
use oddsroom_core::Watch;
use oddsroom_host::{Error, Result, Start};
use oddsroom_mindreader::{Duel, MindOptions, Move, Seat, Sequence, Setup, Training};

use super::flags::{FileFlags, ScoreFlags};
use crate::bot::BotFlags;
use crate::context::Context;
use crate::output::Output;
use crate::show::{note, warn, watched};

#[derive(Args)]
pub(crate) struct Score {
    #[command(flatten)]
    asked: ScoreFlags,
    #[command(flatten)]
    bot: BotFlags,
    /// Settles the tosses of predictors that react to their own wins and losses
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

impl Score {
    pub fn run(self, options: &MindOptions, context: &Context) -> Result<()> {
        let (methods, people) = (options.methods()?, options.people()?);
        let scoring = options.scoring(&people, self.seed)?;
        let mut bots = Vec::new();
        for (name, command) in self.bot.all()? {
            match watched(|watch| accuracies(&self.bot, &command, &people, watch)) {
                Ok(accuracies) => {
                    bots.push((if self.bot.is_class() { name } else { "bot".into() }, accuracies))
                }
                Err(error @ (Error::Player(_) | Error::Input(_))) if self.bot.is_class() => {
                    warn(format!("{name} is left out: {error}"))
                }
                Err(error) => return Err(error),
            }
        }
        let entries = watched(|watch| scoring.methods(&methods, watch))?;
        self.output.print(&scoring.rank(bots.into_iter().chain(entries)), context)
    }
}

/// Plays each person to the bot as one game.
fn accuracies(
    flags: &BotFlags,
    command: &str,
    people: &[Sequence],
    watch: Watch,
) -> Result<Vec<f64>> {
    let longest = people.iter().map(|person| person.choices().len()).max().unwrap_or(0);
    let setup = Setup::default().lasting(longest);
    let mut bot = flags.start_one::<Duel>(command, &setup, Seat::Computer as usize)?;
    let accuracy = |(done, person): (usize, &Sequence)| {
        let watch = |_| watch(done as f64 / people.len() as f64);
        let picks = person.choices().iter().map(|&side| Move::Pick(side));
        let end = bot.play_against(Start::new(setup.clone(), 0).begin()?, picks, &watch)?;
        Ok(f64::from(end.score.computer) / end.rounds as f64)
    };
    people.iter().enumerate().map(accuracy).collect()
}

#[derive(Args)]
pub(crate) struct Train {
    #[command(flatten)]
    files: FileFlags,
    /// Where to write the model
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,
    /// Whose data this is, to be kept in the model
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    credit: String,
    /// The same files and seed give the same model
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

impl Train {
    pub fn run(self, options: &MindOptions, context: &Context) -> Result<()> {
        let people = options.people()?;
        let training = Training::new(&people, self.seed, &self.credit)?;
        let (model, held_out) = watched(|watch| training.run(watch))?;
        context.write(&self.out, model.to_json())?;
        note("Each person is scored by the one network that never saw them.");
        self.output.print(&held_out, context)
    }
}
