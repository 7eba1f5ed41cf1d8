use std::path::{Path, PathBuf};

use clap::Args;
use glob::{MatchOptions, Pattern};
use oddsroom_core::Watch;
use oddsroom_host::{Class, Error, Marked, Record, Result};

use crate::context::Context;
use crate::games;
use crate::output::Output;
use crate::show::{examples, warn, watched};

/// Mark a class's records: each result beside what was to be expected, and the totals
#[derive(Args)]
#[command(after_help = examples(&["oddsroom summary game.jsonl", "oddsroom summary '*.jsonl' --csv"]))]
pub(crate) struct Summarize {
    /// Records, folders of them, or wildcards
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Summarize {
    pub fn run(self, context: &Context) -> Result<()> {
        let paths: Vec<_> = self.files.iter().flat_map(|path| expand(path)).collect();
        let mut rows = watched(|watch| {
            let row = |(done, path): (usize, &PathBuf)| {
                context.note_input(path);
                match mark(path, &|_| watch(done as f64 / paths.len() as f64)) {
                    Err(Error::Stopped(stopped)) => Err(stopped),
                    marked => Ok((path.display().to_string(), marked)),
                }
            };
            paths.iter().enumerate().map(row).collect::<std::result::Result<Vec<_>, _>>()
        })?;
        if rows.iter().all(|(_, marked)| marked.is_err()) {
            rows.swap_remove(0).1?;
        }
        let class = Class::new(rows);
        class.warnings().for_each(warn);
        self.output.print(&class, context)
    }
}

fn mark(path: &Path, watch: Watch) -> Result<Marked> {
    let record = Record::open(path)?;
    (games::of(&record)?.mark)(record, watch)
}

/// The files under a folder, or those that a wildcard finds, which not every shell looks for.
fn expand(path: &Path) -> Vec<PathBuf> {
    let pattern = match path.to_str() {
        Some(folder) if path.is_dir() => {
            format!("{}/**/*", Pattern::escape(folder.trim_end_matches('/')))
        }
        Some(wildcard) if !path.exists() => wildcard.to_owned(),
        _ => return vec![path.to_owned()],
    };
    let unhidden = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let found = glob::glob_with(&pattern, unhidden).into_iter().flatten().flatten();
    let files: Vec<_> = found.filter(|path| path.is_file()).collect();
    if files.is_empty() { vec![path.to_owned()] } else { files }
}
