//! "How random was that?" for one person, with charts, or for a class, as a table.

use clap::Args;
use oddsroom_host::Result;
use oddsroom_mindreader::{Count, Findings, Report, Standing, Verdict};
use oddsroom_pages::reports::mind_report_page;

use super::people::{Files, ModelFlag};
use crate::context::Context;
use crate::show::{
    BOLD, DIM, Output, Present, Table, WARN, bar, cell, counted, paint, percent, watched,
};

/// The columns of text beside a topic, which keep a line within 80.
const TEXT_WIDTH: usize = 66;
const BAR_WIDTH: usize = 12;

#[derive(Args)]
pub(crate) struct Flags {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    model: ModelFlag,
    #[command(flatten)]
    output: Output,
}

impl Flags {
    pub fn run(self, context: &Context) -> Result<()> {
        let (people, model) = (self.files.people(context)?, self.model.or_shipped(context)?);
        let report = watched(|watch| Report::of(&people, &model, watch))?;
        self.output.write_page(context, || mind_report_page(&report))?;
        self.output.print(&report, context)
    }
}

impl Present for Report {
    fn text(&self) -> String {
        match &self.sequences[..] {
            [only] => one_person(only),
            _ => class(&self.most_human_first()),
        }
    }

    fn csv(&self) -> Table {
        let header = "name length heads alternation runs runs_p longest_run longest_run_p \
                      longest_run_p_low crowd_accuracy crowd_evidence verdict";
        Table::new(header.split(' ')).rows(self.sequences.iter().map(|found| {
            [
                found.name.clone(),
                cell(found.length),
                cell(found.heads),
                cell::<f64>(found.alternation),
                cell(found.runs),
                chance(found.runs_p),
                cell(found.longest_run),
                chance(found.longest_run_p),
                chance(found.longest_run_p_low),
                cell(found.crowd.accuracy),
                cell(found.crowd.evidence),
                cell::<&str>(found.verdict.map(Verdict::word)),
            ]
        }))
    }
}

/// A tiny chance gets an exponent rather than hundreds of zeros.
fn chance(p: f64) -> String {
    format!("{p:?}")
}

fn one_person(found: &Findings) -> String {
    let title = format!("How random was that? {}, {}", found.name, counted(found.length, "choice"));
    let remarks = found.remarks.iter().map(|remark| {
        let tell = remark.tell.map(|tell| format!("\n{}", paint(WARN, format!("! {tell}"))));
        (remark.topic, wrapped(&remark.text) + &tell.unwrap_or_default())
    });
    let parts = [
        Some(format!("{}\n{}", paint(BOLD, title), found.headline)),
        Some(Table::facts(remarks).text()),
        Some(side_by_side(&counts("Pattern", &found.patterns), &counts("Run", &found.run_lengths))),
        found.crowd.standing.as_ref().map(standing),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// Bars for what was seen, beside a coin's average. All lines are of one width.
fn counts(what: &str, counts: &[Count]) -> Vec<String> {
    let most = counts.iter().map(|count| count.seen).max().unwrap_or(0).max(1);
    let digits = most.to_string().len().max(4);
    let line = |label: &str, coin: &str, seen: &str, bar: &str| {
        format!("{label:<0$}  {coin:>1$}  {seen:>digits$} {bar:BAR_WIDTH$}", what.len(), digits + 2)
    };
    let row = |Count { label, seen, expected, .. }: &Count| {
        let bar = bar(*seen as f64 / most as f64, BAR_WIDTH);
        line(label, &format!("{expected:.1}"), &seen.to_string(), &bar)
    };
    [line(what, "Coin", "Seen", "")].into_iter().chain(counts.iter().map(row)).collect()
}

fn side_by_side(left: &[String], right: &[String]) -> String {
    let line = |(at, left): (usize, &String)| {
        let line = format!("{left}    {}", right.get(at).map_or("", String::as_str));
        if at == 0 { paint(BOLD, line.trim_end()) } else { line.trim_end().to_owned() }
    };
    left.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

/// The people studied as a histogram, three columns to a band, with this person marked.
fn standing(standing: &Standing) -> String {
    let most = standing.histogram.iter().copied().max().unwrap_or(0).max(1);
    let column = |people: &u64| {
        [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][(8 * people).div_ceil(most) as usize]
            .repeat(3)
    };
    let title = format!("How often crowd reads people in their first {} choices", standing.choices);
    let bars: String = standing.histogram.iter().map(column).collect();
    let axis = format!("{:<14}{:<15}{:<15}{:<12}100%", "0%", "25%", "50%", "75%");
    let mark = format!("{}^ this one", " ".repeat(3 * standing.band + 1));
    [paint(BOLD, title), bars.trim_end().to_owned(), paint(DIM, axis), mark].join("\n")
}

fn class(order: &[&Findings]) -> String {
    let row = |found: &&Findings| {
        [
            found.name.clone(),
            cell(found.length),
            cell(found.heads),
            cell::<String>(found.alternation.map(|share| percent(share, 0))),
            found.runs_p_in_brief(),
            cell(found.longest_run),
            percent(found.crowd.accuracy, 0),
            found.verdict.map_or("too short", Verdict::word).to_owned(),
            found.remarks.iter().find_map(|remark| remark.tell).unwrap_or_default().to_owned(),
        ]
    };
    let header =
        ["Name", "Flips", "Heads", "Switch", "Runs p", "Longest", "Read", "Verdict", "Tell"];
    let is_starred = order.iter().any(|found| !found.runs_test_applies);
    format!(
        "{}\n\n{}\n\n\
         A coin switches, and is read by crowd, 50% of the time. About 1 honest coin in 30\n\
         is called suspicious or worse, so a verdict is a reason to ask, not a proof.\n{}",
        paint(BOLD, format!("{}, the most human first", counted(order.len(), "sequence"))),
        Table::new(header).rows(order.iter().map(row)).text(),
        if is_starred { "* The balance is too far off for the runs test, so p = 0." } else { "" },
    )
}

pub(super) fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.len() < TEXT_WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
