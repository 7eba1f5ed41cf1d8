//! Tuning a machine to a return.

use std::path::PathBuf;

use clap::Args;
use oddsroom_host::Result;
use oddsroom_input::parse_share;
use oddsroom_slots::{Change, Standing, Target, Tuned};

use super::{MachineFlag, failure};
use crate::context::Context;
use crate::show::{
    ACCENT, Output, Present, Table, cell, counted, examples, paint, percent, watched,
};

/// Change a machine's strips or weights, as little as possible, to reach a return
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom slots tune --rtp 95% --out lucky95.toml",
    "oddsroom slots tune --machine starlight --rtp 92% --keep Wild --out tighter.toml",
]))]
pub(crate) struct Tune {
    #[command(flatten)]
    machine: MachineFlag,
    /// The return to reach, within 0.01 points
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    rtp: f64,
    /// The hit frequency to reach, within 0.1 points
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    hit_frequency: Option<f64>,
    /// The length to which a strip may grow [default: 64, or twice the longest]
    #[arg(long, value_name = "N")]
    max_stops: Option<usize>,
    /// Leave this symbol's stops as they are; may be repeated
    #[arg(long, value_name = "SYMBOL")]
    keep: Vec<String>,
    /// Write the new machine file here
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Tune {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { machine, rtp, hit_frequency, max_stops, keep, out, output } = self;
        let machine = machine.load(context)?;
        let target = Target { rtp, hit_frequency, max_stops, keep };
        let tuned = watched(|watch| Tuned::new(&machine, target, watch)).map_err(failure)?;
        context.write(&out, tuned.machine.to_string())?;
        output.print(&tuned, context)
    }
}

impl Present for Tuned {
    fn text(&self) -> String {
        let row = |label: &str, it: &Standing| {
            let stops: Vec<_> = it.stops.iter().map(usize::to_string).collect();
            let hits = it.hit_frequency.map(|share| percent(share, 2)).unwrap_or_default();
            [label.to_owned(), percent(it.rtp, 4), hits, stops.join(", ")]
        };
        let figures = Table::new(["", "Return", "Hit frequency", "Stops"])
            .rows([row("Before", &self.before), row("After", &self.after)]);
        let changed = counted(self.changes.len(), "stop");
        let title = format!("{}\n{changed} changed or added", paint(ACCENT, self.machine.name()));
        let change = |it: &Change| {
            let what = match (&it.from, it.weights) {
                (_, Some((old, new))) => format!("weight of {} from {old} to {new}", it.to),
                (Some(from), None) => format!("from {from} to {}", it.to),
                (None, None) => format!("added {}", it.to),
            };
            [cell(it.reel), cell(it.stop), what]
        };
        let changes = Table::new(["Reel", "Stop", "Change"]).rows(self.changes.iter().map(change));
        let changes = if self.changes.is_empty() { String::new() } else { changes.text() };
        [title, figures.text(), changes].join("\n\n")
    }

    fn csv(&self) -> Table {
        let row = |it: &Change| {
            let (from, (old, new)) = (it.from.clone().unwrap_or_default(), it.weights.unzip());
            [cell(it.reel), cell(it.stop), from, cell(&it.to), cell::<u64>(old), cell::<u64>(new)]
        };
        Table::new(["reel", "stop", "from", "to", "old_weight", "new_weight"])
            .rows(self.changes.iter().map(row))
    }
}
