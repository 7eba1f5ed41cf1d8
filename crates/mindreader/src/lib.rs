//! A heads-or-tails mind reader, its predictors and tests of randomness.
//!
//! People cannot toss a coin in their heads. A [`MindReader`] keeps the [`Past`] and asks a
//! [`Predictor`] what comes next. Keeping the past and drawing a conclusion from it are separate
//! jobs, so a new way to predict is one small type, and swapping it in is one line:
//!
//! ```
//! use oddsroom_mindreader::predictors::TimeSeries;
//! use oddsroom_mindreader::{MindReader, Side};
//!
//! let mut reader = MindReader::new(2, TimeSeries);
//! for choice in [Side::Heads, Side::Tails].repeat(3) {
//!     reader.store_guess(choice);
//! }
//! assert_eq!(reader.past().context().to_string(), "ht");
//! assert_eq!(reader.prediction(), 1.0); // It is sure to guess heads.
//! ```
//!
//! In the game, a [`Duel`], the reader is a seat like any other: its move is the sealed guess.
//! It hears a choice only after that move, so it could not cheat if it tried.
//!
//! The same predictors are measured on recorded people, each a [`Sequence`], by a [`Scoring`].
//! [`Training`] makes the [`Model`] of the best one, and a [`RandomnessReport`] tells a person how random
//! they were.

mod compat;
mod counter;
mod crowd;
mod experts;
mod game;
mod memory;
mod method;
mod options;
mod past;
mod predictor;
pub mod predictors;
mod reader;
mod report;
mod score;
mod scoreboard;
mod sequence;
mod shift_buffer;
mod side;

pub use compat::*;
pub use counter::HtCounter;
pub use crowd::{Model, Training};
pub use game::{
    Coach, Duel, Event, Expectation, Move, NoChance, Refusal, Score, Seat, Setup, View,
};
pub use memory::Memory;
pub use method::{Method, MethodList};
pub use oddsroom_core::Dice;
pub use options::MindOptions;
pub use past::{GuessRound, Past};
pub use predictor::Predictor;
pub use reader::MindReader;
pub use report::{
    Count, Findings, Percentile, Predictability, Randomness, RandomnessReport, Remark,
};
pub use score::Scoring;
pub use scoreboard::{Rank, Scoreboard};
pub use sequence::{Sequence, TableOptions};
pub use shift_buffer::ShiftBuffer;
pub use side::Side;
