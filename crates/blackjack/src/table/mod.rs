//! The table: up to seven players against the dealer, one move at a time.
//!
//! [`Table`] stops only where a seat has a choice. The deal, the peek, hands with nothing left
//! to decide, the dealer's draws and the pay all follow from the move before, as its events.
//! It is made of a [`Shoe`](crate::Shoe), a [`Dealer`] and some [`Player`]s, which can also be
//! driven by a dealing loop of your own.
//!
//! The game ends when no person can bet. A table of computers alone waits between rounds for an
//! onlooker, who moves as one seat more than there are and can only [`Move::Deal`].

mod account;
mod advice;
mod bank;
mod betting;
mod dealer;
mod dealing;
mod event;
mod game;
mod limits;
mod moves;
mod player;
mod refusal;
mod seat;
mod seat_view;
mod setup;
mod side_stakes;
mod stage;
mod stake;
mod state;
mod view;

pub use account::{Account, SideAccount};
pub use dealer::Dealer;
pub use event::Event;
pub use limits::{BetLimits, MAX_BET, MAX_SEATS, MAX_SPOTS, MIN_BET};
pub use moves::Move;
pub use player::Player;
pub use refusal::Refusal;
pub use seat::Seat;
pub use seat_view::{HandView, SeatView, SideBetView};
pub use setup::{Setup, check_seat_count};
pub use state::Table;
pub use view::{DealerView, Phase, SeatSummary, SeatSummary as Glance, ShoeView, View};

pub use crate::settlement::{HandResult, HandResult as Verdict};
pub use crate::turn::Turn;
