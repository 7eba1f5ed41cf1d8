//! A map as sets of caves.

use std::cell::OnceCell;

use crate::{CaveMap, Rules, arrow};

/// A bit for each cave.
pub(super) type Caves = u64;

/// The most arrow paths that are kept for a room.
const PATHS: usize = 160;

pub(super) fn only(cave: usize) -> Caves {
    1 << cave
}

pub(super) fn set(caves: impl IntoIterator<Item = usize>) -> Caves {
    caves.into_iter().fold(0, |set, cave| set | only(cave))
}

pub(super) fn each(mut caves: Caves) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cave = (caves != 0).then(|| caves.trailing_zeros() as usize)?;
        caves &= caves - 1;
        Some(cave)
    })
}

pub(super) struct Board<'a> {
    pub map: &'a CaveMap,
    pub rules: Rules,
    pub all: Caves,
    /// For each cave, those that its tunnels lead to, and those that have a tunnel to it.
    pub exits: Vec<Caves>,
    pub entrances: Vec<Caves>,
    paths: Vec<OnceCell<Paths>>,
}

/// The sets of rooms that an arrow from one room can fly through, and a way through each.
pub(super) struct Paths {
    pub list: Vec<(Caves, Vec<usize>)>,
    pub is_whole: bool,
}

impl<'a> Board<'a> {
    /// `None` if the map has more caves than a word has bits.
    pub fn new(map: &'a CaveMap, rules: Rules) -> Option<Self> {
        let caves = || 0..map.size();
        (map.size() <= Caves::BITS as usize).then(|| Self {
            map,
            rules,
            all: set(caves()),
            exits: caves().map(|cave| set(map.neighbours(cave).iter().copied())).collect(),
            entrances: caves().map(|cave| set(map.entrances(cave).iter().copied())).collect(),
            paths: caves().map(|_| OnceCell::new()).collect(),
        })
    }

    /// An arrow that flies on can only hit more, so no path stops short.
    pub fn paths(&self, from: usize) -> &Paths {
        self.paths[from].get_or_init(|| {
            let mut list = Vec::new();
            self.extend(&mut vec![from], &mut list);
            list.sort_by_key(|path| path.0);
            list.dedup_by_key(|path| path.0);
            let every = list.len().div_ceil(PATHS).max(1);
            Paths { list: list.into_iter().step_by(every).collect(), is_whole: every == 1 }
        })
    }

    /// `path` begins with the archer's room.
    fn extend(&self, path: &mut Vec<usize>, list: &mut Vec<(Caves, Vec<usize>)>) {
        let barred = only(path[0]) | only(path[path.len().saturating_sub(2)]);
        let ways =
            if path.len() > arrow::RANGE { 0 } else { self.exits[path[path.len() - 1]] & !barred };
        if ways == 0 && path.len() > 1 {
            list.push((set(path[1..].iter().copied()), path[1..].to_vec()));
        }
        for room in each(ways) {
            path.push(room);
            self.extend(path, list);
            path.pop();
        }
    }
}

/// The caves one link away from any of some caves.
pub(super) fn beyond(links: &[Caves], caves: Caves) -> Caves {
    each(caves).fold(0, |all, cave| all | links[cave])
}

/// Some caves, and the open ones that links lead to from them through open ones.
pub(super) fn flood(links: &[Caves], start: Caves, open: Caves) -> Caves {
    let (mut reached, mut edge) = (start, start);
    while edge != 0 {
        edge = beyond(links, edge) & open & !reached;
        reached |= edge;
    }
    reached
}
