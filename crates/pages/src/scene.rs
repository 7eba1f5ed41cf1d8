//! What the browser needs to know of a game.

use std::sync::Arc;

use maud::Markup;
use oddsroom_core::{Game, Step, Summarize};
use oddsroom_host::Store;
use oddsroom_input::InputError;

use crate::failure::Result;
use crate::form::Form;
use crate::jobs::Jobs;
pub(crate) use crate::task::Work;
use crate::visit::Visit;

/// One game in pictures. It hears every step, also when a record is reopened, so whatever it
/// remembers must follow from the steps alone.
///
/// Each method is given the game as it stands, which shows only what is public.
pub(crate) trait Scene: Send + Sized + 'static {
    type Game: Summarize;

    const TITLE: &'static str;
    /// What the game teaches, in a sentence for the lobby.
    const ABOUT: &'static str;
    /// Its part of the stylesheet.
    const STYLE: &'static str;
    /// Its odds pages.
    const TOOLS: &'static [Tool];
    /// The tools that are exercises, so that what is posted to them is no result to keep or share.
    const PRACTICE: &'static [&'static str] = &[];

    /// Its picture in the lobby: an `svg` of 320 by 200.
    fn art() -> Markup;

    /// The set-up that a form asks for, which from the lobby is empty. A form sent from a game's
    /// page comes with that game, whose choices or banks may carry over.
    fn setup(
        form: &Form,
        before: Option<(&Self, &Self::Game)>,
    ) -> std::result::Result<<Self::Game as Game>::Setup, InputError>;

    fn new(setup: &<Self::Game as Game>::Setup) -> Self;

    /// Takes in the opening or a move. This must be quick: slow figures belong in a panel.
    fn hear(&mut self, step: &Step<Self::Game>, game: &Self::Game);

    /// A person is about to move, so the steps from now on are not a record's history.
    fn go_live(&mut self, _store: &Arc<dyn Store>) {}

    /// What was heard so far has been shown, and is no longer news to animate or announce.
    fn settle(&mut self);

    /// Whether this page shows a hint, the odds or something hidden. A move made from it says so
    /// in the record.
    fn is_helping(&self, _visit: &Visit) -> bool {
        false
    }

    /// What tells this game from others in the lobby, such as its bank and its rules.
    fn label(&self, _game: &Self::Game) -> String {
        String::new()
    }

    /// The news, for a screen reader.
    fn announce(&self, game: &Self::Game) -> String;

    /// The page. Whatever a move may change must be inside an element with an `id` and
    /// `data-region`.
    fn draw(&self, game: &Self::Game, visit: &Visit) -> Markup;

    /// The work behind a [`Visit::panel`]. It runs after the game is let go, so that no move
    /// waits for it, and its watch asks for a stop once the page has moved on.
    fn panel(&self, _name: &str, _game: &Self::Game, _visit: &Visit) -> Option<Work> {
        None
    }
}

/// A page that needs no game in progress, at `/GAME/NAME`.
pub(crate) struct Tool {
    pub name: &'static str,
    pub title: &'static str,
    /// Draws it for a form, which is empty at first. Results go in a `data-region`.
    pub draw: fn(&Form, &Services) -> Result<Markup>,
}

/// What a tool may use besides its form.
pub(crate) struct Services {
    pub store: Arc<dyn Store>,
    pub jobs: Jobs,
}
