//! What is odd about a map.

use std::fmt::Write;

use serde::Serialize;

use super::CaveMap;

/// The oddities of a map. None of them is an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MapReport {
    /// How many caves there are.
    pub caves: usize,
    /// How many tunnels there are, counting each direction.
    pub tunnels: usize,
    /// The tunnels, as `[from, to]`, with none coming back.
    pub one_way: Vec<[usize; 2]>,
    /// The caves with a tunnel to themselves.
    pub loops: Vec<usize>,
    /// The caves that cannot be walked to from cave 0.
    pub unreachable: Vec<usize>,
    /// The caves with no tunnel to any other.
    pub dead_ends: Vec<usize>,
    /// The caves from which cave 0 cannot be walked to.
    pub no_return: Vec<usize>,
    /// Whether there are enough caves for a game.
    pub playable: bool,
}

impl CaveMap {
    /// Looks the map over.
    pub fn check(&self) -> MapReport {
        let caves = |test: &dyn Fn(usize) -> bool| (0..self.size()).filter(|&c| test(c)).collect();
        let (reached, returns) = (self.reachable(0, |_| true), self.entrances.flood(0, |_| true));
        MapReport {
            caves: self.size(),
            tunnels: (0..self.size()).map(|cave| self.tunnels(cave).len()).sum(),
            one_way: self.ways().filter(|&[from, to]| !self.leads(to, from)).collect(),
            loops: caves(&|cave| self.leads(cave, cave)),
            unreachable: caves(&|cave| !reached[cave]),
            dead_ends: caves(&|cave| self.neighbours(cave).iter().all(|&to| to == cave)),
            no_return: caves(&|cave| !returns[cave]),
            playable: self.size() >= Self::PLAYABLE,
        }
    }

    /// The map in Graphviz's language. A two-way tunnel is one line without arrowheads.
    pub fn to_dot(&self) -> String {
        let mut dot =
            String::from("digraph caves {\n  overlap=false;\n  node [shape=box, style=rounded];\n");
        for cave in 0..self.size() {
            let name = self.name(cave).replace('\\', "\\\\").replace('"', "\\\"");
            _ = writeln!(dot, "  {cave} [label=\"{cave}: {}\"];", name.replace('&', "&amp;"));
        }
        for [from, to] in self.ways() {
            if from == to || !self.leads(to, from) {
                _ = writeln!(dot, "  {from} -> {to};");
            } else if from < to {
                _ = writeln!(dot, "  {from} -> {to} [dir=none];");
            }
        }
        dot + "}\n"
    }

    fn ways(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        (0..self.size()).flat_map(|from| self.neighbours(from).iter().map(move |&to| [from, to]))
    }
}
