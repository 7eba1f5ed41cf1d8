//! The analyzer's reports in words.

use oddsroom_core::document::{Axis, Document, Fact, Plot, Table, Text, ToDocument, Tone};
use oddsroom_core::figures::{counted, grouped, percent, signed_percent};

use super::card::StrategyCard;
use super::game::{ChartFaults, GameOdds};
use super::hand::HandOdds;
use super::outcomes::{Outcome, Outcomes};
use crate::chart::{Kind, UPCARDS};
use crate::text::{conditions, gains, spaced};

/// How many wrong cells a person is shown.
const WRONG_CELLS: usize = 20;

impl ToDocument for GameOdds {
    fn document(&self) -> Document {
        let (rules, edge) = (self.rules.to_string(), self.house_edge);
        let against = if self.chart.is_some() { "this chart" } else { "the best play" };
        let verb = if edge < 0.0 { "win" } else { "lose" };
        let headline = Fact::new(format!("House edge against {against}"), percent(edge, 4))
            .detail(format!("(you {verb} {:.2} of every 1,000 bet)", 1000.0 * edge.abs()));
        let others = self.chart.iter().flat_map(|it| {
            [
                ("Against the best chart", it.best_chart_house_edge),
                ("Against the best play", it.best_house_edge),
            ]
        });
        let others = others.map(|(label, edge)| Fact::new(label, percent(edge, 4)));

        let changes = self.compare.as_ref().map(|changes| {
            let worth = gains(changes.iter().map(|it| it.change_in_player_ev));
            let rows = changes.iter().zip(worth).map(|(it, worth)| {
                [
                    format!("{} to {}", it.from, it.to).into(),
                    percent(it.house_edge, 4).into(),
                    worth,
                ]
            });
            let data = changes.iter().map(|it| {
                [
                    it.from.into(),
                    it.to.into(),
                    it.house_edge.to_string(),
                    it.change_in_player_ev.to_string(),
                ]
            });
            Document::new("Changes of one rule")
                .table(Table::new(["Change", "House edge", "Worth to you"]).rows(rows))
                .data(Table::new(["from", "to", "house_edge", "change_in_player_ev"]).rows(data))
        });
        let removals = self.removal.as_ref().map(|removals| {
            let worth = gains(removals.iter().map(|it| it.change_in_player_ev));
            let rows = removals.iter().zip(worth).map(|(it, worth)| [it.removed.into(), worth]);
            let data = removals
                .iter()
                .map(|it| [rules.clone(), it.removed.into(), it.change_in_player_ev.to_string()]);
            Document::new("Effects of removal")
                .table(Table::new(["Card removed", "Worth to you"]).rows(rows))
                .data(Table::new(["rules", "removed", "change_in_player_ev"]).rows(data))
        });
        let sections = [
            changes,
            removals,
            self.chart.as_ref().map(faults),
            self.outcomes.as_ref().map(outcomes),
        ];
        let sections: Vec<_> = sections.into_iter().flatten().collect();

        let document = Document::new(conditions(self.rules, &self.seen))
            .facts([headline.strong()].into_iter().chain(others));
        let Some(first) = sections.first() else {
            return document
                .data(Table::new(["rules", "house_edge"]).rows([[rules, edge.to_string()]]));
        };
        let more =
            if sections.len() > 1 { " CSV holds one table; --json has them all." } else { "" };
        document
            .data(first.data.clone())
            .data_note(format!("The house edge is {edge}.{more}"))
            .sections(sections)
    }
}

fn faults(faults: &ChartFaults) -> Document {
    let wrong = &faults.wrong_cells;
    let rows = wrong.iter().take(WRONG_CELLS).map(|cell| {
        let [play, best] = [cell.play, cell.best].map(|cell| cell.in_words());
        [cell.hand.to_string(), cell.up.into(), play, best, percent(cell.cost, 5)]
    });
    let data = wrong.iter().map(|it| {
        [it.hand.to_string(), it.up.into(), it.play.into(), it.best.into(), it.cost.to_string()]
    });
    let (title, note) = match wrong.len() {
        0 => ("No cell is wrong".to_owned(), String::new()),
        1..=WRONG_CELLS => {
            (counted(wrong.len(), "wrong cell"), "Each is priced as the only one.".to_owned())
        }
        all => (
            counted(all, "wrong cell"),
            format!("These are the {WRONG_CELLS} costliest, each priced as the only one."),
        ),
    };
    Document::new(title)
        .table(Table::new(["Hand", "Up", "The chart says", "Better", "Cost"]).rows(rows))
        .note(note)
        .data(Table::new(["hand", "up", "play", "best", "cost"]).rows(data))
}

fn outcomes(spread: &Outcomes) -> Document {
    let Outcomes { outcomes, variance, variance_se, .. } = spread;
    let decimals = |error: f64, most| (-error.log10()).ceil().clamp(0.0, most) as usize;
    let chance = |it: &Outcome| match it.chance_se {
        0.0 => percent(it.chance, 8),
        error => [it.chance, error].map(|it| percent(it, decimals(100.0 * error, 8.0))).join(" ± "),
    };
    let rows = outcomes.iter().map(|it| {
        [if it.net == 0.0 { "0".to_owned() } else { format!("{:+}", it.net) }, chance(it)]
    });
    let digits = decimals(*variance_se, 8.0);
    let (error, method) = match spread.simulated_rounds {
        0 => (String::new(), "Exact, without insurance.".to_owned()),
        rounds => (
            format!(" ± {variance_se:.digits$}"),
            format!(
                "Partly simulated: the {} of rounds that split a pair which may be split again were played {} times. The rest is exact. ± is one standard error.",
                percent(spread.simulated_share, 2),
                grouped(rounds)
            ),
        ),
    };
    let bars = || outcomes.iter().map(|it| (it.net, it.chance));
    let x =
        Axis::over("Net result, in first bets", bars().flat_map(|(net, _)| [net - 0.5, net + 0.5]))
            .whole();
    let y = Axis::over("Chance", bars().map(|(_, chance)| chance).chain([0.0])).percent();
    let data = outcomes.iter().map(|it| [it.net, it.chance, it.chance_se]);
    Document::new("The result of a round")
        .facts([
            Fact::new("Variance", format!("{variance:.digits$}{error}")),
            Fact::new("Standard deviation", format!("{:.3} first bets", variance.sqrt())),
        ])
        .plot(
            Plot::new("The chance of each result", x, y).bars(Tone::Accent, 0.4, bars()).optional(),
        )
        .table(Table::new(["Net, in first bets", "Chance"]).rows(rows))
        .note(method)
        .data(Table::new(["net", "chance", "chance_se"]).rows(data))
}

impl HandOdds {
    /// Each play with its value, the best first.
    pub fn plays_table(&self) -> Table {
        let ranked = self.ranked();
        let rows = ranked.iter().map(|&(play, value)| {
            let name = if play == self.best {
                Text::new(format!("{play} (best)"), Tone::Strong)
            } else {
                play.into()
            };
            [
                name,
                Text::with_bar(
                    signed_percent(value, 4),
                    value / ranked.iter().map(|it| it.1.abs()).fold(1.0, f64::max),
                ),
            ]
        });
        Table::new(["Play", "Wins per bet"]).rows(rows)
    }
}

impl ToDocument for HandOdds {
    fn document(&self) -> Document {
        let kind = if self.soft { "soft" } else { "hard" };
        let ends = self.dealer.ends().filter(|&(end, chance)| end != "natural" || chance > 0.0);
        let ends = ends
            .map(|(end, chance)| [end.into(), Text::with_bar(percent(chance, 2), 2.0 * chance)]);
        let peek = match self.rules.peeks_under(self.up) {
            true if self.peeked => "The dealer has peeked, and has no natural.",
            true => "The dealer has yet to peek, since surrender comes first.",
            false => "",
        };
        let data = self.ev.iter().map(|(play, value)| [play.to_string(), value.to_string()]);
        Document::new(format!("{} ({kind} {}) against {}", spaced(&self.hand), self.total, self.up))
            .note(conditions(self.rules, &self.seen))
            .table(self.plays_table())
            .table(Table::new(["Dealer", "Chance"]).rows(ends))
            .note(peek)
            .data(Table::new(["play", "ev"]).rows(data))
    }
}

impl StrategyCard {
    /// Such as `hi-lo for 6D S17 DAS, at a count of +3`.
    pub fn title(&self) -> String {
        let at = self.count.map_or(String::new(), |count| format!(", at a count of {count:+}"));
        format!("{} for {}{at}", self.strategy, self.rules)
    }

    /// The indices and the edge, for a view that draws the chart itself.
    pub fn beside_chart(&self) -> Document {
        let indices = self.indices.iter().map(|index| {
            let [play, below] = [index.play, index.below].map(|action| action.to_string());
            [index.hand.to_string(), index.up.to_string(), index.index.to_string(), play, below]
        });
        Document::default()
            .table(Table::new(["Hand", "Against", "Index", "At or above", "Below"]).rows(indices))
            .facts([("House edge with this chart, from a full shoe", percent(self.house_edge, 4))])
    }
}

impl ToDocument for StrategyCard {
    fn document(&self) -> Document {
        let (lines, upcards) = (self.chart.lines(), UPCARDS.map(String::from));
        let part = |kind: Kind| {
            let rows = lines.iter().filter(move |line| line.kind == kind);
            let rows = rows
                .map(|it| [it.hand.clone()].into_iter().chain(it.cells.map(|cell| cell.letters())));
            Table::new([kind.to_string()].iter().chain(&upcards)).rows(rows)
        };
        let data = lines.iter().map(|it| {
            [it.kind.to_string(), it.hand.clone()].into_iter().chain(it.cells.map(String::from))
        });
        Kind::ALL
            .map(part)
            .into_iter()
            .fold(Document::new(self.title()), Document::table)
            .sections([self.beside_chart()])
            .data(Table::new(["kind", "hand"].map(String::from).iter().chain(&upcards)).rows(data))
    }
}
