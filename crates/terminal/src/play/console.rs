use std::io::{self, BufRead, IsTerminal, Read};

use anstream::adapter::strip_str;
use crossterm::terminal;
use oddsroom_host::{Error, Result};
use oddsroom_input::{InputError, plain};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::keys::Keys;
use crate::show::{ACCENT, paint, print, width, wrapped};

/// Far more than any move needs.
const MAX_LINE_BYTES: u64 = 1 << 16;

/// A player's keyboard and screen, or the pipes that stand in for them.
pub(crate) struct Console {
    /// Whether keys are read one by one, with the terminal in raw mode until this is dropped.
    raw: bool,
    keys: Keys,
    /// Edits lines and remembers them, if a person both types and watches.
    editor: Option<DefaultEditor>,
}

/// Whether a person is typing.
pub(crate) fn is_attended() -> bool {
    io::stdin().is_terminal()
}

impl Console {
    /// Reads a line at a time.
    pub fn lines() -> Self {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        let editor = (is_attended() && io::stdout().is_terminal())
            .then(|| DefaultEditor::with_config(config));
        Self { raw: false, keys: Keys::default(), editor: editor.and_then(std::result::Result::ok) }
    }

    /// Takes each key as a line, if there is a terminal to take it from.
    pub fn keys() -> Self {
        Self {
            raw: is_attended() && terminal::enable_raw_mode().is_ok(),
            keys: Keys::default(),
            editor: None,
        }
    }

    /// Prints whole lines, or nothing for an empty text.
    pub fn say(&self, text: &str) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let text = format!("{}\n", wrapped(text.strip_suffix('\n').unwrap_or(text), width()));
        print(&if self.raw { text.replace('\n', "\r\n") } else { text })
    }

    /// Prompts for a line, and gives it as [`Console::listen`] does.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        if let Some(editor) = &mut self.editor {
            let prompt = wrapped(&format!("{} >", strip_str(prompt)), width()) + " ";
            return match editor.readline(&prompt) {
                Ok(line) => Ok(unless_leaving(line.trim().to_owned())),
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
                Err(error) => Err(Error::system("read the input")(io::Error::other(error))),
            };
        }
        print(&format!("{prompt} {} ", paint(ACCENT, ">")))?;
        let line = self.next_line()?;
        if self.raw {
            // A key leaves no trace, so that a fast game reads as a list of rounds.
            print("\r")?;
            let cleared = crossterm::execute!(
                io::stdout(),
                terminal::Clear(terminal::ClearType::CurrentLine)
            );
            cleared.map_err(Error::system("write the output"))?;
        } else if line.is_none() || !is_attended() {
            print(&format!("{}\n", plain(line.as_deref().unwrap_or_default())))?;
        }
        Ok(line.and_then(unless_leaving))
    }

    /// The next line, trimmed and in lower case, or `None` for `q` or the end of input.
    pub fn listen(&mut self) -> Result<Option<String>> {
        Ok(self.next_line()?.and_then(unless_leaving))
    }

    fn next_line(&mut self) -> Result<Option<String>> {
        let failed = Error::system("read the input");
        if self.raw {
            return self.keys.line().map_err(failed);
        }
        let mut bytes = Vec::new();
        let read = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
        if read.map_err(failed)? as u64 == MAX_LINE_BYTES {
            let cause = format!("a line is over {} kB long", MAX_LINE_BYTES >> 10);
            return Err(InputError::new(cause).mend("give one move a line").into());
        }
        let line = String::from_utf8_lossy(&bytes);
        Ok((!bytes.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if self.raw {
            // There is nobody left to tell if this fails.
            let _ = terminal::disable_raw_mode();
        }
    }
}

fn unless_leaving(line: String) -> Option<String> {
    Some(line.to_lowercase()).filter(|line| !["q", "quit", "exit"].contains(&line.as_str()))
}
