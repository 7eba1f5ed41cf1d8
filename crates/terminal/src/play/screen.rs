use oddsroom_core::{Game, Step, Summarize};
use serde_json::{Map, Value};

/// One game in words. It hears every step, also when a game is resumed or replayed, so whatever
/// it remembers must follow from the steps alone.
///
/// Text may have several lines and needs no newline at its end; an empty string prints nothing.
/// Each method is given the game as it stands, which shows only what is public.
pub(crate) trait Screen: Sized {
    type Game: Summarize;

    /// Whether, at a terminal, a key is a whole line without Enter.
    const ONE_KEY: bool = false;
    /// Whether the same set-up is offered again when the game ends.
    const REMATCH: bool = false;
    /// Its commands and moves, of which a near miss is suggested.
    const WORDS: &[&str] = &[];
    /// The commands that give a hint, the odds or something hidden, which the record notes.
    const HELP_WORDS: &[&str] = &["hint", "odds", "why", "w"];

    fn new(setup: &<Self::Game as Game>::Setup, look: Look) -> Self;

    /// The title and a short how-to-play, shown first.
    fn welcome(&self) -> String;

    /// The answer to `?`: every move and command word.
    fn help(&self) -> String;

    /// What happened in the opening or a move. It must not give away another seat's sealed move.
    fn tell(&mut self, step: &Step<Self::Game>, game: &Self::Game) -> String;

    /// Where things stand, for a player who comes back to the game.
    fn recap(&mut self, game: &Self::Game) -> String;

    /// What the player is asked, without the `>`.
    fn prompt(&self, game: &Self::Game) -> String;

    /// What a line means, given trimmed and in lower case. `?` and `q` never come here.
    fn read(&mut self, line: &str, _game: &Self::Game) -> Input {
        Input::Move(line.to_owned())
    }

    /// Adds to the view in `--json`, such as the coach's figures.
    fn annotate(&mut self, _view: &mut Map<String, Value>, _game: &Self::Game) {}

    /// The last words, whether the game is over or the player leaves.
    fn farewell(&mut self, game: &Self::Game) -> String;

    /// One command that explains this game's odds.
    fn odds_command(&self) -> String;
}

/// How a game is being looked at.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    /// Output is a terminal, so cards, reels and bars may be drawn. Otherwise keep to sentences.
    pub drawn: bool,
    /// `--coach` was given.
    pub coach: bool,
    /// The coach judges against perfect play, where it would otherwise be lenient.
    pub exact: bool,
    /// An outside bot has a computer's seat.
    pub bot: bool,
    /// A record is being retold, so nobody is there to be asked.
    pub replay: bool,
}

/// What a typed line is.
pub(crate) enum Input {
    /// The text of a move, for the game to accept or refuse.
    Move(String),
    /// A command word, and its answer.
    Reply(String),
    /// Half a move. The next line answers this prompt, and the two are read again as one.
    More(String),
}
