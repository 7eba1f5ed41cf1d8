//! Which game, and which count? Each is given its own indices and best ramp, and ranked by SCORE.

mod games_file;
mod ranking;
mod search;
mod shared_shoes;

pub(super) use games_file::read_games;
pub use ranking::{Compared, Gap, Ranking};
pub(super) use search::MAX_GAMES;
pub use search::{Comparison, Contenders};
pub use shared_shoes::{SharedShoes, ShoeTallies};
