use std::fmt::Display;
use std::io::Write;

use oddsroom_host::{Error, Result};
use oddsroom_input::plain;

use super::{BAD, DIM, WARN, paint};

/// Writes a result to standard output, exactly as given.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    written.map_err(Error::system("write the output"))
}

/// Tells something that is no part of the result, such as how a file was read.
pub(crate) fn note(text: impl Display) {
    diagnose(&paint(DIM, plain(&text.to_string())));
}

/// Tells of something that may be wrong, while the command goes on.
pub(crate) fn warn(text: impl Display) {
    diagnose(&format!("{} {}", paint(WARN, "warning:"), plain(&text.to_string())));
}

/// Tells why the command failed.
pub(crate) fn complain(error: &Error) {
    diagnose(&format!("{} {error}", paint(BAD, "error:")));
}

fn diagnose(line: &str) {
    let raw = crossterm::terminal::is_raw_mode_enabled().unwrap_or(false);
    // With standard error closed there is nowhere to say so.
    let _ = writeln!(anstream::stderr(), "{line}{}", if raw { "\r" } else { "" });
}
