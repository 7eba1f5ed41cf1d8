//! Flags that several commands take. The model's options read them by name.

use std::path::PathBuf;

use clap::Args;

use crate::output::TableFlags;

#[derive(Args)]
pub(super) struct MachineFlag {
    /// A machine file, or a name from `oddsroom slots machines` [default: lucky7]
    #[arg(long, value_name = "FILE")]
    machine: Option<PathBuf>,
    #[command(flatten)]
    strips: TableFlags,
}

#[derive(Args)]
pub(super) struct CreditsFlag {
    /// The credits to start with [default: 100]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    credits: Option<String>,
}

#[derive(Args)]
pub(super) struct BankrollFlags {
    #[command(flatten)]
    credits: CreditsFlag,
    /// The bet on every spin
    #[arg(long, value_name = "N", default_value = "1")]
    bet: String,
    /// The most spins that are played
    #[arg(long, value_name = "N", default_value = "1000")]
    spins: String,
    /// Stop playing on reaching these credits
    #[arg(long, value_name = "N")]
    goal: Option<String>,
}

#[derive(Args)]
pub(super) struct BriefFlags {
    /// The return to reach, within 0.01 points; several, such as 88%,92%,96%, make a family
    #[arg(long, value_name = "SHARE")]
    rtp: String,
    /// The hit frequency to reach, within 0.1 points
    #[arg(long, value_name = "SHARE")]
    hit_frequency: Option<String>,
    /// How often a spin starts free spins, or else hold and win, such as 1/150; met within 1%
    #[arg(long, value_name = "SHARE")]
    bonus_frequency: Option<String>,
    /// The sheet's volatility index at 90% confidence; met within 1%
    #[arg(long, value_name = "INDEX")]
    volatility: Option<String>,
    /// The length to which a strip may grow [default: 64, or twice the longest]
    #[arg(long, value_name = "N")]
    max_stops: Option<String>,
    /// Leave this symbol's stops as they are; may be repeated
    #[arg(long, value_name = "SYMBOL")]
    keep: Vec<String>,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub(super) struct TableFlag {
    /// A CSV file or an xlsx workbook, with a column of stops for each reel
    #[arg(long, value_name = "FILE")]
    strips: Option<PathBuf>,
    /// The same with a row for each symbol, and its count on each reel
    #[arg(long, value_name = "FILE")]
    counts: Option<PathBuf>,
}
