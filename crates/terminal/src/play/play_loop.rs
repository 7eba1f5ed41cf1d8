use oddsroom_core::{Game, Step, UNWATCHED};
use oddsroom_host::{Bot, Result, Session};

use super::narrator::Narrator;
use super::{Console, Input, Screen};
use crate::show::{DIM, note, paint, warn};

/// One stay at a game, from its opening or its resuming until it ends or the player leaves.
pub(super) struct PlayLoop<S: Screen> {
    pub session: Session<S::Game>,
    pub narrator: Narrator<S>,
    pub bot: Option<Bot<S::Game>>,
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
                Input::More(question) => prompt = question,
                input => return Ok(Some(input)),
            }
        }
    }

    fn attempt(&mut self, text: &str) -> Result<()> {
        match self.session.play(text)? {
            Ok(step) => {
                self.tell(step)?;
                self.let_others_move()
            }
            Err(refusal) => self.narrator.refuse(&refusal, self.session.game()),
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
        let Self { session, narrator, bot } = self;
        bot.iter_mut().for_each(|bot| bot.end_game(session.game()));
        let quoted = |path: &std::path::Path| {
            let path = path.to_string_lossy();
            shlex::try_quote(&path).map(Into::into).unwrap_or_else(|_| path.to_string())
        };
        let seed = format!("Seed {}.", session.seed());
        let keepsake = match (session.record(), session.game().to_move()) {
            (Some(path), Some(_)) => format!("To go on: oddsroom resume {}", quoted(path)),
            (Some(path), None) => {
                format!("{seed} To see it again: oddsroom replay {}", quoted(path))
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
