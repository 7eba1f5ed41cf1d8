//! `score` and `train`, which both end in a ranking.

use std::path::PathBuf;

use clap::Args;
use oddsroom_core::Watch;
use oddsroom_host::{Result, Start};
use oddsroom_mindreader::{
    Duel, Method, Move, Rank, Scoreboard, Scoring, Seat, Sequence, Setup, Training,
};

use super::Mind;
use super::people::{Files, ModelFlag};
use crate::bot::BotFlags;
use crate::context::Context;
use crate::show::{Output, Present, Table, cell, counted, grouped, note, percent, watched};

#[derive(Args)]
pub(crate) struct Score {
    #[command(flatten)]
    files: Files,
    /// A predictor to score; give it again for more [default: all]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    predictor: Vec<String>,
    /// How many choices the context holds [default: 4]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[command(flatten)]
    model: ModelFlag,
    #[command(flatten)]
    bot: BotFlags,
    /// Settles the tosses of predictors that react to their own wins and losses
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

impl Score {
    pub fn run(self, context: &Context) -> Result<()> {
        let methods = Method::chosen(&self.predictor)?;
        let people = self.files.people(context)?;
        let scoring = Scoring::new(&people, self.seed).with_model(self.model.or_shipped(context)?);
        let size = context.settings::<Mind>()?.size;
        let scoring = context.choose(scoring, self.size, size, Scoring::with_size)?;
        let bot = watched(|watch| bot_accuracies(&self.bot, &people, watch))?;
        let entries = watched(|watch| scoring.methods(&methods, watch))?;
        let bot = bot.map(|accuracies| ("bot".to_owned(), accuracies));
        self.output.print(&scoring.rank(bot.into_iter().chain(entries)), context)
    }
}

/// Plays each person to the bot as one game, if there is a bot.
fn bot_accuracies(flags: &BotFlags, people: &[Sequence], watch: Watch) -> Result<Option<Vec<f64>>> {
    let longest = people.iter().map(|person| person.choices().len()).max().unwrap_or(0);
    let setup = Setup::default().lasting(longest);
    let Some(mut bot) = flags.start::<Duel>(&setup, Seat::Computer as usize)? else {
        return Ok(None);
    };
    let accuracy = |(done, person): (usize, &Sequence)| {
        let watch = |_| watch(done as f64 / people.len() as f64);
        let picks = person.choices().iter().map(|&side| Move::Pick(side));
        let end = bot.play_against(Start::new(setup.clone(), 0).begin()?, picks, &watch)?;
        Ok(f64::from(end.score.computer) / end.rounds as f64)
    };
    people.iter().enumerate().map(accuracy).collect::<Result<_>>().map(Some)
}

#[derive(Args)]
pub(crate) struct Train {
    #[command(flatten)]
    files: Files,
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
    pub fn run(self, context: &Context) -> Result<()> {
        let people = self.files.people(context)?;
        let training = Training::new(&people, self.seed, &self.credit)?;
        let (model, held_out) = watched(|watch| training.run(watch))?;
        context.write(&self.out, model.to_json())?;
        note("Each person is scored by the one network that never saw them.");
        self.output.print(&held_out, context)
    }
}

impl Present for Scoreboard {
    fn text(&self) -> String {
        let row = |(place, rank): (usize, &Rank)| {
            let (accuracy, behind) = match self.people {
                1 => (percent(rank.accuracy, 1), percent(rank.behind_best.value, 1)),
                _ => (rank.estimate().percent(), rank.behind_best.percent()),
            };
            [cell(place), rank.name.clone(), accuracy, cell((place > 1).then_some(behind))]
        };
        let table = Table::new(["", "Predictor", "Accuracy", "Behind the best"]);
        let table = table.rows((1..).zip(&self.predictors).map(row)).text();
        let people = if self.people == 1 { "person" } else { "people" };
        let (count, choices) = (grouped(self.people), counted(self.choices, "choice"));
        format!("{count} {people}, {choices}, seed {}. A coin scores 50%.\n\n{table}", self.seed)
    }

    fn csv(&self) -> Table {
        let known = |error: f64| cell::<f64>(error.is_finite().then_some(error));
        let row = |Rank { name, accuracy, std_error, behind_best: behind, .. }: &Rank| {
            [
                name.clone(),
                cell(accuracy),
                known(*std_error),
                cell(behind.value),
                known(behind.std_error),
            ]
        };
        Table::new(["name", "accuracy", "std_error", "behind_best", "behind_best_std_error"])
            .rows(self.predictors.iter().map(row))
    }
}
