//! Keys that need no Enter, among which a word may still be typed.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

/// How long an `h` waits to see whether it begins `help`. Any other key ends the wait.
const PAUSE: Duration = Duration::from_millis(220);

/// The letters that are a whole line. Any other begins a word, which ends at Enter.
const LETTERS: &str = "htpwq";

#[derive(Default)]
pub(super) struct Keys {
    /// The key that ended a wait.
    next: Option<Key>,
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Typed(char),
    Enter,
    Backspace,
    /// In raw mode Ctrl-C and Ctrl-D are keys too, and end the input.
    End,
    Other,
}

impl Keys {
    /// The next key or word, or `None` at the end of input.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let typed = loop {
            match self.key()? {
                Key::End => return Ok(None),
                Key::Typed(typed) if typed != ' ' => break typed.to_ascii_lowercase(),
                _ => {}
            }
        };
        if typed == 'h' && event::poll(PAUSE)? {
            self.next = Some(self.key()?);
        }
        let begins_help = matches!(self.next, Some(Key::Typed('e' | 'E')));
        match begins_help || typed.is_alphabetic() && !LETTERS.contains(typed) {
            true => self.word(typed.to_string()),
            false => Ok(Some(typed.to_string())),
        }
    }

    fn word(&mut self, mut word: String) -> io::Result<Option<String>> {
        let echo = |text: &str| write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush());
        echo(&word)?;
        // After a slow h, what is left of `help` is not to be played as keys either.
        while !["help", "elp"].contains(&word.as_str()) {
            match self.key()? {
                Key::End => return Ok(None),
                Key::Enter => return Ok(Some(word)),
                Key::Typed(typed) => {
                    word.push(typed.to_ascii_lowercase());
                    echo(&typed.to_string())?;
                }
                Key::Backspace => {
                    word.pop();
                    echo("\x08 \x08")?;
                }
                Key::Other => {}
            }
            // A slip of one finger must not swallow the picks that follow it.
            if word.len() == 2 && word.ends_with(['h', 't']) {
                self.next = word.pop().map(Key::Typed);
                return Ok(Some(word));
            } else if word.is_empty() {
                return self.line();
            }
        }
        Ok(Some("help".to_owned()))
    }

    fn key(&mut self) -> io::Result<Key> {
        if let Some(key) = self.next.take() {
            return Ok(key);
        }
        let Event::Key(key) = event::read()? else { return Ok(Key::Other) };
        Ok(match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            _ if key.kind != KeyEventKind::Press => Key::Other,
            (KeyCode::Char('c' | 'd'), true) => Key::End,
            (KeyCode::Char(typed), false) => Key::Typed(typed),
            (KeyCode::Enter, _) => Key::Enter,
            (KeyCode::Backspace, _) => Key::Backspace,
            _ => Key::Other,
        })
    }
}
