use clap::Args;
use oddsroom_blackjack::counting::{Index, Indices};
use oddsroom_blackjack::indexing::{Derivation, Derived, Ranked};
use oddsroom_host::Result;
use oddsroom_input::parse_count;

use crate::blackjack::options::{Chosen, TableArgs};
use crate::context::Context;
use crate::show::{BOLD, DIM, Output, Present, Table, examples, paint, percent, watched};

/// Derive the count at which each play changes, ranked by worth
#[derive(Args)]
#[command(after_help = examples(&[
    "oddsroom blackjack indices --top 18 --ramp \"1:2 2:4 3:8 4:12\"",
    "oddsroom blackjack indices --rules \"2D H17\" --count Zen --csv",
]))]
#[command(mut_arg("indices", |indices| indices.hide(true)))]
pub(crate) struct IndicesCommand {
    #[command(flatten)]
    table: TableArgs,
    /// Keep only the most valuable [default: all]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    top: Option<u64>,
    #[command(flatten)]
    output: Output,
}

impl IndicesCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Chosen { rules, penetration, plan } = self.table.resolve_without_indices(context)?;
        let derivation = Derivation::new(rules, penetration, &plan)?;
        let mut derived = watched(|watch| derivation.run(watch))?;
        derived
            .indices
            .truncate(self.top.and_then(|top| top.try_into().ok()).unwrap_or(usize::MAX));
        self.output.print(&derived, context)
    }
}

impl Present for Derived {
    fn text(&self) -> String {
        let title = paint(
            BOLD,
            format!(
                "{} indices for {}, {}",
                self.count,
                self.rules,
                self.penetration.in_words(self.rules.decks())
            ),
        );
        if self.indices.is_empty() {
            return format!("{title}\n\nThe count never moves far enough to change a play.");
        }
        let all: f64 = self.indices.iter().map(|ranked| ranked.worth).sum();
        let mut so_far = 0.0;
        let row = |&Ranked { index: Index { hand, up, play, below, index }, worth, .. }| {
            so_far += worth;
            let share = if all > 0.0 { percent(so_far / all, 0) } else { String::new() };
            [
                hand.to_string(),
                up.to_string(),
                format!("{index:+}"),
                play.to_string(),
                below.to_string(),
                format!("{:.4}", worth * 100.0),
                share,
            ]
        };
        let table = Table::new(["Hand", "Up", "Index", "At or above", "Below", "Worth", "So far"]);
        let count = if self.count.is_balanced() { "floored true count" } else { "running count" };
        let note = format!(
            "An index is a {count}. Worth is an estimate, in units per 100 rounds, with the\n\
             ramp {}. --csv writes a file for --indices.",
            self.ramp
        );
        format!(
            "{title}\n\n{}\n\n{}",
            table.rows(self.indices.iter().map(row)).text(),
            paint(DIM, note)
        )
    }

    fn csv(&self) -> Table {
        Table::new(Indices::COLUMNS).rows(self.to_indices().rows(self.count))
    }
}
