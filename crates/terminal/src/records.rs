//! The commands that open a record of any game.

use std::path::PathBuf;

use clap::Args;
use oddsroom_core::document::{Document, Table, ToDocument, cell};
use oddsroom_host::{Record, Result};
use oddsroom_input::{InputError, plain};
use serde::Serialize;

use crate::context::Context;
use crate::games;
use crate::play::{Summary, Viewing};
use crate::show::{Output, examples};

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

/// Give a row for each record: the result beside what was to be expected
#[derive(Args)]
#[command(after_help = examples(&["oddsroom summary game.jsonl", "oddsroom summary game.jsonl --csv"]))]
pub(crate) struct Summarize {
    /// The records
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Summarize {
    pub fn run(self, context: &Context) -> Result<()> {
        let row = |path: &PathBuf| {
            let record = Record::open(path)?;
            let entry = games::of(&record)?;
            let (summary, over) = (entry.summarize)(record)?;
            Ok(Row { file: path.display().to_string(), game: entry.name, over, summary })
        };
        let records = self.files.iter().map(row).collect::<Result<_>>()?;
        self.output.print(&Summaries { records }, context)
    }
}

#[derive(Serialize)]
struct Summaries {
    records: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    file: String,
    game: &'static str,
    over: bool,
    #[serde(flatten)]
    summary: Summary,
}

impl Summaries {
    fn table(&self, header: [&str; 8], number: fn(f64) -> String) -> Table {
        let row = |Row { file, game, over, summary }: &Row| {
            let Summary { rounds, measure, result, expected, sd } = *summary;
            let [result, expected, sd] = [Some(result), expected, sd].map(|f| cell(f.map(number)));
            let (file, over) = (plain(file).into_owned(), if *over { "yes" } else { "no" });
            [
                file,
                game.to_string(),
                over.into(),
                rounds.to_string(),
                measure.into(),
                result,
                expected,
                sd,
            ]
        };
        Table::new(header).rows(self.records.iter().map(row))
    }
}

impl ToDocument for Summaries {
    fn document(&self) -> Document {
        let header = ["File", "Game", "Over", "Rounds", "Measure", "Result", "Expected", "SD"];
        let names = ["file", "game", "over", "rounds", "measure", "result", "expected", "sd"];
        Document::default()
            .table(self.table(header, |figure| format!("{figure:.2}")))
            .data(self.table(names, |figure| figure.to_string()))
    }
}
