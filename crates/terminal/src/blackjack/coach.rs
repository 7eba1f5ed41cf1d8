//! The coach at the table, and the `review` of a recorded game.

use std::path::PathBuf;

use clap::Args;
use oddsroom_blackjack::Rules;
use oddsroom_blackjack::coach::{ChoiceOdds, Coach, Mistake, Review, Reviews, Standard};
use oddsroom_blackjack::table::{Setup, Table, View};
use oddsroom_core::Step;
use oddsroom_core::document::ToDocument;
use oddsroom_host::{Home, Record, Replay, Result};
use serde_json::{Map, Value, json};

use super::progress;
use crate::output::Output;
use crate::play::Look;
use crate::show::{WARN, examples, paint, text, warn, width};

/// Listens to a table for its screen.
pub(super) struct Coaching {
    coach: Coach,
    rules: Rules,
    look: Look,
    /// Whether somebody has typed a line, so that steps are no longer a record's.
    live: bool,
    /// The mistake in the latest move that a person made.
    latest: Option<Mistake>,
    /// Mistakes that the drills have not been told of.
    unsaved: Vec<Mistake>,
}

/// More mistakes than a person makes in one piped game.
const MAX_UNSAVED: usize = 1000;

impl Coaching {
    pub fn new(setup: &Setup, look: Look) -> Self {
        let standard = if look.exact { Standard::Exact } else { Standard::Strategy };
        let coach = Coach::judging(setup, standard);
        Self { coach, rules: setup.rules(), look, live: false, latest: None, unsaved: Vec::new() }
    }

    /// The answer to a typed line, if it is `odds`.
    pub fn answer(&mut self, line: &str, view: &View) -> Option<String> {
        self.live = true;
        (line == "odds").then(|| match ChoiceOdds::new(self.rules, view) {
            Ok(odds) => text(&odds.document(), width()),
            Err(why) => format!("No odds: {why}."),
        })
    }

    /// Hears a step, and remarks on a mistake in it if remarks are wanted.
    pub fn hear(&mut self, step: &Step<Table>) -> Option<String> {
        let mistake = self.coach.hear(step)?;
        let seats = &step.view.seats;
        let is_among_others = seats.iter().filter(|seat| !seat.computer).count() != 1;
        let to = if is_among_others {
            format!(" to {}", seats[mistake.seat].name)
        } else {
            String::new()
        };
        let remark = (self.look.coach || self.look.replay)
            .then(|| format!("{} {}", paint(WARN, format!("Coach{to}:")), mistake.remark()));
        if self.live && self.unsaved.len() < MAX_UNSAVED {
            self.unsaved.push(mistake.clone());
        }
        // At a terminal the game may end by Ctrl-C, with no farewell.
        if self.look.drawn {
            self.save();
        }
        self.latest = Some(mistake);
        remark
    }

    /// With `--coach`, adds the odds of a hand in play, a new mistake and the reviews to a view.
    pub fn annotate(&mut self, fields: &mut Map<String, Value>, view: &View) {
        if self.look.coach {
            let in_play = !view.phase.is_between_rounds();
            let odds = in_play.then(|| ChoiceOdds::new(self.rules, view).ok());
            let (mistake, reviews) = (self.latest.take(), self.coach.reviews());
            fields.insert(
                "coach".into(),
                json!({ "odds": odds, "mistake": mistake, "reviews": reviews }),
            );
        }
    }

    /// The result as luck and mistakes, which go to the drills.
    pub fn farewell(&mut self) -> String {
        self.save();
        let mut reviews = self.coach.reviews();
        reviews.retain(|review| review.rounds > 0);
        let shown = |review: &Review| format!("\n\n{}", text(&review.document(), width()));
        reviews.iter().map(shown).collect()
    }

    fn save(&mut self) {
        let mistakes = std::mem::take(&mut self.unsaved);
        if !mistakes.is_empty() {
            let saved = progress::update(&Home::find(), |progress| {
                mistakes.iter().for_each(|mistake| progress.note_mistake(mistake));
            });
            _ = saved
                .inspect_err(|error| warn(format!("the drills will not hear of this: {error}")));
        }
    }
}

/// Split a recorded game's result into luck and the cost of mistakes
#[derive(Args)]
#[command(after_help = examples(&["oddsroom blackjack review game.jsonl --judge exact"]))]
pub(crate) struct ReviewCommand {
    /// The record
    file: PathBuf,
    /// Judge moves against the seat's `strategy`, or the `exact` best for the unseen cards
    #[arg(long, value_name = "STANDARD", default_value_t)]
    judge: Standard,
    #[command(flatten)]
    output: Output,
}

impl ReviewCommand {
    pub fn run(self, context: &crate::context::Context) -> Result<()> {
        let (replay, opening) = Replay::<Table>::begin(Record::open(&self.file)?)?;
        let mut coach = Coach::judging(replay.session().setup(), self.judge);
        coach.hear(&opening);
        replay.finish(|step, _| drop(coach.hear(&step)))?.take_warnings().iter().for_each(warn);
        self.output.print(&Reviews::from(coach.reviews()), context)
    }
}
