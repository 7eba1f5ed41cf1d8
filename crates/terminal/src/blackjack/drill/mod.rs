//! The `drill` command: flash cards at a prompt.

mod words;

use clap::Args;
use oddsroom_blackjack::drill::{Day, Drill, Flashcard, Marked, Progress, Score, Topic};
use oddsroom_core::Dice;
use oddsroom_host::{Home, Result, fresh_seed, unix_time};
use serde_json::json;

use super::options::TableArgs;
use crate::context::Context;
use crate::play::Console;
use crate::show::{Output, WARN, examples, note, paint, print_json, warn};
use words::Standings;

/// Practise with flash cards, which bring back what you got wrong here or at the table
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack drill --rules \"2D H17\"",
    "oddsroom blackjack drill indices --cards 10",
    "oddsroom blackjack drill count --count Zen --ramp \"2:2 4:4 6:8\"",
    "oddsroom blackjack drill --progress",
]))]
pub(crate) struct DrillCommand {
    /// `plays` (the chart), `indices` (plays at a count) or `count` (the running count, the true
    /// count and the bet) [default: plays]
    topic: Option<Topic>,
    /// How many cards to deal
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    cards: u64,
    /// Deal none, and show how you have done on each day
    #[arg(long)]
    progress: bool,
    #[command(flatten)]
    table: TableArgs,
    /// Make the fresh cards repeatable [default: a fresh seed, shown at the end]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print a line of JSON for each card and each answer, or the progress as JSON
    #[arg(long, display_order = 800)]
    json: bool,
    /// Print the progress as CSV
    #[arg(long, requires = "progress", conflicts_with = "json", display_order = 801)]
    csv: bool,
}

impl DrillCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let (home, output) =
            (context.home(), Output { json: self.json, csv: self.csv, html: None });
        let progress = home.load(Progress::FILE, Progress::read)?.unwrap_or_default();
        if self.progress {
            let topics =
                Topic::ALL.into_iter().filter(|&t| self.topic.is_none_or(|asked| asked == t));
            return output.print(&Standings::of(&progress, topics), context);
        }
        let (chosen, topic) = (self.table.resolve(context)?, self.topic.unwrap_or_default());
        let drill = Drill::new(topic, chosen.rules, chosen.penetration, &chosen.plan)?;
        let (console, home) = (Console::lines(), Some(home));
        let mut sitting = Sitting { drill, progress, home, console, json: self.json };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let score = sitting.deal(self.cards, Dice::new(seed))?;
        sitting.say(&format!("\n{} of {} right.\n\n", score.right, score.asked))?;
        output.print(&Standings::of(&sitting.progress, [topic]), context)?;
        note(format!("Seed {seed}."));
        Ok(())
    }
}

struct Sitting<'a> {
    drill: Drill,
    progress: Progress,
    /// Where progress is kept, until that fails.
    home: Option<&'a Home>,
    console: Console,
    json: bool,
}

impl Sitting<'_> {
    fn deal(&mut self, cards: u64, mut dice: Dice) -> Result<Score> {
        self.say(&words::welcome(&self.drill))?;
        let mut score = Score::default();
        while score.asked < cards {
            let card = self.drill.deal(&self.progress, score.asked, &mut dice);
            self.say(&words::question(&card, score.asked + 1, cards))?;
            let Some(marked) = self.ask(&card)? else { break };
            score.note(marked.right);
            self.keep(&marked);
            self.tell(&words::verdict(&marked), json!(marked))?;
        }
        Ok(score)
    }

    /// Asks until there is an answer, or the player leaves.
    fn ask(&mut self, card: &Flashcard) -> Result<Option<Marked>> {
        let choices = self.drill.choices(card);
        let legal: Vec<String> = choices.iter().map(ToString::to_string).collect();
        self.tell("", json!({ "card": card, "legal": legal }))?;
        loop {
            let typed = match self.json {
                true => self.console.listen()?,
                false => self.console.ask(&words::prompt(card, &choices))?,
            };
            match typed.as_deref().map(|text| (text, self.drill.mark(card, text))) {
                None => return Ok(None),
                Some((_, Ok(marked))) => return Ok(Some(marked)),
                Some(("?" | "help", _)) => {
                    let help = words::help(&self.drill);
                    self.tell(&help, json!({ "card": card, "legal": legal, "text": help }))?;
                }
                Some((_, Err(why))) => {
                    let line = json!({ "card": card, "legal": legal, "error": why.to_string() });
                    self.tell(&paint(WARN, format!("{why}.")), line)?;
                }
            }
        }
    }

    /// Stores each answer as it comes, so that leaving at any moment loses none.
    fn keep(&mut self, marked: &Marked) {
        let note =
            |progress: &mut Progress| progress.note(marked, Day::from_unix_time(unix_time()));
        match self.home.map(|home| home.update(Progress::FILE, Progress::read, note)) {
            Some(Ok(progress)) => self.progress = progress,
            Some(Err(error)) => {
                warn(format!("your progress is not being kept: {error}"));
                self.home = None;
                note(&mut self.progress);
            }
            None => note(&mut self.progress),
        }
    }

    fn say(&self, text: &str) -> Result<()> {
        if self.json { Ok(()) } else { self.console.say(text) }
    }

    fn tell(&self, text: &str, line: serde_json::Value) -> Result<()> {
        if self.json { print_json(&line) } else { self.console.say(text) }
    }
}
