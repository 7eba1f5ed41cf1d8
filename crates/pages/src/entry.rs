//! A [`Scene`] without its types, so that all the games fit in one list.

use std::any::Any;
use std::sync::Arc;

use maud::{Markup, html};
use oddsroom_core::{Game, Watch};
use oddsroom_host::{Marked, Record, Replay, Session, Start, Store};

use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;

pub(crate) struct GameEntry {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub style: &'static str,
    pub tools: &'static [Tool],
    pub practice: &'static [&'static str],
    pub art: fn() -> Markup,
    pub start: fn(&Form, Option<&dyn OpenGame>, &dyn Store) -> Result<Started>,
    pub mark: fn(Record, Watch) -> oddsroom_host::Result<Marked>,
    pub reopen: fn(Record) -> Result<Box<dyn OpenGame>>,
}

/// A new game, and its record's number if it could be recorded.
pub(crate) type Started = (Box<dyn OpenGame>, Option<u64>);

impl GameEntry {
    pub const fn of<S: Scene>() -> Self {
        Self {
            name: S::Game::NAME,
            title: S::TITLE,
            about: S::ABOUT,
            style: S::STYLE,
            tools: S::TOOLS,
            practice: S::PRACTICE,
            art: S::art,
            start: Playing::<S>::start,
            mark: Marked::of::<S::Game>,
            reopen: Playing::<S>::reopen,
        }
    }

    /// The address of one of its games.
    pub fn path(&self, number: u64) -> String {
        format!("/{}/games/{number}", self.name)
    }
}

/// A game that is open.
pub(crate) trait OpenGame: Any + Send {
    fn turn(&self) -> u64;
    /// Whether closing it would lose nothing.
    fn is_recorded(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Whether a person has made a move in it.
    fn is_begun(&self) -> bool;
    fn label(&self) -> String;
    /// Lets go of the record, so that a terminal can resume the game.
    fn unlock(&mut self);
    /// Takes the record back, and tells whether it is as it was left.
    fn lock(&mut self) -> bool;
    /// Makes a move and the computers' answers, or tells why it is refused.
    fn play(&mut self, text: &str, visit: &Visit, store: &Arc<dyn Store>)
    -> Result<Option<String>>;
    fn draw(&mut self, visit: &Visit) -> Drawn;
    fn panel(&self, name: &str, visit: &Visit) -> Option<Work>;
}

/// A game's page, before it is framed.
pub(crate) struct Drawn {
    pub body: Markup,
    pub news: String,
    pub warnings: Vec<String>,
}

struct Playing<S: Scene> {
    session: Session<S::Game>,
    scene: S,
    is_begun: bool,
    /// How the files that it was started from were read, until that has been shown.
    notes: Markup,
}

impl<S: Scene> Playing<S> {
    fn start(form: &Form, before: Option<&dyn OpenGame>, store: &dyn Store) -> Result<Started> {
        let before = before.and_then(|open| (open as &dyn Any).downcast_ref::<Self>());
        let start = match (before, form.text("again")) {
            (Some(before), Some(again)) => before.session.rematch(again == "same"),
            _ => Self::asked_for(form, before)?,
        };
        let (mut session, opening) = start.begin()?;
        let number = session.record_in_store(store);
        let mut scene = S::new(session.setup());
        scene.hear(&opening, session.game());
        let mut playing = Self { session, scene, is_begun: false, notes: form.notes() };
        playing.let_others_move()?;
        Ok((Box::new(playing), number))
    }

    fn asked_for(form: &Form, before: Option<&Self>) -> Result<Start<S::Game>> {
        let setup = S::setup(form, before.map(|playing| (&playing.scene, playing.session.game())))?;
        let start = Start::new(setup, form.seed()?);
        Ok(match form.text("stage") {
            Some(text) => start.stage(text)?,
            None => start,
        })
    }

    fn reopen(record: Record) -> Result<Box<dyn OpenGame>> {
        let (replay, opening) = Replay::begin(record)?;
        let mut scene = S::new(replay.session().setup());
        scene.hear(&opening, replay.session().game());
        let setup = replay.session().setup();
        let is_persons: Vec<_> = (0..S::Game::seats(setup))
            .map(|seat| S::Game::computer(setup, seat).is_none())
            .collect();
        let mut is_begun = false;
        let session = replay.finish(|step, game| {
            is_begun |= step.played.as_ref().is_some_and(|(seat, _)| is_persons[*seat]);
            scene.settle();
            scene.hear(&step, game);
        })?;
        let mut playing = Self { session, scene, is_begun, notes: html! {} };
        playing.let_others_move()?;
        playing.scene.settle();
        Ok(Box::new(playing))
    }

    fn let_others_move(&mut self) -> Result<()> {
        while let Some(step) = self.session.play_computer()? {
            self.scene.hear(&step, self.session.game());
        }
        Ok(())
    }
}

impl<S: Scene> OpenGame for Playing<S> {
    fn turn(&self) -> u64 {
        self.session.moves()
    }

    fn is_recorded(&self) -> bool {
        self.session.record().is_some()
    }

    fn is_over(&self) -> bool {
        self.session.is_over()
    }

    fn is_begun(&self) -> bool {
        self.is_begun
    }

    fn label(&self) -> String {
        self.scene.label(self.session.game())
    }

    fn unlock(&mut self) {
        self.session.unlock();
    }

    fn lock(&mut self) -> bool {
        self.session.lock()
    }

    fn play(
        &mut self,
        text: &str,
        visit: &Visit,
        store: &Arc<dyn Store>,
    ) -> Result<Option<String>> {
        self.scene.go_live(store);
        if self.scene.is_helping(visit) {
            self.session.note_help();
        }
        match self.session.play(text)? {
            Ok(step) => self.scene.hear(&step, self.session.game()),
            Err(refusal) => return Ok(Some(refusal)),
        }
        self.is_begun = true;
        self.let_others_move().map(|()| None)
    }

    fn draw(&mut self, visit: &Visit) -> Drawn {
        let game = self.session.game();
        let (body, news) = (self.scene.draw(game, visit), self.scene.announce(game));
        let body = html! { #readings data-region { (std::mem::take(&mut self.notes)) } (body) };
        self.scene.settle();
        Drawn { body, news, warnings: self.session.take_warnings() }
    }

    fn panel(&self, name: &str, visit: &Visit) -> Option<Work> {
        self.scene.panel(name, self.session.game(), visit)
    }
}
