use std::fmt;

use oddsroom_core::Credits;
use serde::Serialize;

use super::Stops;
use crate::Machine;
use crate::pays::{Combination, Hit, Pays, Phase};
use crate::reel::Column;
use crate::symbols::Symbols;

/// One turn of the reels, and what it won.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spin {
    /// Where each reel rests.
    pub stops: Stops,
    /// What each reel shows, from the top.
    pub window: Vec<Vec<String>>,
    /// Everything that pays.
    pub wins: Vec<Win>,
    /// The sum of the wins.
    pub pay: Credits,
    /// The reel and row of each scatter.
    pub scatters: Vec<(usize, usize)>,
    /// The free spins that the scatters award.
    pub awarded: u64,
}

/// Something in the window that pays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Win {
    /// The symbol, or the places of a pattern.
    pub symbol: String,
    /// How many of the symbol there are, unless it is a pattern.
    pub length: Option<usize>,
    /// The line, from 0, unless it pays by ways or as a scatter.
    pub line: Option<usize>,
    /// How many ways it is won; 1 on a line or for scatters.
    pub ways: u64,
    /// The reel and row of each symbol that takes part.
    pub cells: Vec<(usize, usize)>,
    /// The pay, with the bet and every multiplier.
    pub pay: Credits,
}

impl Spin {
    /// Whether the symbol at this place takes part in a win, or in an award of free spins.
    pub fn is_winning(&self, reel: usize, row: usize) -> bool {
        let awards = self.awarded > 0 && self.scatters.contains(&(reel, row));
        awards || self.wins.iter().any(|win| win.cells.contains(&(reel, row)))
    }

    pub(super) fn new(machine: &Machine, phase: Phase, stops: Stops, bet: u64) -> Self {
        let pays = &machine.pays;
        let window = machine.window(phase, &stops);
        let win = |hit: Hit| {
            let (symbol, length) = machine.describe(hit.combination);
            let pay = Credits::whole((hit.pay * pays.multiplier(phase) * bet) as i64);
            let cells = cells(pays, &window, hit.combination, hit.line);
            Win { symbol, length, line: hit.line, ways: hit.ways, cells, pay }
        };
        let wins: Vec<_> = pays.hits(&window).map(win).collect();
        let scatters = pays.scatters(&window);
        Self {
            window: names(machine, phase, &stops),
            stops,
            pay: wins.iter().map(|win| win.pay).sum(),
            wins,
            scatters: cells(pays, &window, Combination::Scatters(scatters), None),
            awarded: pays.award(scatters, phase),
        }
    }
}

/// Prints as `Line 3: 4 × Moon pays 50`, with lines counted from 1.
impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.ways) {
            (Some(line), _) => write!(f, "Line {}: ", line + 1)?,
            (None, 1) => {}
            (None, ways) => write!(f, "{ways} ways: ")?,
        }
        self.length.map_or(Ok(()), |length| write!(f, "{length} × "))?;
        write!(f, "{} pays {}", self.symbol, self.pay)
    }
}

/// The names of what each reel shows.
pub(super) fn names(machine: &Machine, phase: Phase, stops: &[usize]) -> Vec<Vec<String>> {
    let names = |column: &Column| {
        column[..machine.rows()].iter().map(|&face| machine.face_name(face).to_owned()).collect()
    };
    machine.window(phase, stops).iter().map(names).collect()
}

fn cells(
    pays: &Pays,
    window: &[Column],
    combination: Combination,
    line: Option<usize>,
) -> Vec<(usize, usize)> {
    let takes_part = |&(reel, row): &(usize, usize)| {
        let face = window[reel][row];
        let is_on_line = line.is_none_or(|line| pays.lines[line][reel] == row);
        is_on_line
            && match combination {
                Combination::Pattern(index) => {
                    pays.patterns[index].places[reel] != Symbols::ANY
                        || pays.shows(face, pays.doubler)
                }
                Combination::Run { run, length } => {
                    reel < length && pays.fit(face, pays.runs[run].symbol).is_some()
                }
                Combination::Scatters(_) => pays.shows(face, pays.scatter),
            }
    };
    let all = (0..pays.reels).flat_map(|reel| (0..pays.rows).map(move |row| (reel, row)));
    all.filter(takes_part).collect()
}
