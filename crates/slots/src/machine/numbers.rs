//! Checks a machine's pays and draws, and puts money into the machine's units.

use std::ops::RangeInclusive;

use super::fault::{Fault, Path, at};
use super::file::{DrawTable, Drawn, MachineFile, Runs, each, entries};
use super::spelling::{Decimal, Shape, Whole};
use crate::draw::{Draw, MAX_SUMS};
use crate::reel::{MAX_REELS, MAX_ROWS, MAX_WEIGHT};

const MAX_COST: u64 = 10_000;
const MAX_PAY: u64 = 1_000_000_000;
const MAX_MULTIPLIER: u64 = 1_000;
const MAX_AWARD: u64 = 1_000;
const MAX_ENTRIES: u64 = 1_000;
const MAX_PICKS: u64 = 30;

/// How a machine counts money: in credits, or in tenths if any pay has a decimal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Money {
    /// The units in a credit.
    pub(crate) credit: u64,
    /// The units in the stake at bet 1.
    pub(crate) stake: u64,
    /// The factor that would make every pay in credits a whole number of tenths.
    remedy: u64,
}

impl Money {
    pub(super) fn new(file: &MachineFile) -> Result<Self, Fault> {
        let cost = at("cost").within("cost", file.cost, 1..=MAX_COST)?;
        let free = file.free_spins.as_ref();
        let runs = [&file.runs].into_iter().chain(free.and_then(|it| it.runs.as_ref()));
        let runs = runs.flat_map(Runs::values).flatten().flat_map(entries);
        let credits = runs.chain(file.patterns.iter().map(|pattern| &pattern.pay));
        let scatters = [file.scatter.as_ref(), free.and_then(|it| it.scatter.as_ref())];
        let scatters = scatters.into_iter().flat_map(each).flat_map(|it| &it.pays);
        let stakes = scatters.chain(file.hold.iter().map(|it| &it.values)).flat_map(entries);
        let stakes = stakes.chain(file.hold.iter().flat_map(|it| &it.full)).chain(&file.max_win);
        let is_whole = credits.clone().chain(stakes).all(|pay| pay.0.fract() == 0.0);
        let parts =
            credits.filter_map(|pay| pay.ratio()).fold(10, |all, it| num_integer::lcm(all, it.1));
        let credit = if is_whole { 1 } else { 10 };
        Ok(Self { credit, stake: cost * credit, remedy: parts / 10 })
    }

    /// A pay that is written in credits.
    pub(super) fn credits(self, here: &Path, pay: Decimal) -> Result<u64, Fault> {
        let mend = || match pay.ratio() {
            Some(_) => format!("multiply cost and the pays in credits by {}", self.remedy),
            None => "round it to one decimal".to_owned(),
        };
        Ok(tenths(here, pay, mend)? * self.credit / 10)
    }

    /// A pay that is written in stakes.
    pub(super) fn stakes(self, here: &Path, pay: Decimal) -> Result<u64, Fault> {
        Ok(tenths(here, pay, || "it is in stakes, so round it to one decimal".into())? * self.stake
            / 10)
    }
}

fn tenths(here: &Path, pay: Decimal, mend: impl Fn() -> String) -> Result<u64, Fault> {
    here.within("a pay", Whole(pay.0.ceil() as u64), 0..=MAX_PAY)?;
    let tenths =
        pay.ratio().filter(|(_, parts)| 10 % parts == 0).map(|(it, parts)| it * 10 / parts);
    tenths.ok_or_else(|| here.fault(format!("a pay of {} is finer than a tenth", pay.0), mend()))
}

pub(super) fn multiplier(here: &Path, written: Whole) -> Result<u64, Fault> {
    here.within("a multiplier", written, 1..=MAX_MULTIPLIER)
}

pub(super) fn award(here: &Path, written: Whole) -> Result<u64, Fault> {
    here.within("an award", written, 0..=MAX_AWARD)
}

/// A list with an entry for each count of cells.
pub(super) fn list<T, U>(
    here: &Path,
    items: &[T],
    read: impl Fn(&Path, &T) -> Result<U, Fault>,
) -> Result<Vec<U>, Fault> {
    length(here, "the length of the list", items.len(), 0..=(MAX_REELS * MAX_ROWS) as u64)?;
    items.iter().enumerate().map(|(place, item)| read(&here.then(place), item)).collect()
}

pub(super) fn length(
    here: &Path,
    what: &str,
    length: usize,
    limits: RangeInclusive<u64>,
) -> Result<u64, Fault> {
    here.within(what, Whole(length as u64), limits)
}

/// A value or a draw, of which `read` checks each entry.
pub(super) fn draw<T: Clone>(
    here: &Path,
    written: &Drawn<T>,
    read: impl Fn(&Path, T) -> Result<u64, Fault>,
) -> Result<Draw, Fault> {
    let DrawTable { draw, weights, picks, once } = match written {
        Shape::Plain(value) => return read(here, value.clone()).map(Draw::fixed),
        Shape::List(_) => {
            let mend = "give one value, or write { draw = [...] } to leave it to chance";
            return Err(here.fault("a list cannot stand here", mend));
        }
        Shape::Table(table) => table,
    };
    let count = length(here, "a draw's number of entries", draw.len(), 1..=MAX_ENTRIES)?;
    let entries = draw.iter().map(|it| read(here, it.clone())).collect::<Result<Vec<_>, _>>()?;
    match (weights, picks) {
        _ if *once => Err(here.fault("only the free spins' multiplier takes once", "take it out")),
        (Some(_), Some(_)) => Err(here.fault("picks take no weights", "repeat an entry instead")),
        (None, Some(picks)) => {
            let picks = here.within("picks", *picks, 1..=count.min(MAX_PICKS))?;
            let cause =
                format!("the picks can be made in too many ways, or come to over {MAX_SUMS} sums");
            Draw::picked(entries, picks as usize).ok_or_else(|| here.fault(cause, "make fewer"))
        }
        (None, None) => Ok(Draw::weighted(entries, &vec![1; draw.len()])),
        (Some(weights), None) => Ok(Draw::weighted(
            entries,
            &self::weights(here, weights, "a draw", draw.len(), "entry")?,
        )),
    }
}

/// The weights for so many parts of a whole.
pub(super) fn weights(
    here: &Path,
    weights: &[Whole],
    whole: &str,
    count: usize,
    part: &str,
) -> Result<Vec<u64>, Fault> {
    if weights.len() != count {
        let cause = format!("{} weights for {whole} of {count}", weights.len());
        return Err(here.fault(cause, format!("give one weight for each {part}")));
    }
    let total = weights.iter().fold(0, |total: u64, weight| total.saturating_add(weight.0));
    here.within(&format!("the sum of {whole}'s weights"), Whole(total), 1..=MAX_WEIGHT)?;
    Ok(weights.iter().map(|weight| weight.0).collect())
}

pub(super) fn one_per_reel(
    here: &Path,
    what: &str,
    len: usize,
    reels: usize,
    mend: &str,
) -> Result<(), Fault> {
    let refuse = || here.fault(format!("{what} has {len} entries for {reels} reels"), mend);
    (len == reels).then_some(()).ok_or_else(refuse)
}
