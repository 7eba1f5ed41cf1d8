use serde::Serialize;

use crate::CaveContents;

pub(crate) const UNKNOWN: &str = "unknown";

/// One cave of a [`Maze`](crate::Maze): a piece of the map joined to what is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cave<'a> {
    /// Its number, from 0.
    pub number: usize,
    /// Its name on the map.
    pub name: &'a str,
    /// Where its tunnels lead, in the file's order.
    pub tunnels: &'a [usize],
    /// Whether the player has been in it.
    pub visited: bool,
    /// What someone who walked in would meet first.
    pub contents: CaveContents,
}

impl<'a> Cave<'a> {
    /// Its name as the player knows it: `unknown` until it has been visited.
    pub fn name(&self) -> &'a str {
        if self.visited { self.name } else { UNKNOWN }
    }
}
