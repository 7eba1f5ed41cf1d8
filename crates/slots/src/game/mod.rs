//! Playing a machine.

mod event;
mod ledger;
mod moves;
mod picture;
mod setup;
mod slot;
mod spin;
mod stage;
mod telling;

pub use self::event::{BetLimit, Event, RoundResult, View};
pub use self::ledger::{Expected, Ledger};
pub use self::moves::{Move, Refusal};
pub use self::picture::{Motion, Picture};
pub use self::setup::Setup;
pub use self::slot::{Played, Slot};
pub use self::spin::{Coin, Drawing, Fall, Held, Spin, Stops, Win};
