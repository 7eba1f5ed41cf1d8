//! The landings that are still possible on one reel of one window, and their classes.

use rustc_hash::FxHashMap;

use crate::reel::MAX_ROWS;
use crate::rules::{Column, Counts, Landing, Reading, Rules, Tally};
use crate::symbols::Symbols;

/// For each row of a reel, the faces that matter there, a bit each.
pub(super) type Watched = [u64; MAX_ROWS];

#[derive(Default)]
pub(super) struct Possible {
    /// Each with what it shows, and its class.
    landings: Vec<(Landing, Column, usize)>,
    /// What the classes were made for.
    watched: Option<Watched>,
    /// The weight of each class, and one of its landings.
    pub(super) classes: Vec<(u64, usize)>,
    chosen: usize,
    /// The most cells of each run that this reel can show, and that it and those after it can.
    pub(super) most: Tally,
    pub(super) reach: Tally,
    /// The lines that are open before this reel, with their states.
    pub(super) open: Vec<(usize, u32)>,
}

/// Puts together the landings that the rules cannot tell apart.
pub(super) struct Classifier<'a> {
    rules: &'a Rules,
    book: Symbols,
    /// Whether it is all one where in its reel a face stands.
    pub(super) is_orderless: bool,
    classes: FxHashMap<(u128, Counts, Symbols), usize>,
}

impl Possible {
    pub(super) fn fill(&mut self, rules: &Rules, landings: impl Iterator<Item = Landing>) {
        self.replace(landings.map(|landing| (landing, rules.column(landing.faces), 0)));
    }

    /// Takes the landings that were chosen on a reel which no cascade touches.
    pub(super) fn keep(&mut self, before: &Self) {
        self.replace(before.members().map(|&(landing, column, _)| (landing, column, 0)));
    }

    /// Starts with all the landings in one class.
    fn replace(&mut self, landings: impl Iterator<Item = (Landing, Column, usize)>) {
        self.landings.clear();
        self.landings.extend(landings);
        self.most = self.landings.iter().fold(Tally::default(), |most, it| most.most(it.1.tally));
        self.classes.clear();
        self.classes.push((self.landings.iter().map(|it| it.0.weight).sum(), 0));
        self.watched = None;
    }

    pub(super) fn landings(&self) -> impl ExactSizeIterator<Item = Landing> {
        self.landings.iter().map(|it| it.0)
    }

    pub(super) fn is_decided(&self) -> bool {
        self.landings.len() == 1
    }

    /// Narrows the reel to a class for now, and gives its weight and one of its columns.
    pub(super) fn choose(&mut self, class: usize) -> (u64, Column) {
        self.chosen = class;
        (self.classes[class].0, self.landings[self.classes[class].1].1)
    }

    pub(super) fn chosen(&self) -> impl Iterator<Item = Landing> {
        self.members().map(|it| it.0)
    }

    fn members(&self) -> impl Iterator<Item = &(Landing, Column, usize)> {
        let (mut left, first) = self.classes[self.chosen];
        // The class's weight tells when its last landing has been passed.
        let members = self.landings[first..].iter().map_while(move |it| {
            let more = (left > 0).then_some(it);
            left -= if it.2 == self.chosen { it.0.weight } else { 0 };
            more
        });
        members.filter(|it| it.2 == self.chosen)
    }
}

impl<'a> Classifier<'a> {
    pub(super) fn new(rules: &'a Rules, book: Option<usize>) -> Self {
        let is_orderless = matches!(rules.pays.reading, Reading::Ways(_) | Reading::Anywhere);
        let book = book.map_or(Symbols::NONE, |run| rules.pays.runs[run].symbol);
        Self { rules, book, is_orderless, classes: FxHashMap::default() }
    }

    /// Makes a reel's classes, unless it has them, and tells the steps that it took.
    pub(super) fn classify(&mut self, possible: &mut Possible, watched: Watched) -> u64 {
        if possible.watched.replace(watched) == Some(watched) {
            return 0;
        }
        let rows = self.rules.pays.rows;
        let stacks = self.rules.stacks.as_ref().map_or(Symbols::NONE, |stacks| stacks.symbols);
        // Where order is all one and few faces matter, their counts make a key without sorting.
        let is_counted = self.is_orderless && watched[0].count_ones() < 32;
        self.classes.clear();
        possible.classes.clear();
        for (place, (landing, column, class)) in possible.landings.iter_mut().enumerate() {
            let key = column.shown[..rows].iter().zip(&watched).fold(0, |key, (&face, faces)| {
                let (is_watched, rank) =
                    (faces >> face & 1, (faces & ((1 << face) - 1)).count_ones());
                if is_counted {
                    key + (u128::from(is_watched) << (4 * rank))
                } else {
                    key << 8 | u128::from(is_watched as u8 * (face + 1))
                }
            });
            let key = (
                key << 1 | u128::from(column.any.meets(self.book)),
                column.counts,
                column.all & stacks,
            );
            *class = *self.classes.entry(key).or_insert_with(|| {
                possible.classes.push((0, place));
                possible.classes.len() - 1
            });
            possible.classes[*class].0 += landing.weight;
        }
        (possible.landings.len() * (rows + 1)) as u64
    }
}
