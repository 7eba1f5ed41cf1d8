use clap::Args;
use oddsroom_blackjack::sim::SimOptions;
use oddsroom_host::Result;

use super::flags::{BetArgs, PlayArgs, RiskArgs};
use crate::blackjack::options::TableArgs;
use crate::context::Context;
use crate::output::Output;
use crate::show::examples;
use crate::simulate::RunFlags;

/// Find the best bet for each count, with its win, SCORE and risk of ruin
///
/// The ramp has the highest SCORE. With both --bankroll and --risk, it is instead the one that
/// wins most within that risk.
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack ramp --strategy hi-lo --bankroll 20000 --risk 5% --rounds 10M",
    "oddsroom blackjack ramp --rules \"2D H17\" --strategy hi-lo --spread 8 --min-bet 25 --risk 5% --rounds 10M",
]))]
pub(crate) struct RampCommand {
    #[command(flatten)]
    bets: BetArgs,
    #[command(flatten)]
    table: TableArgs,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    risk: RiskArgs,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    output: Output,
}

impl RampCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let options: SimOptions = context.options()?;
        let search = options.ramp()?.with_spots(options.spots())?;
        let result = self.run.run(search.sim(), options.rounds())?;
        self.output.print(&result.map(|report| search.answer(&report)), context)
    }
}
