use oddsroom_core::document::{Axis, Document, Fact, Plot, Table, ToDocument, Tone};
use oddsroom_core::figures::{counted, grouped, percent};

use crate::ruin::{Bankroll, CurvePoint, Ruin};
use crate::words::{amount, in_credits};

impl ToDocument for Ruin {
    fn document(&self) -> Document {
        let Bankroll { credits, bet, spins, goal } = self.bankroll;
        let (within, share) = (counted(spins, "spin"), |chance| percent(chance, self.decimals()));
        let leaving = goal.map(|goal| format!(", leaving at {}", amount(goal))).unwrap_or_default();
        let life = self.median_life.map_or(format!("over {within}"), |life| counted(life, "spin"));
        let facts = [
            Some(Fact::new(format!("Broke within {within}"), share(self.ruin)).strong()),
            Some(Fact::new("Broke ever", share(self.ruin_ever))),
            self.goal_reached
                .map(|chance| Fact::new(format!("Goal within {within}"), share(chance))),
            Some(Fact::new("Median life", life)),
        ];
        let row = |it: &CurvePoint| {
            [it.spins.to_string(), it.ruin.to_string(), it.goal_reached.to_string()]
        };
        let document =
            Document::new(format!("{}: how long {} last", self.machine, in_credits(credits)))
                .note(format!(
                    "At bet {bet}, which stakes {} a spin{leaving}.",
                    grouped(self.stake)
                ))
                .facts(facts.into_iter().flatten())
                .plot(self.plot())
                .data(
                    Table::new(["spins", "ruin", "goal_reached"]).rows(self.curve.iter().map(row)),
                );
        match self.error_bound {
            Some(bound) => {
                document.note(format!("Computed, not simulated; the error is at most {bound:.1e}."))
            }
            None => document.warnings([
                "This machine's pays could not be counted, so these rest on simulated ones.",
            ]),
        }
    }
}

impl Ruin {
    fn plot(&self) -> Plot {
        let points = |chance: fn(&CurvePoint) -> f64| {
            self.curve.iter().map(move |it| (it.spins as f64, chance(it)))
        };
        let (last, has_goal) = (self.bankroll.spins as f64, self.goal_reached.is_some());
        let goal =
            if has_goal { " The plain line is the chance of having reached the goal." } else { "" };
        let caption = format!(
            "The shaded curve is the chance of being broke by each spin. It rises towards the dashes.{goal}"
        );
        let plot = Plot::new(
            caption,
            Axis::over("Spins", [0.0, last]).whole(),
            Axis::over("Chance", [0.0, 1.0]).percent(),
        )
        .band(Tone::Bad, points(|it| it.ruin).map(|(spins, chance)| (spins, 0.0, chance)))
        .dashes(Tone::Muted, [(0.0, self.ruin_ever), (last, self.ruin_ever)])
        .line(Tone::Bad, points(|it| it.ruin));
        let plot =
            if has_goal { plot.line(Tone::Good, points(|it| it.goal_reached)) } else { plot };
        self.median_life
            .into_iter()
            .fold(plot, |plot, life| plot.mark(Tone::Strong, life as f64, "median"))
    }
}
