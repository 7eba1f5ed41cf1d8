use clap::Args;
use oddsroom_blackjack::sim::SimOptions;
use oddsroom_host::Result;

use crate::blackjack::options::TableArgs;
use crate::context::Context;
use crate::output::Output;
use crate::show::{examples, watched};

/// Derive the count at which each play changes, ranked by worth; --csv writes a file for --indices
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack indices --top 18 --ramp \"1:2 2:4 3:8 4:12\"",
    "oddsroom blackjack indices --rules \"2D H17\" --count Zen --csv",
]))]
#[command(mut_arg("indices", |indices| indices.hide(true)))]
pub(crate) struct IndicesCommand {
    #[command(flatten)]
    table: TableArgs,
    /// Keep only the most valuable [default: all]
    #[arg(long, value_name = "N")]
    top: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl IndicesCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let options: SimOptions = context.options()?;
        let derivation = options.indices()?;
        self.output.print(&watched(|watch| derivation.run(watch))?.top(options.top()), context)
    }
}
