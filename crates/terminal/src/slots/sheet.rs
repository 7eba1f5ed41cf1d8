//! The PAR sheet.

use std::path::PathBuf;

use clap::Args;
use oddsroom_core::Estimate;
use oddsroom_host::Result;
use oddsroom_slots::{
    BigRational, CombinationOdds, FreeSpinsOdds, ParSheet, PayChance, ReelSet, Sampled, one_in,
};

use oddsroom_pages::reports::slots_odds_page;

use super::{MachineFlag, workbook};
use crate::context::Context;
use crate::show::{
    ACCENT, BOLD, DIM, Output, Present, Table, WARN, bar, cell, counted, examples, grouped, paint,
    percent, warn, watched,
};

/// Print a machine's PAR sheet: its exact return, hit frequency, variance and more
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom slots odds",
    "oddsroom slots odds --machine starlight --xlsx sheet.xlsx",
]))]
pub(crate) struct Odds {
    #[command(flatten)]
    machine: MachineFlag,
    /// Also write the sheet as a workbook
    #[arg(long, value_name = "FILE")]
    xlsx: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Odds {
    pub fn run(self, context: &Context) -> Result<()> {
        let machine = self.machine.load(context)?;
        let sheet = watched(|watch| ParSheet::new(&machine, watch))?;
        if let Some(path) = &self.xlsx {
            context.write(path, workbook::bytes(&sheet)?)?;
        }
        self.output.write_page(context, || slots_odds_page(&sheet))?;
        self.output.print(&sheet, context)?;
        machine.generosity().inspect(|warning| warn(warning));
        Ok(())
    }
}

impl Present for ParSheet {
    fn text(&self) -> String {
        let mut parts = vec![outline(self)];
        parts.extend(self.simulated.map(|sample| paint(WARN, caveat(&sample))));
        parts.push(Table::facts(facts(self)).text());
        parts.push(section("Symbols", symbols(&self.reels)));
        parts.push(section("Hits", combinations(&self.reels)));
        if let Some(free) = &self.free_spins {
            parts.push(section("Free spins", Table::facts(free_spin_facts(self, free))));
            if free.own_reels {
                parts.push(section("Symbols in free spins", symbols(&free.reels)));
                parts.push(section("Hits in free spins", combinations(&free.reels)));
            }
        }
        parts.push(section("What a round pays", distribution(self)));
        parts.push(section("Likely return, nine times in ten", likely_returns(self)));
        parts.join("\n\n")
    }

    fn csv(&self) -> Table {
        let row = |(spin, it): (&str, &CombinationOdds)| {
            let CombinationOdds { symbol, length, pay, hits, frequency, rtp, .. } = it;
            [
                cell(spin),
                cell(symbol),
                cell::<usize>(*length),
                cell(pay),
                cell(hits),
                cell(frequency),
                cell(rtp),
            ]
        };
        let paid = self.reels.combinations.iter().map(|it| ("paid", it));
        let free = self.free_spins.iter().flat_map(|free| &free.reels.combinations);
        Table::new(["spin", "symbol", "length", "pay", "hits", "frequency", "rtp"])
            .rows(paid.chain(free.map(|it| ("free", it))).map(row))
    }
}

fn section(title: &str, table: Table) -> String {
    format!("{}\n{}", paint(ACCENT, title), table.text())
}

fn outline(sheet: &ParSheet) -> String {
    let stops: Vec<_> = sheet.reels.stops.iter().map(usize::to_string).collect();
    format!(
        "{}\nReels of {} stops, a cycle of {}, {} a spin",
        paint(ACCENT, &sheet.machine),
        stops.join(", "),
        counted(sheet.reels.cycle, "spin"),
        counted(sheet.cost, "credit")
    )
}

pub(super) fn caveat(sample: &Sampled) -> String {
    format!(
        "This machine is too large to count. Its returns, hits by symbol and odds of free spins are\n\
             exact; the rest is simulated from {}.",
        counted(sample.spins, "spin")
    )
}

fn facts(sheet: &ParSheet) -> Vec<(&'static str, String)> {
    let exact = &sheet.exact;
    let (hit_frequency, variance, decimals) = match sheet.simulated {
        None => (percent(sheet.hit_frequency, 4), format!("{:.4}", sheet.variance), 4),
        Some(sample) => {
            let hits =
                Estimate { value: sheet.hit_frequency, std_error: sample.hit_frequency_std_error };
            let variance = Estimate { value: sheet.variance, std_error: sample.variance_std_error };
            (hits.percent(), variance.to_string(), 1)
        }
    };
    let bonus = sheet.free_spins.as_ref().map(|_| percent(sheet.bonus_rtp, 4));
    let facts = [
        ("Return to player", Some(beside(paint(BOLD, percent(sheet.rtp, 4)), Some(&exact.rtp)))),
        ("  from free spins", bonus.map(|bonus| beside(bonus, Some(&exact.bonus_rtp)))),
        ("Hit frequency", Some(beside(hit_frequency, exact.hit_frequency.as_ref()))),
        ("Pays below the stake", Some(format!("{} of rounds", chance(sheet, sheet.below_stake)))),
        ("Variance", Some(beside(variance, exact.variance.as_ref()))),
        ("Standard deviation", Some(format!("{:.decimals$} stakes", sheet.std_dev))),
        (
            "Volatility index",
            Some(format!("{:.decimals$} at 90% confidence", sheet.volatility_index)),
        ),
        ("Top win of a spin", Some(top_win(sheet, sheet.top_win))),
    ];
    facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
}

fn free_spin_facts(sheet: &ParSheet, free: &FreeSpinsOdds) -> [(&'static str, String); 5] {
    let odds = |chance: f64| match chance {
        0.0 => "never".to_owned(),
        _ => format!("{}, 1 in {}", percent(chance, 4), one_in(chance)),
    };
    [
        ("Trigger", odds(free.trigger)),
        ("Retrigger", odds(free.retrigger)),
        ("Mean free spins", format!("{:.4} after a trigger", free.mean_spins)),
        ("Mean pay", format!("{:.4} stakes after a trigger", free.mean_pay)),
        ("Top win of a spin", top_win(sheet, free.top_win)),
    ]
}

/// A figure with its exact fraction, if that fits the line.
fn beside(figure: String, fraction: Option<&BigRational>) -> String {
    match fraction.map(BigRational::to_string).filter(|text| text.len() <= 40) {
        Some(text) => format!("{figure} {}", paint(DIM, format!("= {text}"))),
        None => figure,
    }
}

fn top_win(sheet: &ParSheet, top: PayChance) -> String {
    let pay = counted(top.pay, "credit");
    match sheet.simulated {
        Some(_) => format!("{pay} was the most seen"),
        None => format!("{pay}, 1 in {}", one_in(top.chance)),
    }
}

fn chance(sheet: &ParSheet, chance: f64) -> String {
    sheet.simulated.map_or_else(|| percent(chance, 4), |sample| sample.share(chance).percent())
}

fn symbols(reels: &ReelSet) -> Table {
    let title = if reels.is_weighted() { "Stops (weight)" } else { "Stops" };
    let header = (1..=reels.stops.len()).map(|reel| format!("Reel {reel}"));
    let row = |name: String, counts: &[usize], weights: &[u64]| {
        let share = |(count, weight): (&usize, &u64)| match reels.is_weighted() {
            true => format!("{count} ({})", grouped(weight)),
            false => grouped(count),
        };
        [name].into_iter().chain(counts.iter().zip(weights).map(share)).collect::<Vec<_>>()
    };
    Table::new([title.to_owned()].into_iter().chain(header))
        .rows(reels.symbols.iter().map(|it| row(it.symbol.clone(), &it.counts, &it.weights)))
        .rows([row(paint(BOLD, "All"), &reels.stops, &reels.weights)])
}

fn combinations(reels: &ReelSet) -> Table {
    let row = |it: &CombinationOdds| {
        [it.name(), grouped(it.pay), grouped(&it.hits), one_in(it.frequency), percent(it.rtp, 4)]
    };
    let total = reels.combinations.iter().map(|it| it.rtp).sum::<f64>() + 0.0;
    Table::new(["Combination", "Pay", "Hits in a cycle", "1 in", "Return"])
        .rows(reels.combinations.iter().map(row))
        .rows([[
            paint(BOLD, "All"),
            String::new(),
            String::new(),
            String::new(),
            percent(total, 4),
        ]])
}

fn distribution(sheet: &ParSheet) -> Table {
    let rows = sheet.distribution.iter().filter(|band| band.chance > 0.0).map(|band| {
        [band.label.clone(), chance(sheet, band.chance), paint(ACCENT, bar(band.chance, 30))]
    });
    Table::new(["Pay", "Chance", ""]).rows(rows)
}

fn likely_returns(sheet: &ParSheet) -> Table {
    let decimals = if sheet.simulated.is_some() { 0 } else { 2 };
    let rows = (sheet.likely_returns.iter())
        .map(|it| [grouped(it.spins), percent(it.low, decimals), percent(it.high, decimals)]);
    Table::new(["Spins", "From", "To"]).rows(rows)
}
