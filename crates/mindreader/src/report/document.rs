//! The report for one person, with charts, or for a class, as a table.

use oddsroom_core::document::{Axis, Document, Plot, Table, Text, ToDocument, Tone, cell};
use oddsroom_core::figures::{counted, percent};

use super::{Count, Findings, Percentile, Randomness, RandomnessReport, Remark};

impl ToDocument for RandomnessReport {
    fn document(&self) -> Document {
        let document = match &self.sequences[..] {
            [only] => one_person(only),
            _ => class(&self.most_human_first()),
        };
        let header = "name length heads alternation runs runs_p longest_run longest_run_p \
                      longest_run_p_low crowd_accuracy crowd_evidence verdict";
        document.data(Table::new(header.split(' ')).rows(self.sequences.iter().map(figures)))
    }
}

fn figures(found: &Findings) -> [String; 12] {
    // A tiny chance gets an exponent rather than hundreds of zeros.
    let chance = |p: f64| format!("{p:?}");
    [
        found.name.clone(),
        found.length.to_string(),
        found.heads.to_string(),
        cell(found.alternation),
        found.runs.to_string(),
        chance(found.runs_p),
        found.longest_run.to_string(),
        chance(found.longest_run_p),
        chance(found.longest_run_p_low),
        found.crowd.accuracy.to_string(),
        found.crowd.evidence.to_string(),
        cell(found.verdict.map(Randomness::word)),
    ]
}

fn one_person(found: &Findings) -> Document {
    let title = format!("How random was that? {}, {}", found.name, counted(found.length, "choice"));
    let row = |Remark { topic, text, tell }: &Remark| match tell {
        Some(tell) => {
            [topic.into(), Text::new(format!("{text} Unlike a coin: {tell}."), Tone::Warning)]
        }
        None => [topic.into(), text.into()],
    };
    let remarks = Table::new(["", ""]).rows(found.remarks.iter().map(row));
    let document =
        Document::new(title).text(Text::new(&found.headline, Tone::Strong)).table(remarks);
    match &found.crowd.standing {
        None => document,
        Some(among) => document
            .table(counts("Pattern", &found.patterns))
            .table(counts("Run of", &found.run_lengths))
            .plot(standing(among, found.crowd.accuracy)),
    }
}

fn counts(what: &str, counts: &[Count]) -> Table {
    let most = counts.iter().map(|count| count.seen).max().unwrap_or(0).max(1);
    let row = |Count { label, seen, expected }: &Count| {
        let bar = Text::with_bar(seen, *seen as f64 / most as f64);
        [label.into(), format!("{expected:.1}").into(), bar]
    };
    Table::new([what, "A coin", "Seen"]).rows(counts.iter().map(row))
}

fn standing(standing: &Percentile, accuracy: f64) -> Plot {
    let width = 1.0 / standing.histogram.len() as f64;
    let bars = standing.histogram.iter().enumerate();
    let bars = bars.map(|(band, &people)| ((band as f64 + 0.5) * width, people as f64));
    let x = Axis::over("Guesses that were right", [0.0, 1.0]).percent();
    let y = Axis::over("People", bars.clone().map(|(_, people)| people).chain([0.0])).whole();
    let caption =
        format!("How often crowd reads people in their first {} choices", standing.choices);
    let plot = Plot::new(caption, x, y).bars(Tone::Accent, width * 0.85, bars);
    plot.mark(Tone::Strong, accuracy, "this one")
}

fn class(order: &[&Findings]) -> Document {
    let row = |found: &&Findings| {
        let tone = match found.verdict {
            Some(Randomness::Human) => Tone::Bad,
            Some(Randomness::Suspicious) => Tone::Warning,
            _ => Tone::Plain,
        };
        let cells = [
            found.name.clone(),
            found.verdict.map_or("too short", Randomness::word).to_owned(),
            found.length.to_string(),
            found.heads.to_string(),
            cell(found.alternation.map(|share| percent(share, 0))),
            found.runs_p_in_brief(),
            found.longest_run.to_string(),
            percent(found.crowd.accuracy, 0),
            cell(found.remarks.iter().find_map(|remark| remark.tell)),
        ];
        cells.map(|words| Text::new(words, tone))
    };
    let header =
        ["Name", "Verdict", "Flips", "Heads", "Switch", "Runs p", "Longest", "Read", "Tell"];
    let is_starred = order.iter().any(|found| !found.runs_test_applies);
    Document::new(format!("{}, the most human first", counted(order.len(), "sequence")))
        .table(Table::new(header).rows(order.iter().map(row)))
        .text(
            "\"human\" means probably made up: a fair coin would hardly ever fall so. About 1 honest \
             coin in 30 is called suspicious or worse, so a verdict is a reason to ask, not a proof.",
        )
        .note("A coin switches, and is read by crowd, 50% of the time.")
        .note(cell(is_starred.then_some("* The balance is too far off for the runs test, so p = 0.")))
}
