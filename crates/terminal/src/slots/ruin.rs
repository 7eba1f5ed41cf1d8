//! The chance of going broke.

use clap::Args;
use oddsroom_host::Result;
use oddsroom_input::parse_count;
use oddsroom_slots::{Bankroll, CurvePoint, ParSheet, Ruin};

use oddsroom_pages::reports::slots_ruin_page;

use super::{CreditsFlag, MachineFlag, credits, failure};
use crate::context::Context;
use crate::show::{
    ACCENT, BAD, BOLD, DIM, Output, Present, Table, WARN, cell, counted, examples, grouped, paint,
    percent, watched,
};

const CURVE_COLUMNS: usize = 60;
const CURVE_ROWS: usize = 8;

/// Compute the chance of going broke, within some spins and ever
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom slots ruin --credits 100 --bet 1 --spins 1000",
    "oddsroom slots ruin --machine lucky7-95 --goal 200",
]))]
pub(crate) struct RuinOdds {
    #[command(flatten)]
    machine: MachineFlag,
    #[command(flatten)]
    credits: CreditsFlag,
    /// The bet on every spin
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_count)]
    bet: u64,
    /// The most spins that are played
    #[arg(long, value_name = "N", default_value = "1000", value_parser = parse_count)]
    spins: u64,
    /// Stop playing on reaching these credits
    #[arg(long, value_name = "N", value_parser = parse_count)]
    goal: Option<u64>,
    #[command(flatten)]
    output: Output,
}

impl RuinOdds {
    pub fn run(self, context: &Context) -> Result<()> {
        let setup = self.credits.apply(self.machine.setup(context)?, context)?;
        let Self { bet, spins, goal, .. } = self;
        let bankroll = Bankroll { credits: setup.credits(), bet, spins, goal: goal.map(credits) };
        let sheet = watched(|watch| ParSheet::new(setup.machine(), watch))?;
        let ruin = watched(|watch| Ruin::new(&sheet, bankroll, watch)).map_err(failure)?;
        self.output.write_page(context, || slots_ruin_page(&ruin))?;
        self.output.print(&ruin, context)
    }
}

impl Present for Ruin {
    fn text(&self) -> String {
        let Bankroll { credits, bet, spins, goal } = self.bankroll;
        let leaving = goal.map(|goal| format!(", leaving at {goal}")).unwrap_or_default();
        let title = format!(
            "{}\n{} at bet {bet}, {} a spin{leaving}",
            paint(ACCENT, &self.machine),
            counted(credits, "credit"),
            grouped(self.stake)
        );
        let (within, share) = (counted(spins, "spin"), |chance| percent(chance, self.decimals()));
        let mut facts = vec![
            (format!("Broke within {within}"), paint(BOLD, share(self.ruin))),
            ("Broke ever".to_owned(), share(self.ruin_ever)),
        ];
        facts.extend(
            self.goal_reached.map(|chance| (format!("Goal within {within}"), share(chance))),
        );
        let life = self.median_life.map_or(format!("over {within}"), |life| counted(life, "spin"));
        facts.push(("Median life".to_owned(), life));
        let accuracy = match self.error_bound {
            Some(bound) => {
                paint(DIM, format!("Computed, not simulated; the error is at most {bound:.1e}."))
            }
            None => {
                paint(WARN, "The machine is too large to count, so these rest on simulated pays.")
            }
        };
        [title, Table::facts(facts).text(), curve(&self.curve), accuracy].join("\n\n")
    }

    fn csv(&self) -> Table {
        let row = |it: &CurvePoint| [cell(it.spins), cell(it.ruin), cell(it.goal_reached)];
        Table::new(["spins", "ruin", "goal_reached"]).rows(self.curve.iter().map(row))
    }
}

/// The chance of being broke by each spin, in columns an eighth of a row fine.
fn curve(points: &[CurvePoint]) -> String {
    let last = points.len() - 1;
    let heights = (1..=CURVE_COLUMNS).map(|column| {
        let chance = points[(column * last).div_ceil(CURVE_COLUMNS)].ruin;
        (chance * (8 * CURVE_ROWS) as f64).round() as usize
    });
    let mut lines = vec![paint(ACCENT, "Chance of being broke")];
    for row in (0..CURVE_ROWS).rev() {
        let block = |height: usize| {
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][height.saturating_sub(8 * row).min(8)]
        };
        let blocks: String = heights.clone().map(block).collect();
        let label = if row % 2 == 1 {
            percent((row + 1) as f64 / CURVE_ROWS as f64, 0)
        } else {
            String::new()
        };
        lines.push(format!("{label:>4} │{}", paint(BAD, blocks.trim_end())));
    }
    lines.push(format!("     └{}", "─".repeat(CURVE_COLUMNS)));
    lines.push(format!("     0{:>CURVE_COLUMNS$}", counted(points[last].spins, "spin")));
    lines.join("\n")
}
