//! The browser view of oddsroom.
//!
//! Pages are HTML and SVG made here, from the same models, sessions and records as the terminal
//! uses. A game adds one type, a `Scene`, and one line in the list of rooms. Every answer is a
//! whole page, so a reload is always right; a small script swaps in the parts that changed.
//!
//! Drawing knows nothing of serving, which is how [`reports`] can put the same figures in a file.
//!
//! ```
//! use oddsroom_host::Home;
//! use oddsroom_web::Server;
//!
//! let server = Server::bind(0, Home::at("games"))?;
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//! // `server.run()` would now answer until the process ends.
//! # Ok::<(), oddsroom_host::Error>(())
//! ```

mod blackjack;
mod draw;
mod failure;
mod form;
mod lobby;
mod mind;
mod room;
mod scene;
mod server;
mod slots;
mod visit;
mod wumpus;

pub use server::Server;

use room::Room;

/// Every game, in the order of the lobby.
const ROOMS: &[Room] = &[
    Room::of::<slots::SlotScene>(),
    Room::of::<blackjack::TableScene>(),
    Room::of::<mind::DuelScene>(),
    Room::of::<wumpus::HuntScene>(),
];

/// Reports as self-contained pages, for `--html`.
pub mod reports {
    pub use crate::blackjack::{
        blackjack_chart_page, blackjack_hand_page, blackjack_odds_page, blackjack_ramp_page,
        blackjack_sim_page,
    };
    pub use crate::mind::mind_report_page;
    pub use crate::slots::{slots_odds_page, slots_ruin_page};
}
