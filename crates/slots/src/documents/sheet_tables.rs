//! A sheet's tables for one set of reels.

use oddsroom_core::document::{Table, cell};
use oddsroom_core::figures::{grouped, percent};

use crate::odds::{CombinationOdds, ParSheet, ReelSet, one_in};
use crate::words::{amount, joined};

pub(super) fn symbols(reels: &ReelSet) -> Table {
    let is_weighted = reels.is_weighted();
    let row = |name: &str, counts: &[usize], weights: &[u64]| {
        let share = |(count, weight)| {
            if is_weighted { format!("{count} ({})", grouped(weight)) } else { grouped(count) }
        };
        [name.to_owned()]
            .into_iter()
            .chain(counts.iter().zip(weights).map(share))
            .collect::<Vec<_>>()
    };
    let title = if is_weighted { "Stops (weight)" } else { "Stops" };
    Table::new(
        [title.to_owned()]
            .into_iter()
            .chain((1..=reels.stops.len()).map(|reel| format!("Reel {reel}"))),
    )
    .rows(reels.symbols.iter().map(|it| row(&it.symbol, &it.counts, &it.weights)))
    .rows([row("All", &reels.stops, &reels.weights)])
}

pub(super) fn combinations(reels: &ReelSet) -> Table {
    let total = reels.combinations.iter().map(|it| it.rtp).sum::<f64>() + 0.0;
    if reels.combinations_simulated {
        let about = |it: f64| one_in(1.0 / format!("{:.1e}", 1.0 / it).parse().unwrap_or(f64::NAN));
        let row = |it: &CombinationOdds| {
            [it.name(), amount(it.credits), about(it.frequency), percent(it.rtp, 1)]
        };
        return Table::new(["Combination", "Pay", "About 1 in", "Return"])
            .rows(reels.combinations.iter().map(row));
    }
    let row = |it: &CombinationOdds| {
        [it.name(), amount(it.credits), grouped(&it.hits), one_in(it.frequency), percent(it.rtp, 4)]
    };
    Table::new(["Combination", "Pay", "Hits in a cycle", "1 in", "Return"])
        .rows(reels.combinations.iter().map(row))
        .rows([["All", "", "", "", &percent(total, 4)]])
}

/// Each reel's stops in order, with their weights if they have any.
pub(super) fn strips(caption: &str, reels: &ReelSet) -> Table {
    let row = |(reel, strip): (usize, &Vec<String>)| {
        let stop = |(stop, name): (usize, &String)| match &reels.stop_weights {
            Some(weights) => format!("{name} ({})", weights[reel][stop]),
            None => name.clone(),
        };
        [
            format!("Reel {}", reel + 1),
            format!("[{}]", joined(strip.iter().enumerate().map(stop), ", ")),
        ]
    };
    Table::new([caption, "From stop 0"]).rows(reels.strips.iter().enumerate().map(row))
}

pub(super) fn data(sheet: &ParSheet) -> Table {
    let row = |(spin, it): (&str, &CombinationOdds)| {
        let cells: [&dyn ToString; 7] =
            [&spin, &it.symbol, &cell(it.length), &it.credits, &it.hits, &it.frequency, &it.rtp];
        cells.map(ToString::to_string)
    };
    let paid = sheet.reels.combinations.iter().map(|it| ("paid", it));
    let free = sheet.free_spins.iter().flat_map(|free| &free.reels.combinations);
    Table::new(["spin", "symbol", "length", "pay", "hits", "frequency", "rtp"])
        .rows(paid.chain(free.map(|it| ("free", it))).map(row))
}
