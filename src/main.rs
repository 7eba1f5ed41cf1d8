//! The `oddsroom` command: arguments in, calls out.

mod signals;

use std::process::ExitCode;

fn main() -> ExitCode {
    signals::listen();
    let code = oddsroom_terminal::run(&oddsroom_terminal::command().get_matches());
    signals::end_if_caught();
    code
}
