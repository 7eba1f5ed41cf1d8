//! The commands that open a record of any game.

use std::path::PathBuf;

use clap::Args;
use oddsroom_host::{Record, Result};
use oddsroom_input::InputError;

use crate::context::Context;
use crate::games;
use crate::play::Viewing;
use crate::show::examples;

/// Go on with a recorded game
#[derive(Args)]
#[command(after_help = examples(&["oddsroom resume", "oddsroom resume game.jsonl --coach"]))]
pub(crate) struct Resume {
    /// The record [default: the latest unfinished game]
    file: Option<PathBuf>,
    #[command(flatten)]
    viewing: Viewing,
}

impl Resume {
    pub fn run(self, context: &Context) -> Result<()> {
        let latest = || context.home().unfinished().next().map(|saved| saved.path);
        let path = self.file.or_else(latest).ok_or_else(|| {
            InputError::new("there is no unfinished game").mend("name a record, or start a game")
        })?;
        let record = Record::open_to_resume(&path)?;
        (games::of(&record)?.resume)(record, self.viewing, context)
    }
}

/// Retell a recorded game, with the coach's comments
#[derive(Args)]
#[command(after_help = examples(&["oddsroom replay game.jsonl", "oddsroom replay game.jsonl --json"]))]
pub(crate) struct Replay {
    /// The record
    file: PathBuf,
    #[command(flatten)]
    viewing: Viewing,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let record = Record::open(&self.file)?;
        (games::of(&record)?.replay)(record, self.viewing)
    }
}
