//! The flags of any command that reports or reads a table.

use std::path::PathBuf;

use clap::Args;
use oddsroom_core::document::ToDocument;
use oddsroom_host::Result;
use oddsroom_pages::report_page;

use crate::context::Context;
use crate::show::{csv, note, print, print_json, text, width};

/// The flags of any command that reports.
#[derive(Args, Clone, Default)]
pub(crate) struct Output {
    /// Print the report as JSON
    #[arg(long, display_order = 800)]
    pub json: bool,
    /// Print its main table as CSV
    #[arg(long, conflicts_with = "json", display_order = 801)]
    pub csv: bool,
    /// Also write the report as one self-contained page
    #[arg(long, value_name = "FILE", display_order = 802)]
    pub html: Option<PathBuf>,
}

impl Output {
    pub fn print(&self, report: &impl ToDocument, context: &Context) -> Result<()> {
        self.write_page(context, || report_page(context.game(), &report.document()))?;
        if self.json {
            return print_json(report);
        }
        let document = report.document();
        if self.csv {
            document.data_note.inspect(|aside| note(aside));
            return print(&csv(&document.data));
        }
        print(&format!("{}\n", text(&document, width())))
    }

    /// Writes a page of its own in place of the report's, and gives the flags that are left.
    pub fn write_page(&self, context: &Context, page: impl FnOnce() -> String) -> Result<Self> {
        if let Some(path) = &self.html {
            context.write(path, page())?;
        }
        Ok(Self { html: None, ..self.clone() })
    }
}

/// The flags that point at a table inside a file.
#[derive(Args, Clone, Default)]
pub(crate) struct TableFlags {
    /// The workbook's sheet that has the table [default: the first, or the only one that fits]
    #[arg(long, value_name = "NAME", display_order = 600)]
    sheet: Option<String>,
    /// The cells that have the table, such as B3:F40 [default: all]
    #[arg(long, value_name = "CELLS", display_order = 601)]
    range: Option<String>,
}
