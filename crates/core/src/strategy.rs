use crate::{Dice, Game};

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
