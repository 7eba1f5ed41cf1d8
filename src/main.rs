//! The `oddsroom` command: arguments in, calls out.

use std::process::{self, ExitCode};

fn main() -> ExitCode {
    // Without a handler Ctrl-C still ends the program, only with no partial result.
    let _ = ctrlc::set_handler(|| {
        if oddsroom_terminal::interrupt().is_break() {
            process::exit(1);
        }
    });
    oddsroom_terminal::run(&oddsroom_terminal::command().get_matches())
}
