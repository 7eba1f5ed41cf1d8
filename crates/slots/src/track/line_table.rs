//! The rules of a line as a table, filled by asking them.

use indexmap::{IndexMap, IndexSet};

use crate::pays::{Fit, Pays, Reading, Run};
use crate::reel::Face;

/// The most different beginnings of a line that are told apart.
const MAX_BEGINNINGS: usize = 100_000;
/// The most times that a pattern or a run is tried while the table is filled.
const MAX_TRIES: usize = 100_000_000;

/// Where a line stands after some reels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Node {
    /// The reels to come still matter: a state of the table.
    Open(u32),
    /// They do not: one of the table's readings.
    Settled(u32),
}

/// The smallest automaton that reads a line face by face and ends in its best reading.
#[derive(Clone, Debug)]
pub(crate) struct LineTable {
    pub(crate) states: Vec<State>,
    pub(crate) readings: Vec<Option<Reading>>,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    /// What each face leads to.
    pub(crate) next: Vec<Node>,
    /// The faces that lead elsewhere than the commonest way, a bit each.
    pub(crate) watched: u64,
    /// Whether every way on ends in a pay.
    pub(crate) is_sure: bool,
}

/// All that the rules can still make of a line's first faces.
#[derive(PartialEq, Eq, Hash)]
struct Prospects {
    patterns: Vec<(u16, bool)>,
    runs: Vec<(usize, Run)>,
    doublers: usize,
}

/// The beginnings of a line that the rules can tell apart.
struct Beginnings {
    /// For each reel but the last, the beginning that each beginning and face lead to.
    steps: Vec<Vec<usize>>,
    /// An example of each beginning that lacks only the last reel.
    examples: Vec<Vec<Face>>,
}

impl LineTable {
    /// The table for a machine, unless it would outgrow the limits.
    pub(crate) fn new(pays: &Pays) -> Option<Self> {
        let Beginnings { steps, examples } = beginnings(pays)?;
        let mut readings = IndexSet::new();
        let mut settle = |line: Vec<Face>| {
            let reading = if pays.has_ways() { None } else { pays.best_reading(&line) };
            Node::Settled(readings.insert_full(reading).0 as u32)
        };
        let mut nodes: Vec<_> =
            examples.iter().flat_map(|it| longer(pays, it)).map(&mut settle).collect();

        // From the last reel back, beginnings with the same future become one state.
        let mut rows = IndexSet::new();
        for step in steps.iter().rev() {
            let merged: Vec<_> =
                nodes.chunks(pays.faces.len()).map(|r| merge(r, &mut rows)).collect();
            nodes = step.iter().map(|&beginning| merged[beginning]).collect();
        }
        let mut table = Self { states: Vec::new(), readings: readings.into_iter().collect() };
        rows.into_iter().chain([nodes]).for_each(|next| table.push(next));
        Some(table)
    }

    /// The state before the first reel.
    pub(crate) fn start(&self) -> u32 {
        self.states.len() as u32 - 1
    }

    pub(crate) fn pay(&self, reading: u32) -> u64 {
        self.readings[reading as usize].map_or(0, |reading| reading.pay)
    }

    fn push(&mut self, next: Vec<Node>) {
        let count = |node: &&Node| next.iter().filter(|other| other == node).count();
        let commonest = next.iter().max_by_key(count);
        let unusual = next.iter().enumerate().filter(|&(_, node)| Some(node) != commonest);
        let watched = unusual.fold(0, |bits, (face, _)| bits | 1 << face);
        let is_sure = next.iter().all(|&node| match node {
            Node::Open(state) => self.states[state as usize].is_sure,
            Node::Settled(reading) => self.pay(reading) > 0,
        });
        self.states.push(State { next, watched, is_sure });
    }
}

fn beginnings(pays: &Pays) -> Option<Beginnings> {
    let tries_each = pays.faces.len() * (pays.patterns.len() + pays.runs.len()).max(1);
    let mut room = MAX_BEGINNINGS.min(MAX_TRIES / tries_each);
    let (mut steps, mut examples) = (Vec::new(), vec![Vec::new()]);
    for _ in 1..pays.reels {
        let mut found = IndexMap::new();
        let mut step = Vec::new();
        for line in examples.iter().flat_map(|beginning| longer(pays, beginning)) {
            let entry = found.entry(prospects(pays, &line));
            step.push(Some(entry.index()).filter(|&index| index < room)?);
            entry.or_insert(line);
        }
        room -= found.len();
        steps.push(step);
        examples = found.into_values().collect();
    }
    Some(Beginnings { steps, examples })
}

/// A beginning, followed by each face in turn.
fn longer<'a>(pays: &Pays, beginning: &'a [Face]) -> impl Iterator<Item = Vec<Face>> + use<'a> {
    (0..pays.faces.len() as Face).map(move |face| [beginning, &[face]].concat())
}

fn prospects(pays: &Pays, faces: &[Face]) -> Prospects {
    let patterns = pays.patterns.iter().zip(0..).filter_map(|(pattern, index)| {
        pays.pattern_fit(pattern, faces).map(|fit| (index, fit == Fit::StandsIn))
    });
    let on_lines = if pays.has_ways() { &[] } else { &pays.runs[..] };
    let runs = on_lines.iter().map(|table| pays.run(table.symbol, faces)).enumerate();
    let matters =
        |&(index, run): &(usize, Run)| run.length == faces.len() || pays.run_pay(index, run) > 0;
    Prospects {
        patterns: patterns.collect(),
        runs: runs.filter(matters).collect(),
        doublers: pays.doublers(faces),
    }
}

fn merge(next: &[Node], rows: &mut IndexSet<Vec<Node>>) -> Node {
    match next[0] {
        settled @ Node::Settled(_) if next.iter().all(|&node| node == settled) => settled,
        _ => Node::Open(rows.insert_full(next.to_vec()).0 as u32),
    }
}
