use oddsroom_core::Summary;
use oddsroom_core::document::{Axis, Document, Plot, Table, Text, ToDocument, Tone, cell};
use oddsroom_core::figures::{counted, grouped};
use serde::Serialize;

use super::marked::Marked;
use crate::error::Result;

/// The bands of chance that results are sorted into.
const BANDS: usize = 10;

/// A row for each file, and each game's totals.
#[derive(Debug, Serialize)]
pub struct Class {
    records: Vec<Row>,
    totals: Vec<Total>,
}

#[derive(Debug, Serialize)]
struct Row {
    file: String,
    #[serde(flatten)]
    marked: Option<Marked>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// The records of one game that were left to chance: not staged, and true to their seeds.
#[derive(Debug, Serialize)]
struct Total {
    game: &'static str,
    records: usize,
    rounds: u64,
    measure: &'static str,
    result: f64,
    expected: Option<f64>,
    sd: Option<f64>,
    /// How many results fell in each tenth of their own distributions, the lowest first. One that
    /// many games share is spread over the tenths that it covers.
    tenths: Option<[f64; BANDS]>,
}

impl Class {
    /// Some files by name, each marked or refused.
    pub fn new(files: impl IntoIterator<Item = (String, Result<Marked>)>) -> Self {
        let row = |(file, marked): (String, Result<Marked>)| Row {
            file,
            error: marked.as_ref().err().map(ToString::to_string),
            marked: marked.ok(),
        };
        let records: Vec<Row> = files.into_iter().map(row).collect();
        let marked = records.iter().filter_map(|row| row.marked.as_ref());
        let mut fair: Vec<_> = marked.filter(|it| !it.staged && it.matches_seed).collect();
        fair.sort_by_key(|it| it.game);
        let totals = fair.chunk_by(|a, b| a.game == b.game).map(Total::of).collect();
        Self { records, totals }
    }

    /// Why each file was refused, and what was odd in the others.
    pub fn warnings(&self) -> impl Iterator<Item = &String> {
        self.records
            .iter()
            .flat_map(|row| row.error.iter().chain(row.marked.iter().flat_map(|it| &it.warnings)))
    }
}

impl Total {
    fn of(records: &[&Marked]) -> Self {
        let all = || records.iter().map(|it| &it.summary);
        let share = |[low, high]: [f64; 2], band: usize| {
            let below = |edge: usize| {
                ((edge as f64 / BANDS as f64 - low) / (high - low).max(1e-12)).clamp(0.0, 1.0)
            };
            (if band + 1 == BANDS { 1.0 } else { below(band + 1) }) - below(band)
        };
        let placed = || all().filter_map(|it| it.percentile);
        Self {
            game: records[0].game,
            records: records.len(),
            rounds: all().map(|it| it.rounds).sum(),
            measure: records[0].summary.measure,
            result: all().map(|it| it.result).sum(),
            expected: all().map(|it| it.expected).sum(),
            sd: all().map(|it| it.sd.map(|sd| sd * sd)).sum::<Option<f64>>().map(f64::sqrt),
            tenths: placed()
                .next()
                .map(|_| std::array::from_fn(|band| placed().map(|it| share(it, band)).sum())),
        }
    }

    fn plot(&self) -> Option<Plot> {
        let tenths = self.tenths.filter(|_| self.records > 1)?;
        let (width, even) = (1.0 / BANDS as f64, tenths.iter().sum::<f64>() / BANDS as f64);
        let x = Axis::over("Share of such games that end lower", [0.0, 1.0]).percent();
        let y = Axis::over("Records", tenths.into_iter().chain([0.0, 2.0 * even]));
        let bars = (0..).zip(tenths).map(|(band, count)| ((f64::from(band) + 0.5) * width, count));
        let caption = format!(
            "{}: each result's place in its own distribution. Chance alone gives the dashes.",
            self.game
        );
        Some(
            Plot::new(caption, x, y)
                .bars(Tone::Accent, 0.85 * width, bars)
                .dashes(Tone::Muted, [(0.0, even), (1.0, even)]),
        )
    }
}

impl Row {
    fn cells(&self) -> Vec<Text> {
        let Some(marked) = &self.marked else {
            let blanks = std::iter::repeat_n(Text::default(), 5);
            return [Text::from(&self.file)]
                .into_iter()
                .chain(blanks)
                .chain([Text::new("not read", Tone::Bad)])
                .collect();
        };
        let Summary { rounds, result, expected, sd, mistakes, mistake_cost, verdict, .. } =
            &marked.summary;
        let cost = mistake_cost.filter(|&cost| cost > 0.0).map(|cost| format!(" ({cost:.2})"));
        let remarks = [
            (!marked.matches_seed).then_some("NOT ITS SEED"),
            marked.staged.then_some("staged"),
            marked.hints.map_or(Some("hints unknown"), |used| used.then_some("hints")),
            verdict.as_deref(),
        ];
        let remarks = remarks.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let figures = [
            grouped(rounds),
            format!("{result:.2}"),
            beside_spread(*expected, *sd),
            cell(*mistakes) + &cell(cost),
        ];
        let cells =
            [self.file.clone(), marked.game.to_owned()].into_iter().chain(figures).map(Text::from);
        cells
            .chain([Text::new(remarks, if marked.matches_seed { Tone::Plain } else { Tone::Bad })])
            .collect()
    }

    fn data(&self) -> Vec<String> {
        let word = |is: bool| if is { "yes" } else { "no" }.to_owned();
        let figures = self.marked.as_ref().map_or_else(Default::default, |it| {
            let Summary {
                rounds,
                measure,
                result,
                expected,
                sd,
                mistakes,
                mistake_cost,
                verdict,
                ..
            } = &it.summary;
            [
                it.game.to_owned(),
                word(it.over),
                rounds.to_string(),
                measure.to_string(),
                result.to_string(),
                cell(*expected),
                cell(*sd),
                cell(*mistakes),
                cell(*mistake_cost),
                cell(verdict.as_ref()),
                it.hints.map_or("unknown".to_owned(), word),
                word(it.staged),
                word(it.matches_seed),
            ]
        });
        [self.file.clone()].into_iter().chain(figures).chain([cell(self.error.as_ref())]).collect()
    }
}

fn beside_spread(expected: Option<f64>, sd: Option<f64>) -> String {
    cell(expected.map(|mean| format!("{mean:.2}"))) + &cell(sd.map(|sd| format!(" ± {sd:.2}")))
}

impl ToDocument for Class {
    fn document(&self) -> Document {
        let total = |it: &Total| {
            let expected = beside_spread(it.expected, it.sd);
            [
                it.game.into(),
                grouped(it.records),
                grouped(it.rounds),
                it.measure.into(),
                format!("{:.2}", it.result),
                expected,
            ]
        };
        let rows =
            Table::new(["File", "Game", "Rounds", "Result", "Expected", "Mistakes", "Remarks"]);
        let totals = Table::new(["Game", "Records", "Rounds", "Measure", "Result", "Expected"]);
        let names = "file game over rounds measure result expected sd mistakes mistake_cost verdict hints staged matches_seed error";
        let document = Document::new(counted(self.records.len(), "record"))
            .table(rows.rows(self.records.iter().map(Row::cells)))
            .note("After ± stands one standard deviation, and in brackets what the mistakes cost.")
            .note("Each game is checked against its seed. That catches careless edits, and is no proof.")
            .table(totals.caption("The class, without staged games and those not of their seed").rows(self.totals.iter().map(total)))
            .data(Table::new(names.split(' ')).rows(self.records.iter().map(Row::data)));
        self.totals.iter().filter_map(Total::plot).fold(document, Document::plot)
    }
}
