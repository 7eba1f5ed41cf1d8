use std::path::PathBuf;

use clap::Args;
use oddsroom_host::{Result, Shard, Shards};

use crate::context::Context;
use crate::games;
use crate::output::Output;
use crate::show::examples;

/// Join the shards of a simulation into the result of a single run
#[derive(Args)]
#[command(after_help = examples(&["oddsroom merge part1.json part2.json"]))]
pub(crate) struct Merge {
    /// Every shard that `sim --shard` printed, in any order
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Merge {
    pub fn run(self, context: &Context) -> Result<()> {
        let read =
            |path: &PathBuf| Ok((path.display().to_string(), context.read(path, Shard::read)?));
        let shards = Shards::gather(self.files.iter().map(read).collect::<Result<_>>()?)?;
        (games::named(shards.game())?.merge)(&shards, self.output, context)
    }
}
