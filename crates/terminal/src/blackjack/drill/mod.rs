//! The `drill` command: flash cards at a prompt.

mod words;

use clap::Args;
use oddsroom_blackjack::drill::{Day, Drill, Flashcard, Marked, Progress, Score, Topic};
use oddsroom_blackjack::{Rules, TableOptions};
use oddsroom_core::Dice;
use oddsroom_host::{Home, Result, fresh_seed, local_day};
use serde_json::json;

use super::options::TableArgs;
use super::progress;
use crate::context::Context;
use crate::output::Output;
use crate::play::Console;
use crate::show::{WARN, examples, note, paint, print_json, warn};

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
    pub fn run(self, options: &TableOptions, context: &Context) -> Result<()> {
        let (home, output) =
            (context.home(), Output { json: self.json, csv: self.csv, html: None });
        let progress = home.load(Progress::FILE, Progress::read)?.unwrap_or_default();
        if self.progress {
            let topics =
                Topic::ALL.into_iter().filter(|&t| self.topic.is_none_or(|asked| asked == t));
            return output.print(&progress.report(topics), context);
        }
        let topic = self.topic.unwrap_or_default();
        let drill = Drill::new(topic, options.rules(), options.penetration(), &options.plan()?)?;
        let (console, home) = (Console::lines(), Some(home));
        let mut session = Session { progress, home, console, json: self.json };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let score = session.deal(&drill, self.cards, Dice::new(seed))?;
        session.say(&format!("\n{} of {} right.\n\n", score.right, score.asked))?;
        output.print(&session.progress.report([topic]), context)?;
        note(format!("Seed {seed}."));
        Ok(())
    }
}

struct Session<'a> {
    progress: Progress,
    /// Where progress is kept, until that fails.
    home: Option<&'a Home>,
    console: Console,
    json: bool,
}

impl Session<'_> {
    fn deal(&mut self, drill: &Drill, cards: u64, mut dice: Dice) -> Result<Score> {
        self.say(&words::welcome(drill))?;
        let mut score = Score::default();
        while score.asked < cards {
            let (marker, card) = drill.next(&self.progress, score.asked, &mut dice);
            let other = Some(marker.rules()).filter(|&rules| rules != drill.rules());
            self.say(&words::question(&card, other, score.asked + 1, cards))?;
            let Some(marked) = self.ask(&marker, &card, other)? else { break };
            score.note(marked.right);
            self.keep(&marked);
            self.tell(&words::verdict(&marked), json!(marked))?;
        }
        Ok(score)
    }

    /// Asks until there is an answer, or the player leaves.
    fn ask(
        &mut self,
        drill: &Drill,
        card: &Flashcard,
        other: Option<Rules>,
    ) -> Result<Option<Marked>> {
        let choices = drill.choices(card);
        let legal: Vec<String> = choices.iter().map(ToString::to_string).collect();
        let mut line = json!({ "card": card, "legal": legal });
        other.into_iter().for_each(|rules| line["rules"] = json!(rules));
        self.tell("", line)?;
        loop {
            let typed = match self.json {
                true => self.console.listen()?,
                false => self.console.ask(&words::prompt(card, &choices))?,
            };
            match typed.as_deref().map(|text| (text, drill.mark(card, text))) {
                None => return Ok(None),
                Some((_, Ok(marked))) => return Ok(Some(marked)),
                Some(("?" | "help", _)) => {
                    let help = words::help(drill);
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
        let note = |progress: &mut Progress| progress.note(marked, Day::since_1970(local_day()));
        match self.home.map(|home| progress::update(home, note)) {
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
