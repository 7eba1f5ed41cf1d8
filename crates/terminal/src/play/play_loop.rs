use oddsroom_core::{Game, Step, UNWATCHED};
use oddsroom_host::{Bot, Result, Session};

use super::narrator::Narrator;
use super::{Console, Input, Screen};
use crate::show::{DIM, note, paint, shell_word, warn};

/// One stay at a game, from its opening or its resuming until it ends or the player leaves.
pub(super) struct PlayLoop<S: Screen> {
    pub session: Session<S::Game>,
    pub narrator: Narrator<S>,
    pub bot: Option<Bot<S::Game>>,
    /// Whether the coach comments, which is help with every move.
    pub is_coached: bool,
}

impl<S: Screen> PlayLoop<S> {
    pub fn play(&mut self) -> Result<()> {
        if S::ONE_KEY && !self.narrator.is_json() {
            self.narrator.console = Console::keys();
        }
        self.let_others_move()?;
        while !self.session.is_over() {
            let Some(input) = self.input()? else { break };
            match input {
                Input::Move(text) => self.attempt(&text)?,
                Input::Reply(text) | Input::More(text) => {
                    self.narrator.reply(&text, self.session.game())?;
                }
            }
        }
        self.narrator.console = Console::lines();
        self.part()
    }

    /// What the player typed, or `None` if they left.
    fn input(&mut self) -> Result<Option<Input>> {
        let game = self.session.game();
        let mut prompt = self.narrator.screen.prompt(game);
        let mut line = String::new();
        loop {
            let Some(typed) = self.narrator.ask(&prompt)? else { return Ok(None) };
            if ["?", "help"].contains(&typed.as_str()) {
                return Ok(Some(Input::Reply(self.narrator.screen.help())));
            }
            line = format!("{line} {typed}").trim().to_owned();
            match self.narrator.screen.read(&line, game) {
                Input::More(question) => match near_miss(&line, S::WORDS) {
                    Some(hint) => return Ok(Some(Input::Reply(hint))),
                    None => prompt = question,
                },
                input => {
                    let is_help = matches!(input, Input::Reply(_))
                        && line.split(' ').next().is_some_and(|word| S::HELP_WORDS.contains(&word));
                    if is_help || self.is_coached {
                        self.session.note_help();
                    }
                    return Ok(Some(input));
                }
            }
        }
    }

    fn attempt(&mut self, text: &str) -> Result<()> {
        match self.session.play(text)? {
            Ok(step) => {
                self.tell(step)?;
                self.let_others_move()
            }
            Err(refusal) => {
                let why = near_miss(text, S::WORDS).unwrap_or(refusal);
                self.narrator.refuse(&why, self.session.game())
            }
        }
    }

    fn let_others_move(&mut self) -> Result<()> {
        while let Some(step) = self.others_move()? {
            self.tell(step)?;
        }
        self.session.take_warnings().iter().for_each(warn);
        self.narrator.pause(self.session.game())
    }

    fn others_move(&mut self) -> Result<Option<Step<S::Game>>> {
        match (self.session.play_computer()?, &mut self.bot) {
            (None, Some(bot)) => bot.play(&mut self.session, UNWATCHED),
            (step, _) => Ok(step),
        }
    }

    pub fn tell(&mut self, step: Step<S::Game>) -> Result<()> {
        self.bot.iter_mut().for_each(|bot| bot.hear(&step));
        self.narrator.tell(step, self.session.game())
    }

    /// The last words. The seed of a game that can be resumed would still foretell it.
    fn part(&mut self) -> Result<()> {
        let Self { session, narrator, bot, .. } = self;
        bot.iter_mut().for_each(|bot| bot.end_game(session.game()));
        let seed = format!("Seed {}.", session.seed());
        let keepsake = match (session.record(), session.game().to_move()) {
            (Some(path), Some(_)) => {
                format!("The game is saved. To go on: oddsroom resume {}", shell_word(path))
            }
            (Some(path), None) => {
                format!("{seed} To see it again: oddsroom replay {}", shell_word(path))
            }
            (None, _) => seed,
        };
        if narrator.is_json() {
            note(keepsake);
            return Ok(());
        }
        let farewell = narrator.screen.farewell(session.game());
        let odds = narrator.screen.odds_command();
        narrator.say(&format!("\n{}\n", farewell.trim_matches('\n')))?;
        narrator.say(&format!("{}\nFor the odds: {odds}", paint(DIM, keepsake)))
    }
}

/// A question, if a line that was not understood begins one slip away from a known word.
fn near_miss(line: &str, words: &[&str]) -> Option<String> {
    let typed = line.split(' ').next().filter(|typed| typed.len() > 2)?;
    let mut known = words.iter().chain(&["help", "quit"]);
    if known.clone().any(|word| word.starts_with(typed)) {
        return None;
    }
    let near = known.find(|word| strsim::osa_distance(word, typed) == 1)?;
    Some(format!("Did you mean \"{near}\"?"))
}

#[cfg(test)]
mod tests {
    use super::near_miss;

    #[test]
    fn only_a_slip_gets_a_suggestion() {
        let hint = |line| near_miss(line, &["map", "move"]);
        assert_eq!(hint("mpa").as_deref(), Some("Did you mean \"map\"?"));
        assert_eq!(["move 9", "mov", "m", "xyzzy"].map(hint), [None, None, None, None]);
    }
}
