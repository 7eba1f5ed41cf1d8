use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use oddsroom_input::InputError;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Chance, Dice};

/// The state of a game in progress, and its rules.
///
/// What is hidden from the players appears in no view and no event until the game reveals it.
pub trait Game: Sized + Send + 'static {
    /// The game's name in commands and records.
    const NAME: &'static str;

    /// Everything public that is settled before play. A record holds it whole, so it must
    /// refuse to deserialize into something invalid.
    type Setup: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// What everyone at the table may know.
    type View: Clone + Debug + PartialEq + Serialize + Send;
    /// What a seat can do. It prints as, and parses from, the text that a person types.
    type Move: Clone + Debug + PartialEq + Display + FromStr<Err = Self::Refusal> + Send;
    /// Something that everyone saw happen.
    type Event: Clone + Debug + PartialEq + Serialize + Send;
    /// One decision of chance, in the game's own terms.
    type Outcome: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send;
    /// Why some text is not a move, or a move is not allowed.
    type Refusal: Error;

    /// Begins a game, and tells what happened before the first move.
    fn start(setup: &Self::Setup, chance: &mut Chance<Self::Outcome>) -> (Self, Vec<Self::Event>);

    /// Reads the outcomes that a user wants first, refusing those that cannot happen.
    fn stage(setup: &Self::Setup, text: &str) -> Result<Vec<Self::Outcome>, InputError>;

    /// The seat to move, from 0, or `None` once the game is over.
    fn to_move(&self) -> Option<usize>;

    /// The game as the table sees it.
    fn view(&self) -> Self::View;

    /// The moves open to the seat to move. One that takes an amount is listed without it, and
    /// is accepted so; practice moves are not listed.
    fn legal(&self) -> Vec<Self::Move>;

    /// Makes a move for the seat to move. A refusal leaves the state and `chance` untouched.
    fn apply(
        &mut self,
        chosen: &Self::Move,
        chance: &mut Chance<Self::Outcome>,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The strategy that plays a seat, or `None` for a person's.
    fn computer(_setup: &Self::Setup, _seat: usize) -> Option<Box<dyn Strategy<Self>>> {
        None
    }

    /// How many seats there are.
    fn seats(_setup: &Self::Setup) -> usize {
        1
    }

    /// Whether a move reveals something for practice, which a person may do and a bot may not.
    fn is_practice(_chosen: &Self::Move) -> bool {
        false
    }
}

/// The opening of a game, or one move in it, with what followed.
pub struct Step<G: Game> {
    /// The seat and its move, or `None` for the opening. A sealed move is here too, so a view
    /// tells the events and never prints another seat's move.
    pub played: Option<(usize, G::Move)>,
    /// What everyone saw happen.
    pub events: Vec<G::Event>,
    /// The game afterwards.
    pub view: G::View,
}

/// A way of playing: a computer seat, a hint or a bot.
///
/// A strategy is never stored. A resumed game tells it the events again without asking it to
/// choose, so whatever it remembers must follow from the events alone.
pub trait Strategy<G: Game>: Send {
    /// Hears something that everyone at the table saw.
    fn hear(&mut self, _event: &G::Event) {}

    /// Chooses the next move, or gives up with `None`.
    fn choose(&mut self, view: &G::View, dice: &mut Dice) -> Option<G::Move>;
}
