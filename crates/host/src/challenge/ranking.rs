//! Several bots on the same seeds.

use oddsroom_core::document::{Document, Table, ToDocument, cell};
use oddsroom_core::figures::grouped;
use oddsroom_core::{Contest, Estimate, Game, Rival, Score, Step, Watch};
use serde::Serialize;

use super::run::Challenge;
use crate::bot::Bot;
use crate::error::{Error, Result};
use crate::simulation::Simulated;

/// Bots in order, the best first and those that broke down last.
#[derive(Debug, Serialize)]
pub struct Ranking {
    /// The name of the figure that they are compared by.
    measure: &'static str,
    /// The built-in strategy that each is set beside.
    rival: String,
    bots: Vec<Entrant>,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    heading: &'static str,
}

#[derive(Debug, Default, Serialize)]
struct Entrant {
    name: String,
    result: Option<Estimate>,
    lead: Option<Estimate>,
    error: Option<String>,
}

impl Challenge {
    /// Tests each bot in turn, as `start` starts it. One that breaks down loses only its own row,
    /// and a stop leaves out those that have not finished.
    pub fn rank<C: Contest>(
        &self,
        contest: &C,
        names: &[String],
        start: impl Fn(usize) -> Result<Bot<C::Game>>,
        watch: Watch,
    ) -> Simulated<Ranking> {
        let mut bots = Vec::new();
        for (place, name) in names.iter().cloned().enumerate() {
            let watch = |done| watch((place as f64 + done) / names.len() as f64);
            bots.push(
                match start(place).and_then(|mut bot| self.bot(Brief(contest), &mut bot, &watch)) {
                    Ok(Simulated { partial: true, .. }) | Err(Error::Stopped(_)) => break,
                    Ok(Simulated { report, .. }) => {
                        let lead = report.rivals.first().map(|rival| rival.difference);
                        Entrant { name, result: Some(report.measure), lead, error: None }
                    }
                    Err(error) => {
                        Entrant { name, error: Some(error.to_string()), ..Entrant::default() }
                    }
                },
            );
        }
        let value = |bot: &Entrant| bot.result.map_or(f64::MIN, |it| it.value.max(f64::MIN));
        bots.sort_by(|a, b| value(b).total_cmp(&value(a)));
        let rival = contest.rivals().into_iter().map(|(name, _)| name).next().unwrap_or_default();
        let title = format!("{} {}, each bot on the same seeds", grouped(self.trials), C::TRIALS);
        let partial = bots.len() < names.len();
        let report = Ranking { measure: C::MEASURE, rival, bots, title, heading: C::HEADING };
        Simulated { report, seed: self.seed, partial }
    }
}

impl ToDocument for Ranking {
    fn document(&self) -> Document {
        let row = |bot: &Entrant| {
            let result = bot.result.map_or("broke down".to_owned(), Estimate::percent);
            [bot.name.clone(), result, cell(bot.lead.map(Estimate::percent))]
        };
        let data = |bot: &Entrant| {
            let figures =
                [bot.result, bot.lead].map(|it| [it.map(|it| it.value), it.map(|it| it.std_error)]);
            [bot.name.clone()]
                .into_iter()
                .chain(figures.into_iter().flatten().map(cell))
                .chain([cell(bot.error.as_ref())])
        };
        let fault =
            |bot: &Entrant| Some(format!("{}: {}", bot.name, bot.error.as_ref()?.lines().next()?));
        let names =
            ["name", self.measure, "std_error", "difference", "difference_std_error", "error"];
        Document::new(&self.title)
            .table(
                Table::new(["Bot", self.heading, &format!("Lead over {}", self.rival)])
                    .rows(self.bots.iter().map(row)),
            )
            .warnings(self.bots.iter().filter_map(fault))
            .data(Table::new(names).rows(self.bots.iter().map(data)))
    }
}

/// A contest with its first rival alone and no notes, so that a class's bots can share it.
struct Brief<'a, C>(&'a C);

impl<C: Contest> Contest for Brief<'_, C> {
    type Game = C::Game;
    type Notes = ();

    const TRIALS: &'static str = C::TRIALS;
    const MEASURE: &'static str = C::MEASURE;

    fn setup(&self) -> &<C::Game as Game>::Setup {
        self.0.setup()
    }

    fn seat(&self) -> usize {
        self.0.seat()
    }

    fn rivals(&self) -> Vec<Rival<C::Game>> {
        self.0.rivals().into_iter().take(1).collect()
    }

    fn score(&self, score: &mut Score, step: &Step<C::Game>) {
        self.0.score(score, step);
    }

    fn note(&mut self, _: &Step<C::Game>) {}

    fn notes(&self) {}
}
