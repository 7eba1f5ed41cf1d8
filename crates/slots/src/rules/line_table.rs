//! The rules of a line as a table, filled by asking them.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::line::LineWin;
use super::pays::{Direction, Pays, Run};
use crate::reel::Face;

/// The most different beginnings of a line that are told apart.
const MAX_BEGINNINGS: usize = 100_000;
/// The most times that a pattern or a run is tried while the table is filled.
const MAX_TRIES: usize = 100_000_000;

/// The smallest automaton that reads a line face by face and ends in what it wins.
///
/// Its first states are the endings, which no face leaves; state 0 wins nothing.
#[derive(Clone, Debug)]
pub(crate) struct LineTable {
    faces: usize,
    /// What each face leads to, state by state.
    next: Vec<u32>,
    pub(crate) endings: Vec<[Option<LineWin>; 2]>,
    /// For each state, the faces that lead elsewhere than the commonest way, a bit each.
    pub(crate) watched: Vec<u64>,
    /// For each state, whether every way on ends in a win.
    pub(crate) is_sure: Vec<bool>,
}

/// All that the rules can still make of a line's first faces.
#[derive(PartialEq, Eq, Hash)]
struct Prospects {
    patterns: Vec<(usize, u64)>,
    doublers: usize,
    /// The best of the runs that have ended, and those that go on.
    ended: Option<LineWin>,
    open: Vec<(usize, Run)>,
}

impl LineTable {
    /// The table for a machine, unless it would outgrow the limits.
    pub(crate) fn new(pays: &Pays, direction: Direction) -> Option<Self> {
        let (faces, mut steps, mut examples) = (pays.faces.len(), Vec::new(), vec![Vec::new()]);
        let starts = if direction == Direction::Left { 1 } else { pays.reels };
        let tries_each = faces * (pays.patterns.len() + starts * pays.runs.len()).max(1);
        let mut room = MAX_BEGINNINGS.min(MAX_TRIES / tries_each);
        // For each reel but the last, the beginning that each beginning and face lead to.
        for _ in 1..pays.reels {
            let (mut found, mut step) = (IndexMap::<_, _, FxBuildHasher>::default(), Vec::new());
            for line in examples.iter().flat_map(|beginning| longer(faces, beginning)) {
                let entry = found.entry(Prospects::new(pays, direction, &line));
                step.push(Some(entry.index()).filter(|&index| index < room)?);
                entry.or_insert(line);
            }
            room -= found.len();
            steps.push(step);
            examples = found.into_values().collect();
        }
        let mut endings = IndexSet::from([[None; 2]]);
        let end = |line: Vec<_>| endings.insert_full(pays.line_wins(direction, &line)).0 as u32;
        let mut states: Vec<_> =
            examples.iter().flat_map(|it| longer(faces, it)).map(end).collect();

        // From the last reel back, beginnings with the same future become one state.
        let mut rows: IndexSet<_> = (0..endings.len() as u32).map(|it| vec![it; faces]).collect();
        for step in steps.iter().rev() {
            let state = |row: &[u32]| rows.insert_full(row.to_vec()).0 as u32;
            let merged: Vec<_> = states.chunks(faces).map(state).collect();
            states = step.iter().map(|&beginning| merged[beginning]).collect();
        }
        let endings = endings.into_iter().collect();
        let mut table = Self { faces, next: vec![], endings, watched: vec![], is_sure: vec![] };
        rows.into_iter().chain([states]).for_each(|next| table.push(next));
        Some(table)
    }

    pub(crate) fn states(&self) -> usize {
        self.watched.len()
    }

    /// The state before the first reel.
    pub(crate) fn start(&self) -> u32 {
        self.states() as u32 - 1
    }

    #[inline]
    pub(crate) fn step(&self, state: u32, face: Face) -> u32 {
        self.next[state as usize * self.faces + usize::from(face)]
    }

    /// Whether the reels to come still matter.
    #[inline]
    pub(crate) fn is_open(&self, state: u32) -> bool {
        state as usize >= self.endings.len()
    }

    fn push(&mut self, next: Vec<u32>) {
        let count = |state: &&u32| next.iter().filter(|other| other == state).count();
        let commonest = next.iter().max_by_key(count);
        let unusual = next.iter().enumerate().filter(|&(_, state)| Some(state) != commonest);
        let is_sure = match self.states() {
            state if state < self.endings.len() => state > 0,
            _ => next.iter().all(|&state| self.is_sure[state as usize]),
        };
        self.watched.push(unusual.fold(0, |bits, (face, _)| bits | 1 << face));
        self.is_sure.push(is_sure);
        self.next.extend(next);
    }
}

/// A beginning, followed by each face in turn.
fn longer(faces: usize, beginning: &[Face]) -> impl Iterator<Item = Vec<Face>> {
    (0..faces as Face).map(move |face| [beginning, &[face]].concat())
}

impl Prospects {
    fn new(pays: &Pays, direction: Direction, faces: &[Face]) -> Self {
        let patterns = pays.patterns.iter().enumerate().filter_map(|(index, pattern)| {
            pays.pattern_run(pattern, faces).map(|run| (index, run.multiplier))
        });
        let (mut ended, mut open) = (Vec::new(), Vec::new());
        for start in 0..if direction == Direction::Left { 1 } else { faces.len() } {
            for (index, table) in pays.runs.iter().enumerate() {
                let run = pays.run(index, faces[start..].iter());
                if start + run.length == faces.len() {
                    let could_pay = start + table.fewest <= pays.reels;
                    open.extend(could_pay.then_some((index, run)));
                } else if start == 0 || direction == Direction::Adjacent {
                    ended.extend(pays.run_win(index, start, run));
                }
            }
        }
        let ended = pays.best(ended.into_iter());
        Self { patterns: patterns.collect(), doublers: pays.doublers(faces), ended, open }
    }
}
