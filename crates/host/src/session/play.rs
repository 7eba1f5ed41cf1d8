use std::path::Path;

use oddsroom_core::{Chance, Game, Step, Strategy};

use crate::error::{Error, Result};
use crate::record::{Entry, Header, RecordFile, unrecorded};
use crate::seed::DiceStream;
use crate::store::Store;

/// A game in progress. Terminal, browser and bots all play through one of these.
///
/// Each move is in the record before its [`Step`] is given out to be shown.
pub struct Session<G: Game> {
    pub(crate) header: Header<G>,
    pub(super) game: G,
    pub(super) chance: Chance<G::Outcome>,
    /// By seat; `None` for a seat whose moves come from outside.
    computers: Vec<Option<Box<dyn Strategy<G>>>>,
    pub(super) moves: u64,
    /// Whether the next move follows some help.
    is_helped: bool,
    pub(super) record: Option<RecordFile>,
    pub(super) warnings: Vec<String>,
}

/// A move's step, or why the move was refused, which costs nothing.
pub type Played<G> = std::result::Result<Step<G>, String>;

impl<G: Game> Session<G> {
    /// Seats the computers, and tells them of the opening.
    pub(super) fn open(
        header: Header<G>,
        game: G,
        chance: Chance<G::Outcome>,
        events: Vec<G::Event>,
    ) -> (Self, Step<G>) {
        let setup = &header.setup;
        let computers = (0..G::seats(setup)).map(|seat| G::computer(setup, seat)).collect();
        let mut session = Self {
            header,
            game,
            chance,
            computers,
            moves: 0,
            is_helped: false,
            record: None,
            warnings: Vec::new(),
        };
        let opening = session.tell(None, events);
        (session, opening)
    }

    /// Makes the move that somebody typed, for the seat to move.
    ///
    /// An error, unlike a refusal, ends the session: a staged outcome could not happen.
    pub fn play(&mut self, text: &str) -> Result<Played<G>> {
        match text.trim().to_lowercase().parse::<G::Move>() {
            Ok(chosen) => self.play_move(chosen),
            Err(refusal) => Ok(Err(refusal.to_string())),
        }
    }

    /// As [`Session::play`], for a move that needs no parsing.
    pub(crate) fn play_move(&mut self, chosen: G::Move) -> Result<Played<G>> {
        let Some(seat) = self.game.to_move() else { return Ok(Err("the game is over".into())) };
        self.chance.use_dice(DiceStream::Chance.dice(self.seed(), self.moves + 1));
        let events = match self.game.apply(&chosen, &mut self.chance) {
            Ok(events) => events,
            Err(refusal) => return Ok(Err(refusal.to_string())),
        };
        let chance = self.chance.take().map_err(|fault| fault.in_file("--stage"))?;
        self.moves += 1;
        let helped = std::mem::take(&mut self.is_helped);
        if self.record.is_some() {
            self.append(&Entry {
                seat,
                text: chosen.to_string(),
                chance,
                helped,
                over: self.is_over(),
            });
        }
        Ok(Ok(self.tell(Some((seat, chosen)), events)))
    }

    /// Makes one move if a computer is to move.
    pub fn play_computer(&mut self) -> Result<Option<Step<G>>> {
        let mut dice = self.strategy_dice();
        let Some(seat) = self.game.to_move() else { return Ok(None) };
        let Some(Some(computer)) = self.computers.get_mut(seat) else { return Ok(None) };
        let chosen = computer.choose(&self.game.view(), &mut dice);
        let stuck = || Error::Player(format!("the computer in seat {} has no move", seat + 1));
        self.play_for_strategy(chosen.ok_or_else(stuck)?).map(Some)
    }

    /// A strategy's move, for which a refusal is a fault.
    pub(crate) fn play_for_strategy(&mut self, chosen: G::Move) -> Result<Step<G>> {
        let illegal =
            |why| Error::Player(format!("a strategy played {chosen}, which is illegal: {why}"));
        if G::is_practice(&chosen) {
            return Err(illegal("it is for practice only".to_owned()));
        }
        self.play_move(chosen.clone())?.map_err(illegal)
    }

    /// Notes that the player was shown a hint, the odds or something hidden. The next move's line
    /// in the record says so.
    pub fn note_help(&mut self) {
        self.is_helped = true;
    }

    /// Sends a seat's computer away, so that its moves come from outside.
    pub fn vacate(&mut self, seat: usize) {
        if let Some(computer) = self.computers.get_mut(seat) {
            *computer = None;
        }
    }

    /// Records the game, which must not have had a move yet.
    ///
    /// # Panics
    /// If it has, since the record would lack that move.
    pub fn record_to(&mut self, mut record: RecordFile) {
        assert_eq!(self.moves, 0, "a record begins with the game");
        match record.append(&self.header) {
            Ok(()) => self.record = Some(record),
            Err(error) => self.warnings.push(unrecorded(record.path(), &error)),
        }
    }

    /// As [`Session::record_to`], in a store. Tells the record's number, or else leaves
    /// a warning.
    pub fn record_in_store(&mut self, store: &dyn Store) -> Option<u64> {
        match store.new_record(G::NAME) {
            Ok((record, number)) => {
                self.record_to(record);
                self.record.is_some().then_some(number)
            }
            Err(error) => {
                self.warnings.push(format!("{error}; play goes on, but is not recorded"));
                None
            }
        }
    }

    /// Lets another process have the record. Call [`Session::lock`] before the next move.
    pub fn unlock(&mut self) {
        self.record.iter_mut().for_each(RecordFile::unlock);
    }

    /// Takes the record back. `false` means that another process has it or has added to it, so
    /// this session is out of date and must be dropped.
    #[must_use]
    pub fn lock(&mut self) -> bool {
        self.record.as_mut().is_none_or(RecordFile::lock)
    }

    /// The state, which shows only what is public.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What was settled before play.
    pub fn setup(&self) -> &G::Setup {
        &self.header.setup
    }

    /// The seed. It foretells the game, so show it only at the end.
    pub fn seed(&self) -> u64 {
        self.header.chance.seed
    }

    /// How many moves all the seats have made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.to_move().is_none()
    }

    /// Whether [`Session::play_computer`] would move.
    pub fn is_computers_turn(&self) -> bool {
        self.game.to_move().is_some_and(|seat| matches!(self.computers.get(seat), Some(Some(_))))
    }

    /// The record, while it is being written.
    pub fn record(&self) -> Option<&Path> {
        self.record.as_ref().map(RecordFile::path)
    }

    /// What went wrong with the record since the last call. Play goes on regardless.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The dice for whichever strategy chooses the next move.
    pub(crate) fn strategy_dice(&self) -> oddsroom_core::Dice {
        DiceStream::Strategy.dice(self.seed(), self.moves + 1)
    }

    /// After one failed write no more are tried, so the record has no gap.
    fn append(&mut self, entry: &Entry<G::Outcome>) {
        if let Some(record) = &mut self.record
            && let Err(error) = record.append(entry)
        {
            self.warnings.push(unrecorded(record.path(), &error));
            self.record = None;
        }
    }

    pub(super) fn tell(
        &mut self,
        played: Option<(usize, G::Move)>,
        events: Vec<G::Event>,
    ) -> Step<G> {
        for computer in self.computers.iter_mut().flatten() {
            events.iter().for_each(|event| computer.hear(event));
        }
        Step { played, events, view: self.game.view() }
    }
}
