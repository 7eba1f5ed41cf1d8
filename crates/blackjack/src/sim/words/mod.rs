//! The reports as documents, so that every view rounds and labels them alike.

mod counts;
mod facts;
mod game;
mod ranking;
mod reports;
