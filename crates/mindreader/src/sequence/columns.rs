//! Which columns of a grid hold flips.

use std::collections::HashSet;

use oddsroom_input::InputError;

use super::grid::{Grid, Line, NAMES, counts_up, has_word, is_names_heading};
use super::marks::{Notation, is_blank, no_choices};
use super::options::TableOptions;

/// Whether a label is for one flip of everyone's, as `Toss 3` and `V3` are, not for one person.
pub(super) fn is_flip(label: &str) -> bool {
    let words =
        ["flip", "toss", "choice", "trial", "round", "throw", "question", "result", "outcome"];
    has_word(label, &words) || label.contains(char::is_numeric) && has_word(label, &["q", "t", "v"])
}

pub(super) struct Columns {
    pub flips: Vec<usize>,
    /// The others that hold anything.
    pub labels: Vec<usize>,
    /// Whether a cell holds one flip, rather than a run of them.
    pub are_single: bool,
}

/// What the cells of one column hold.
#[derive(Clone, Default)]
struct Tally {
    filled: usize,
    marked: usize,
    digits: usize,
    single: usize,
    longest: u32,
    flips: usize,
}

impl Columns {
    pub fn of(
        grid: &Grid,
        options: &TableOptions,
        names: Option<usize>,
    ) -> Result<Self, InputError> {
        let mut tallies = vec![Tally::default(); grid.width];
        for line in &grid.body {
            for (tally, &(text, marks)) in tallies.iter_mut().zip(&line.cells) {
                tally.filled += usize::from(!is_blank(text));
                let Some(marks) = marks else { continue };
                tally.marked += 1;
                tally.digits += usize::from(marks.notation == Notation::Digits);
                tally.single += usize::from(marks.count == 1);
                tally.longest = tally.longest.max(marks.count);
                tally.flips += marks.count as usize;
            }
        }
        let used: Vec<usize> = (0..grid.width).filter(|&at| tallies[at].filled > 0).collect();
        let flips = match options.columns.is_empty() {
            true => found(grid, &tallies, used.iter().copied().filter(|&at| Some(at) != names)),
            false => chosen(grid, &options.columns)?,
        };
        if flips.is_empty() {
            return Err(no_choices());
        }
        let labels = used.into_iter().filter(|at| flips.binary_search(at).is_err()).collect();
        Ok(Self { are_single: are_single(&tallies, &flips), flips, labels })
    }

    /// The columns of flips that a row reaches.
    pub fn of_line(&self, line: &Line) -> &[usize] {
        &self.flips[..self.flips.partition_point(|&column| column < line.cells.len())]
    }

    /// The labels that may be names, the likeliest first: by heading, then leading ones with letters.
    pub fn names<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = usize> + 'a {
        let headed = move |word| move |at: &usize| has_word(grid.heading(*at), &[word]);
        let labels = || self.labels.iter().copied();
        let by_heading = NAMES.iter().flat_map(move |&word| labels().filter(headed(word)));
        by_heading.chain(labels().filter(|&at| at < self.flips[0] && is_lettered(grid, at)))
    }
}

/// Whether most of a column reads like names, not like times or `Flip 1`.
pub(super) fn is_lettered(grid: &Grid, column: usize) -> bool {
    let is_name = |text: &str| text.starts_with(char::is_alphabetic) && !is_flip(text);
    2 * grid.body.iter().filter(|line| is_name(line.text(column))).count() > grid.body.len()
}

/// Whether a heading reads like a person's name, not like `Toss 3`, `V3` or `Choice`.
pub(super) fn is_person(heading: &str) -> bool {
    let is_plain = !heading.is_empty() && !heading.contains(char::is_numeric);
    !is_flip(heading) && (is_plain || has_word(heading, NAMES))
}

fn chosen(grid: &Grid, lists: &[String]) -> Result<Vec<usize>, InputError> {
    let span = |text: &str| {
        grid.find(text).map(|only| only..=only).or_else(|unknown| {
            let (first, last) = text.split_once(':').or(text.split_once('-')).ok_or(unknown)?;
            let (first, last) = (grid.find(first)?, grid.find(last)?);
            Ok::<_, InputError>(first.min(last)..=first.max(last))
        })
    };
    let mut columns = Vec::new();
    for list in lists {
        // A heading may have commas of its own.
        let items = if grid.find(list).is_ok() { vec![&**list] } else { list.split(',').collect() };
        for item in items {
            columns.extend(span(item)?);
        }
    }
    columns.sort_unstable();
    columns.dedup();
    Ok(columns)
}

/// The columns that are mostly flips, less those whose 0 and 1 are some other answer.
fn found(grid: &Grid, tallies: &[Tally], used: impl Iterator<Item = usize>) -> Vec<usize> {
    let used: Vec<usize> = used.collect();
    let mut flips = used.clone();
    let mut narrow = |keep: &dyn Fn(&[usize], usize) -> bool| {
        let kept: Vec<usize> = flips.iter().copied().filter(|&at| keep(&flips, at)).collect();
        if !kept.is_empty() {
            flips = kept;
        }
    };
    narrow(&|_, at| 2 * tallies[at].marked >= tallies[at].filled);
    narrow(&|all, at| !is_label(grid, &tallies[at], at, at == all[0]));
    let foreign = foreign(grid, tallies, &flips);
    flips.retain(|column| !foreign.contains(column));

    // An answer of 10 is a number beside single flips, and beside long runs of them.
    let main = flips.iter().map(|&column| &tallies[column]).max_by_key(|tally| tally.flips);
    let singles = flips.iter().filter(|&&at| 2 * tallies[at].single > tallies[at].marked).count();
    let (beside_singles, run) = (2 * singles > flips.len(), main.map_or(0, |it| it.longest));
    let is_number = |column: usize| {
        let Tally { marked, digits, single, longest, .. } = tallies[column];
        let is_odd =
            if beside_singles { 2 * single <= marked } else { longest <= 4 && longest < run };
        digits == marked && is_odd && (grid.header.is_some() || column == used[0])
    };
    flips.retain(|&column| !is_number(column));

    // Amid the flips, or beside them in a lone row, a stray mark is a slip and not a label.
    let amid = flips.first().copied().unwrap_or(0)..flips.last().copied().unwrap_or(0);
    let is_slip = |column: usize| {
        let is_short = |line: &Line| line.text(column).chars().nth(1).is_none();
        let is_lone = grid.body.len() == 1 && grid.header.is_none();
        let is_stray = grid.header.is_none() && column != used[0] && tallies[column].filled == 1;
        (amid.contains(&column) || is_lone || is_stray)
            && !foreign.contains(&column)
            && grid.body.iter().all(is_short)
    };
    let is_flips = |&column: &usize| flips.binary_search(&column).is_ok() || is_slip(column);
    used.iter().copied().filter(is_flips).collect()
}

/// Whether a column that is half flips numbers or names its rows instead.
fn is_label(grid: &Grid, tally: &Tally, column: usize, leads: bool) -> bool {
    let (heading, is_mixed) = (grid.heading(column), tally.marked < tally.filled);
    let is_corner = grid.header.is_some() && heading.is_empty();
    let numbers = || grid.body.iter().map(|line| line.text(column).parse::<u64>().ok());
    let is_batch =
        || tally.filled >= 4 && numbers().all(|it| it.is_some()) && numbers().is_sorted();
    let is_doubtful = is_mixed || tally.digits > 0 || tally.longest <= 3 && tally.single == 0;
    leads && (is_mixed || is_corner) && counts_up(&grid.body, column)
        || is_mixed && is_batch()
        || is_doubtful && is_names_heading(heading)
}

/// The columns in another notation than the rest of their rows.
fn foreign(grid: &Grid, tallies: &[Tally], flips: &[usize]) -> HashSet<usize> {
    let mut strays = vec![0; grid.width];
    for line in &grid.body {
        let within = flips.iter().take_while(|&&column| column < line.cells.len());
        let marked = || within.clone().filter_map(|&at| Some((at, line.marks(at)?)));
        // Much else is written 0 and 1, or true and false, so letters count for more.
        let mut votes = [0; 3];
        marked().for_each(|(_, marks)| votes[marks.notation as usize] += marks.count);
        votes[Notation::Letters as usize] *= 4;
        let main = (0..3).rev().max_by_key(|&notation| votes[notation]);
        marked().for_each(|(at, it)| strays[at] += usize::from(Some(it.notation as usize) != main));
    }
    let is_foreign = |&&column: &&usize| 2 * strays[column] > tallies[column].marked;
    let foreign: HashSet<usize> = flips.iter().filter(is_foreign).copied().collect();
    // With as many on each side, headings like names make it two people with a notation each.
    let are_people = flips.iter().all(|&at| is_person(grid.heading(at)))
        && 2 * foreign.len() == flips.len()
        && tallies.iter().filter(|tally| tally.filled > 0).count() == flips.len();
    let is_lone = grid.body.len() == 1 && grid.header.is_none();
    if are_people || is_lone { HashSet::new() } else { foreign }
}

fn are_single(tallies: &[Tally], flips: &[usize]) -> bool {
    let sum =
        |count: fn(&Tally) -> usize| flips.iter().map(|&at| count(&tallies[at])).sum::<usize>();
    2 * sum(|tally| tally.single) > sum(|tally| tally.marked)
}
