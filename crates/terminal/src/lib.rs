//! The terminal view of oddsroom: commands, play at a prompt, and reports as text, CSV or JSON.
//!
//! What is the same for every game is written once: the prompt loop, records, settings, output
//! formats, progress and shards. A game adds a module with two small types, `GameCommands` for its
//! commands and a `Screen` for its words, and one line in the list of games. Neither decides a
//! rule or computes a figure; they present what the model gives them.
//!
//! ```
//! let arguments = oddsroom_terminal::command().try_get_matches_from(["oddsroom", "mind"])?;
//! assert_eq!(arguments.subcommand_name(), Some("mind"));
//! // `oddsroom_terminal::run(&arguments)` would now play it.
//! # Ok::<(), clap::Error>(())
//! ```

mod blackjack;
mod bot;
mod commands;
mod context;
mod entry;
mod games;
mod interrupt;
mod lesson;
mod menu;
mod merge;
mod mind;
mod output;
mod play;
mod records;
mod show;
mod simulate;
mod slots;
mod summary;
mod web;
mod wumpus;

use std::io::ErrorKind;
use std::process::ExitCode;

use oddsroom_host::Error;

pub use commands::command;
pub use interrupt::interrupt;

/// Carries out the arguments that [`command`] parsed, and tells of any failure.
pub fn run(arguments: &clap::ArgMatches) -> ExitCode {
    match commands::run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::System { source, .. }) if source.kind() == ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            show::complain(&error);
            ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
        }
    }
}
