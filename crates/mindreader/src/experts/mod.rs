//! Ways of counting a player's habits, shared by the predictors.
//!
//! Each gives a *lean*: from 1, sure of heads, through 0 to -1, sure of tails.

mod matcher;
mod ngrams;
mod panel;
mod rhythm;
mod trail;
mod tree;
mod votes;

pub(crate) use matcher::Matcher;
pub(crate) use ngrams::NGrams;
pub(crate) use panel::{INPUTS, Inputs, Panel};
pub(crate) use rhythm::{Echoes, Runs};
pub(crate) use trail::{Signal, Trail};
pub(crate) use tree::{Leaf, Tree};
pub(crate) use votes::{Votes, sign};
