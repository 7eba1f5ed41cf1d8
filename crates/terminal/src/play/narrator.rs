use oddsroom_core::{Game, Step};
use oddsroom_host::{Line, Result};
use serde_json::{Value, json};

use super::{Console, Screen};
use crate::show::{WARN, paint, print_json};

/// Tells a game through its screen, in words or as lines of JSON.
pub(super) struct Narrator<S: Screen> {
    pub screen: S,
    pub console: Console,
    /// With `--json`, the events that the next line will carry.
    untold: Option<Vec<<S::Game as Game>::Event>>,
}

impl<S: Screen> Narrator<S> {
    pub fn new(screen: S, json: bool) -> Self {
        Self { screen, console: Console::lines(), untold: json.then(Vec::new) }
    }

    pub fn is_json(&self) -> bool {
        self.untold.is_some()
    }

    /// Words that JSON has no place for.
    pub fn say(&self, text: &str) -> Result<()> {
        if self.is_json() { Ok(()) } else { self.console.say(text) }
    }

    pub fn tell(&mut self, step: Step<S::Game>, game: &S::Game) -> Result<()> {
        let words = self.screen.tell(&step, game);
        if let Some(untold) = &mut self.untold {
            untold.extend(step.events);
        }
        self.say(&words)
    }

    /// Marks that the game waits for a person or is over, which is when a line is due.
    pub fn pause(&mut self, game: &S::Game) -> Result<()> {
        self.line(game, None)
    }

    pub fn refuse(&mut self, why: &str, game: &S::Game) -> Result<()> {
        let mut letters = why.chars();
        let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        let stop = if why.ends_with(['.', '?']) { "" } else { "." };
        self.say(&paint(WARN, format!("{first}{}{stop}", letters.as_str())))?;
        self.line(game, Some(("error", why)))
    }

    /// Answers a command word.
    pub fn reply(&mut self, text: &str, game: &S::Game) -> Result<()> {
        self.say(text)?;
        self.line(game, Some(("text", &anstream::adapter::strip_str(text).to_string())))
    }

    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        if self.is_json() { self.console.listen() } else { self.console.ask(prompt) }
    }

    fn line(&mut self, game: &S::Game, extra: Option<(&str, &str)>) -> Result<()> {
        let Some(untold) = &mut self.untold else { return Ok(()) };
        let mut line = json!(Line::new(game, std::mem::take(untold)));
        if let Value::Object(view) = &mut line["view"] {
            self.screen.annotate(view, game);
        }
        if let Some((field, text)) = extra {
            line[field] = text.into();
        }
        print_json(&line)
    }
}
