use serde::Serialize;

/// One cave, as it is at a moment of a game: a piece of the map joined to what is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cave<'a> {
    /// Its number, from 0.
    pub number: usize,
    /// Its name.
    pub name: &'a str,
    /// Where its tunnels lead, in the file's order.
    pub tunnels: &'a [usize],
    /// Whether the player has been in it.
    pub visited: bool,
    /// What someone who walked in would meet first.
    pub contents: CaveContents,
}

/// What is in a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CaveContents {
    /// Nothing.
    Empty,
    /// A wumpus, which under Yob's rules may be sitting over a pit or under bats.
    Wumpus,
    /// A bottomless pit.
    Pit,
    /// Bats that carry people off.
    Bats,
}
