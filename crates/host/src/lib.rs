//! Runs any game: sessions and their records, outside bots, simulations on threads or as shards.
//!
//! The models know no file, clock or thread, and the views should not each solve saving and
//! resuming again. This crate stands between them. It is generic over
//! [`Game`](oddsroom_core::Game) and [`Experiment`](oddsroom_core::Experiment) and knows no game
//! by name, so a new game is recorded, resumed and spread over a cluster without a line here.
//!
//! ```
//! use oddsroom_core::Game;
//! use oddsroom_host::{Result, Start};
//!
//! /// Plays any game to its end, always with the first legal move, and counts the moves.
//! fn length<G: Game>(setup: G::Setup) -> Result<u64> {
//!     let (mut session, _opening) = Start::<G>::new(setup, 7).begin()?;
//!     while let Some(first) = session.game().legal().first() {
//!         session.play(&first.to_string())?.expect("a legal move is accepted");
//!         while session.play_computer()?.is_some() {}
//!     }
//!     Ok(session.moves())
//! }
//! ```

mod bot;
mod challenge;
mod clock;
mod compat;
mod error;
mod files;
mod label;
mod line;
mod lock;
mod marking;
mod record;
mod seed;
mod session;
mod settings;
mod simulation;
mod store;
mod stream;

pub use bot::{Bot, dismiss_bots};
pub use challenge::{Challenge, Ranking, Standing, Standings};
pub use clock::{local_day, unix_time};
pub use compat::is_a_name;
pub use error::{Error, Result};
pub use files::{Disk, files_in, read_file, write_file};
pub use line::Line;
pub use lock::lock;
pub use marking::{Class, Marked};
pub use record::{Record, RecordFile, SavedGame};
pub use seed::fresh_seed;
pub use session::{Played, Replay, Session, Start};
pub use settings::Settings;
pub use simulation::{Part, Shard, Shards, Simulated, Simulation};
pub use store::{Change, Home, MemoryStore, Store, record_name};
pub use stream::{Access, Stream};
