//! Looking ahead over the belief, for the chance of winning the whole game.
//!
//! Walking among caves that are certainly empty costs nothing and can only teach, so a
//! [`position`] takes every such look before it weighs a [`gamble`], and only gambles branch.
//! Where the [`tree`] of all that may follow is small, it is solved. Otherwise the [`solver`] plays
//! each gamble out on the same sampled deals, by a rule of thumb, until one is clearly best.
//!
//! For speed a set of caves is one word, and [`step`] restates the rules on such sets. Tests hold
//! its results to those of a plain search of every move on small maps.

mod board;
mod book;
mod gamble;
mod position;
mod solver;
mod step;
mod tree;
mod world;

pub(crate) use book::Book;
pub(crate) use gamble::Gamble;
pub(crate) use solver::Solver;
