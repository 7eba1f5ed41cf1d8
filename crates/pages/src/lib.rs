//! The pages of oddsroom's browser view: a request in, a page out.
//!
//! Pages are HTML and SVG made here, from the same models, sessions and records as the terminal
//! uses. A game adds one type, a `Scene`, and one line in the list of games. Every answer is a
//! whole page, so a reload is always right; a small script swaps in the parts that changed.
//!
//! There is no socket, thread, clock or disk here. The caller hands in a store and the time, and
//! runs the long [`Task`]s, so the same pages serve a local server and a single HTML file.
//!
//! ```
//! use std::sync::Arc;
//!
//! use oddsroom_core::UNWATCHED;
//! use oddsroom_host::{MemoryStore, Settings};
//! use oddsroom_pages::{Moment, Request, Site};
//!
//! let site = Site::new(Arc::new(MemoryStore::default()), Settings::default());
//! let started = site.answer(Request::post("/slots", Moment::default()), UNWATCHED);
//! assert_eq!(started.location.as_deref(), Some("/slots/games/1"));
//! ```

mod blackjack;
mod code;
mod draw;
mod entry;
mod failure;
mod form;
mod games;
mod jobs;
mod lobby;
mod mind;
mod open_games;
mod page;
mod reports;
mod request;
mod response;
mod results;
mod saved;
mod scene;
mod sharing;
mod site;
mod slots;
mod summary;
mod switches;
mod task;
mod visit;
mod wumpus;

pub use failure::Failure;
pub use games::game_names;
pub use reports::{blackjack_chart_page, report_page};
pub use request::{MAX_UPLOAD_BYTES, Moment, Request};
pub use response::Response;
pub use site::Site;
pub use task::{Prepared, Sharded, Task};
