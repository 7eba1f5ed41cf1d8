use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use oddsroom_host::{Error, Result};
use oddsroom_input::plain;
use serde::Serialize;

use super::style::{BAD, DIM, WARN, paint};

/// Writes a result to standard output, exactly as given.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    written.map_err(Error::system("write the output"))
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    let line = serde_json::to_string(value).map_err(Into::into);
    print(&(line.map_err(Error::system("write JSON"))? + "\n"))
}

/// The columns that a line of output may take. A pipe has no limit.
pub(crate) fn width() -> Option<usize> {
    width_of(io::stdout())
}

fn width_of(stream: impl IsTerminal) -> Option<usize> {
    let size = stream.is_terminal().then(crossterm::terminal::size)?.ok()?;
    Some(size.0.into()).filter(|&columns| columns >= 20)
}

/// Text whose long lines are broken between words, each under its own indent.
pub(crate) fn wrapped(text: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return text.to_owned() };
    let wrap = |line: &str| {
        let indent = &line[..line.len() - line.trim_start().len()];
        let options = textwrap::Options::new(width).subsequent_indent(indent).break_words(false);
        textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    };
    text.split('\n').map(wrap).collect::<Vec<_>>().join("\n")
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
    let line = wrapped(line, width_of(io::stderr()));
    let raw = crossterm::terminal::is_raw_mode_enabled().unwrap_or(false);
    // With standard error closed there is nowhere to say so.
    let _ = writeln!(
        anstream::stderr(),
        "{}",
        if raw { line.replace('\n', "\r\n") + "\r" } else { line }
    );
}
