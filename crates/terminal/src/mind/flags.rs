//! The flags that `MindOptions` reads.

use std::path::PathBuf;

use clap::Args;

use crate::output::TableFlags;

#[derive(Args)]
pub(super) struct DuelFlags {
    /// The points that win [default: 25]
    #[arg(long, value_name = "N")]
    target: Option<String>,
    /// How the computer guesses; `oddsroom mind predictors` lists the ways [default: crowd]
    #[arg(long, value_name = "NAME")]
    predictor: Option<String>,
    #[command(flatten)]
    reader: ReaderFlags,
}

#[derive(Args)]
pub(super) struct ScoreFlags {
    #[command(flatten)]
    files: FileFlags,
    /// A predictor to score; give it again for more [default: all]
    #[arg(long, value_name = "NAME")]
    predictor: Vec<String>,
    #[command(flatten)]
    reader: ReaderFlags,
}

#[derive(Args)]
struct ReaderFlags {
    /// How many choices the context holds [default: 4]
    #[arg(long, value_name = "N")]
    size: Option<String>,
    #[command(flatten)]
    model: ModelFlag,
}

#[derive(Args)]
pub(super) struct ModelFlag {
    /// A model from `oddsroom mind train` [default: the shipped one]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct FileFlags {
    /// Choices as h/t, 1/0 or heads/tails, or a game's record; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Whether people are in rows or columns, or all the flips are of one [default: as they fit]
    #[arg(long, value_name = "rows|columns|one")]
    people: Option<String>,
    /// The columns of flips, by heading, letter or range, such as B:K [default: all that fit]
    #[arg(long, value_name = "LIST")]
    columns: Vec<String>,
    /// The column of names; rows with one name are one person
    #[arg(long, value_name = "COLUMN")]
    names: Option<String>,
    #[command(flatten)]
    table: TableFlags,
}
