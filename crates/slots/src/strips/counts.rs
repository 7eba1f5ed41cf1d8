//! Strips built from a table of how many of each symbol a reel has.

use oddsroom_core::Dice;
use oddsroom_input::{File, InputError, Sheet, quote, suggest};

use super::blocks::{self, Block, cell, is_figure, names_a_reel, number};
use super::read::{Strips, is_by_symbol};
use crate::machine::Name;
use crate::reel::{MAX_REELS, MAX_STOPS};
use crate::words::joined;

/// The rows of the starter's window, in which two scatters are not to show on one reel.
const ROWS: usize = 3;
/// Names that say a symbol is a scatter, alone or at their start.
const SCATTERS: ([&str; 2], [&str; 3]) = (["s", "sc"], ["scat", "bonus", "free"]);

/// Each symbol with its count on every reel.
type Counts = Vec<(Name, Vec<usize>)>;

impl Strips {
    /// Builds strips from a table with a row for each symbol and a column for each reel, or the
    /// other way round. Every symbol is spread evenly round its reel, the rarest most evenly.
    /// These scatters, or else symbols named like one, are never fewer than three stops apart.
    pub fn from_counts(file: &File, scatters: &[String]) -> Result<Self, InputError> {
        file.table(|sheet| {
            let (counts, left_out) = read(sheet)?;
            let names = || counts.iter().map(|(name, _)| &name.0);
            if let Some(unknown) = scatters.iter().find(|&it| !names().any(|name| name == it)) {
                return Err(InputError::new(format!("there is no symbol {}", quote(unknown)))
                    .mend(suggest(unknown, names())));
            }
            let is_named = |name: &str| {
                SCATTERS.0.contains(&name) || SCATTERS.1.iter().any(|it| name.starts_with(it))
            };
            let is_scatter = |name: &&String| {
                if scatters.is_empty() {
                    is_named(&name.to_lowercase())
                } else {
                    scatters.contains(name)
                }
            };
            let scatters: Vec<_> = names().filter(is_scatter).collect();
            let reels = (0..counts[0].1.len()).map(|reel| arrange(&counts, reel, &scatters));
            let strips = Self { reels: reels.collect::<Result<_, _>>()?, left_out };
            let apart = match joined(&scatters, " and ") {
                names if names.is_empty() => "--scatter names a symbol to keep apart".to_owned(),
                names => format!("{names} kept apart"),
            };
            let (lengths, rest) = (joined(strips.lengths(), ", "), strips.leaving_out());
            Ok((
                strips,
                format!(
                    "read the counts of {} symbols for reels of {lengths} stops{rest}; {apart}",
                    counts.len()
                ),
            ))
        })
    }
}

fn read(sheet: &Sheet) -> Result<(Counts, Vec<String>), InputError> {
    let (block, mut left_out) = blocks::choose(sheet, "figures for each symbol", is_by_symbol)?;
    let Block { rows, columns, .. } = &block;
    let mut grid: Vec<Vec<_>> = rows
        .iter()
        .take(MAX_STOPS)
        .map(|&row| columns.clone().take(100).map(|it| (row, it)).collect())
        .collect();
    if block.column(columns.start, 0).filter(|it| names_a_reel(it)).count() > 1 {
        grid =
            (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect();
    }
    let text = |&(row, column): &(_, usize)| cell(row, column);
    // The names come first, wherever their column stands.
    let names =
        (0..grid[0].len()).find(|&it| grid[1..].iter().all(|line| !is_figure(text(&line[it]))));
    grid.iter_mut().for_each(|line| line[..=names.unwrap_or(0)].rotate_right(1));
    let is_sum =
        |label: &str| ["total", "sum", "all", "length", "stops"].contains(&&*label.to_lowercase());
    let labels = || grid[0].iter().map(text);
    let has_header = !labels().skip(1).all(is_figure)
        || labels().next().is_some_and(|it| it.is_empty() || it.to_lowercase().starts_with("sym"));
    let is_reel =
        |label: &str| if labels().any(names_a_reel) { names_a_reel(label) } else { !is_sum(label) };
    let (reels, others): (Vec<_>, Vec<_>) =
        (1..grid[0].len()).partition(|&it| !has_header || is_reel(text(&grid[0][it])));
    left_out.extend(others.iter().map(|&it| quote(text(&grid[0][it]))));

    let mut counts = Counts::new();
    for line in &grid[usize::from(has_header)..] {
        let (name, row) = (text(&line[0]), line[0].0);
        if is_sum(name) || name.is_empty() {
            left_out.push(format!("the totals at {}", sheet.cell_name(row, line[0].1)));
            continue;
        } else if counts.iter().any(|(known, _)| known.0 == name) {
            return Err(row
                .error(format!("{} is counted twice", quote(name)))
                .mend("give each symbol once; strips are read with --strips"));
        }
        let count = |&reel: &usize| {
            match text(&line[reel]) {
            "" | "-" => Ok(0),
            count => number(count).filter(|&it| it <= MAX_STOPS).ok_or_else(|| {
                let (row, column) = line[reel];
                row.error(format!("{} in {} is not a count of stops", quote(count), sheet.cell_name(row, column)))
                    .mend("give a whole number for each symbol on each reel; strips are read with --strips")
            }),
        }
        };
        counts.push((Name::new(name), reels.iter().map(count).collect::<Result<_, _>>()?));
    }
    if counts.is_empty() || !(1..=MAX_REELS).contains(&reels.len()) {
        return Err(InputError::new(format!(
            "the table counts {} symbols on {} reels",
            counts.len(),
            reels.len()
        ))
        .mend(format!(
            "give a row for each symbol, and a column for each of 1 to {MAX_REELS} reels"
        )));
    }
    Ok((counts, left_out))
}

/// One reel. The scatters take even places first; then each symbol from the rarest takes the free
/// places nearest to even ones of its own.
fn arrange(counts: &Counts, reel: usize, scatters: &[&String]) -> Result<Vec<Name>, InputError> {
    let stops =
        counts.iter().map(|(name, counts)| vec![name; counts[reel]]).filter(|it| !it.is_empty());
    let (scattered, mut groups): (Vec<_>, Vec<_>) =
        stops.partition(|stops| scatters.contains(&&stops[0].0));
    let (mut dice, mut scattered) = (Dice::new(reel as u64), scattered.concat());
    let length = scattered.len() + groups.iter().map(Vec::len).sum::<usize>();
    if !(1..=MAX_STOPS).contains(&length) {
        return Err(InputError::new(format!("reel {} would have {length} stops", reel + 1))
            .mend(format!("give it 1 to {MAX_STOPS}")));
    } else if scattered.len() > 1 && scattered.len() * ROWS > length {
        let cause = format!(
            "{} scatters cannot be kept apart on the {length} stops of reel {}",
            scattered.len(),
            reel + 1
        );
        return Err(InputError::new(cause).mend("give it fewer, or more of the other symbols"));
    }
    dice.shuffle(&mut scattered);
    groups.sort_by_key(Vec::len);
    let mut strip = vec![None; length];
    for group in [scattered].into_iter().chain(groups) {
        let (start, count) = (dice.below(length), group.len());
        for (number, name) in group.into_iter().enumerate() {
            let even = start + number * length / count + length;
            let near =
                (0..length).flat_map(|off| [even + off, even - off]).map(|stop| stop % length);
            let free = near.into_iter().find(|&stop| strip[stop].is_none());
            free.into_iter().for_each(|stop| strip[stop] = Some(name.clone()));
        }
    }
    Ok(strip.into_iter().flatten().collect())
}
