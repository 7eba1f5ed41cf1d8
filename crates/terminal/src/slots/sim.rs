//! Playing a machine many times.

use clap::Args;
use clap::builder::ArgPredicate;
use oddsroom_core::Estimate;
use oddsroom_host::Result;
use oddsroom_input::parse_count;
use oddsroom_slots::{Simulated, Simulation, SlotContest, SlotNotes};

use super::MachineFlag;
use crate::bot::{ContestFlags, Judged};
use crate::context::Context;
use crate::show::{ACCENT, BOLD, Present, Table, cell, counted, examples, grouped, paint, percent};
use crate::simulate::SimFlags;

/// Simulate spins, with their free spins, and set the return beside the exact one
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom slots sim --spins 1M",
    "oddsroom slots sim --machine starlight --spins 1e6 --seed 1 --json",
]))]
pub(crate) struct Sim {
    #[command(flatten)]
    machine: MachineFlag,
    /// How many paid spins
    #[arg(long, value_name = "N", default_value = "100M", value_parser = parse_count)]
    #[arg(default_value_if("bot", ArgPredicate::IsPresent, "10000"))]
    spins: u64,
    #[command(flatten)]
    flags: SimFlags,
    #[command(flatten)]
    contest: ContestFlags,
}

impl Sim {
    pub fn run(self, context: &Context) -> Result<()> {
        if self.contest.has_bot() {
            let contest = SlotContest::new(self.machine.setup(context)?);
            return self.contest.run(contest, self.spins, self.flags, context);
        }
        self.flags
            .simulate(&Simulation::new(self.machine.load(context)?), self.spins, context)
            .map(drop)
    }
}

impl Judged for SlotContest {
    const HEADING: &'static str = "Return";

    fn notes_text(&SlotNotes { games, ruined, .. }: &SlotNotes) -> String {
        format!("The bot went broke in {} of its {}.", grouped(ruined), counted(games, "game"))
    }
}

impl Present for Simulated {
    fn text(&self) -> String {
        let off = Some(self.errors_off()).filter(|off| off.is_finite());
        let off = off.map(|off| format!(", {:.1} standard errors away", off.abs()));
        let hits = Estimate { value: self.hit_frequency, std_error: self.hit_frequency_std_error };
        let mut facts = vec![
            ("Simulated return", paint(BOLD, self.estimate().percent())),
            ("Exact return", percent(self.exact_rtp, 4) + &off.unwrap_or_default()),
            ("Hit frequency", hits.percent()),
        ];
        if self.triggers > 0 {
            let triggers = counted(self.triggers, "trigger");
            facts.push(("Free spins", format!("{} from {triggers}", grouped(self.free_spins))));
        }
        let (name, spins) = (paint(ACCENT, &self.machine), counted(self.spins, "spin"));
        format!("{name}\n{spins} at bet 1\n\n{}", Table::facts(facts).text())
    }

    fn csv(&self) -> Table {
        let Self { machine, spins, rtp, std_error, exact_rtp, hit_frequency, free_spins, .. } =
            self;
        Table::new([
            "machine",
            "spins",
            "rtp",
            "std_error",
            "exact_rtp",
            "hit_frequency",
            "free_spins",
        ])
        .rows([[
            cell(machine),
            cell(spins),
            cell(rtp),
            cell(std_error),
            cell(exact_rtp),
            cell(hit_frequency),
            cell(free_spins),
        ]])
    }
}
