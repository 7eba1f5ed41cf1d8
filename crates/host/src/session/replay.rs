use oddsroom_core::{Chance, Dice, Game, Step};
use oddsroom_input::{InputError, quote};

use super::play::Session;
use crate::label::damaged;
use crate::record::{Entry, Record};

/// A recorded game being played again, by staging the outcomes that it had.
///
/// No generator and no strategy is asked for anything, so a record outlives changes to both.
pub struct Replay<G: Game> {
    record: Record,
    session: Session<G>,
    /// How many outcomes chance has given, which tells how much of the staging is used up.
    outcomes: usize,
    /// Whether any move so far followed some help, or was itself a peek.
    pub(crate) was_helped: bool,
}

impl<G: Game> Replay<G> {
    /// Opens the recorded game.
    pub fn begin(record: Record) -> Result<(Self, Step<G>), InputError> {
        let header = record.header::<G>()?;
        let opening = &header.chance.opening;
        let mut chance = recorded(opening);
        let (game, events) = G::start(&header.setup, &mut chance);
        check(&mut chance, opening).map_err(|error| record.place(error))?;
        let outcomes = opening.len();
        let (session, step) = Session::open(header, game, chance, events);
        Ok((Self { record, session, outcomes, was_helped: false }, step))
    }

    /// The game as far as it has been replayed.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// Makes the next recorded move, if there is one.
    pub fn next_step(&mut self) -> Result<Option<Step<G>>, InputError> {
        let Some(entry) = self.record.entry()? else { return Ok(None) };
        self.apply(&entry).map(Some).map_err(|error| self.record.place(error))
    }

    /// Makes the remaining moves, giving each to `hear`, and leaves the game ready to go on as
    /// the unbroken one would.
    pub fn finish(mut self, mut hear: impl FnMut(Step<G>, &G)) -> Result<Session<G>, InputError> {
        while let Some(step) = self.next_step()? {
            hear(step, self.session.game());
        }
        let mut session = self.session;
        let staged = &session.header.chance.staged;
        session.chance = recorded(staged.get(self.outcomes..).unwrap_or_default());
        (session.record, session.warnings) = self.record.finish();
        Ok(session)
    }

    fn apply(&mut self, entry: &Entry<G::Outcome>) -> Result<Step<G>, InputError> {
        let game = &mut self.session.game;
        if game.to_move() != Some(entry.seat) {
            return Err(damaged("record", format!("seat {} moves out of turn", entry.seat)));
        }
        let refused = |why| damaged("record", format!("{} is refused: {why}", quote(&entry.text)));
        let chosen: G::Move = entry.text.parse().map_err(refused)?;
        let mut chance = recorded(&entry.chance);
        let events = game.apply(&chosen, &mut chance).map_err(refused)?;
        check(&mut chance, &entry.chance)?;
        self.was_helped |= entry.helped || G::is_practice(&chosen);
        self.outcomes += entry.chance.len();
        self.session.moves += 1;
        Ok(self.session.tell(Some((entry.seat, chosen)), events))
    }
}

/// Chance that gives these outcomes first. Its dice are replaced before a live move.
fn recorded<O: Clone>(outcomes: &[O]) -> Chance<O> {
    Chance::staged(Dice::new(0), outcomes.iter().cloned())
}

/// The game must have asked for exactly the outcomes that the record has.
fn check<O: Clone + PartialEq>(chance: &mut Chance<O>, expected: &[O]) -> Result<(), InputError> {
    match chance.take() {
        Ok(given) if given == expected => Ok(()),
        Ok(_) => Err(damaged("record", "the chance outcomes do not fit the move")),
        Err(fault) => Err(damaged("record", fault)),
    }
}
