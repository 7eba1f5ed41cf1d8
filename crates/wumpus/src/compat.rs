//! Released items that have successors.

pub use crate::coach::HuntVerdict as Verdict;
pub use crate::map::CaveMap as CaveMaze;
use crate::{Cave, CaveMap, Hazards};

impl CaveMap {
    /// A cave with its contents, when the hazards are placed so.
    #[deprecated(note = "use `Maze::cave`")]
    pub fn cave(&self, number: usize, hazards: &Hazards, visited: bool) -> Cave<'_> {
        let (name, tunnels) = (self.name(number), self.tunnels(number));
        Cave { number, name, tunnels, visited, contents: hazards.contents(number) }
    }
}
