use std::path::PathBuf;

use clap::Args;
use oddsroom_host::{Error, Result};
use serde::Serialize;

use super::{Table, note, print};
use crate::context::Context;

/// A model's report, as a person and a spreadsheet want it. A program gets it as it serializes.
pub(crate) trait Present: Serialize {
    /// The whole report, with chances as percentages.
    fn text(&self) -> String;

    /// Its main table, with the JSON's names and chances as fractions of 1.
    fn csv(&self) -> Table;

    /// What a reader of that table must know and it has no place for.
    fn aside(&self) -> Option<String> {
        None
    }
}

/// The flags of any command that reports.
#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Output {
    /// Print the report as JSON
    #[arg(long, display_order = 800)]
    pub json: bool,
    /// Print its main table as CSV
    #[arg(long, conflicts_with = "json", display_order = 801)]
    pub csv: bool,
}

impl Output {
    pub fn print(self, report: &impl Present) -> Result<()> {
        if self.json {
            print_json(report)
        } else if self.csv {
            report.aside().inspect(|aside| note(aside));
            print(&report.csv().csv())
        } else {
            print(&format!("{}\n", report.text().trim_end()))
        }
    }
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    let line = serde_json::to_string(value).map_err(Into::into);
    print(&(line.map_err(Error::system("write JSON"))? + "\n"))
}

/// The flag of a command whose report is also a page in the browser.
#[derive(Args, Clone, Default)]
pub(crate) struct Html {
    /// Also write the report as one self-contained page
    #[arg(long, value_name = "FILE", display_order = 802)]
    pub html: Option<PathBuf>,
}

impl Html {
    /// Writes the page, if one was asked for.
    pub fn write(&self, context: &Context, page: impl FnOnce() -> String) -> Result<()> {
        self.html.as_ref().map_or(Ok(()), |path| context.write(path, page()))
    }
}
