//! "How random was that?" for one person, with charts, or for a class, as a table.

use maud::{Markup, html};
use oddsroom_core::UNWATCHED;
use oddsroom_input::InputError;
use oddsroom_mindreader::{Count, Findings, Model, Report, Sequence, Standing, Verdict};

use crate::draw::{Axis, Page, Plot, counted, facts, field, percent, table};
use crate::failure::Result;
use crate::form::Form;
use crate::scene::Services;

/// A report on some sequences of flips, as a self-contained page.
pub fn mind_report_page(report: &Report) -> String {
    Page::standalone("mind", "How random was that?", draw(report))
}

pub(super) fn tool(form: &Form, _: &Services) -> Result<Markup> {
    let report = form.posted.then(|| judge(form)).transpose()?;
    Ok(html! {
        form.panel method="post" enctype="multipart/form-data" {
            p { "Make up a hundred coin flips, or toss a real coin. For a class, give each person a line." }
            .fields {
                (field("Flips", html! {
                    textarea name="flips" rows="4" spellcheck="false" placeholder="h t t h t h h h t …" {
                        (form.text("flips").unwrap_or_default())
                    }
                }))
                (field("Or text files and spreadsheets", html! { input type="file" name="files" multiple; }))
            }
            button.primary { "Judge them" }
        }
        div #findings data-region { @if let Some(report) = &report { (draw(report)) } }
    })
}

fn judge(form: &Form) -> Result<Report> {
    let mut people = Vec::new();
    if let Some(flips) = form.text("flips") {
        people.extend(Sequence::read(flips.as_bytes(), "Your flips")?);
    }
    for file in form.files("files") {
        people.extend(file.read(|bytes| Sequence::read(bytes, &file.name))?);
    }
    if people.is_empty() {
        return Err(InputError::new("there are no flips")
            .mend("type some, or choose a file")
            .into());
    }
    Ok(Report::of(&people, Model::shipped(), UNWATCHED)?)
}

pub(super) fn draw(report: &Report) -> Markup {
    match &report.sequences[..] {
        [only] => one_person(only),
        _ => class(&report.most_human_first()),
    }
}

fn one_person(found: &Findings) -> Markup {
    html! {
        .randomness.stack {
            section.panel {
                h2.headline { (found.headline) }
                (facts([
                    ("Choices", found.length.to_string()),
                    ("Heads", found.heads.to_string()),
                    ("Switched sides", switches(found)),
                    ("Longest run", found.longest_run.to_string()),
                    ("Read by crowd", percent(found.crowd.accuracy, 0)),
                ]))
                dl.remarks {
                    @for remark in &found.remarks {
                        div {
                            dt { (remark.topic) @if let Some(tell) = remark.tell { span.tell { (tell) } } }
                            dd { (remark.text) }
                        }
                    }
                }
            }
            .columns {
                (tallies("Patterns", &found.patterns))
                (tallies("Runs, by length", &found.run_lengths))
                @if let Some(among) = &found.crowd.standing { (standing(among, found.crowd.accuracy)) }
            }
        }
    }
}

fn switches(found: &Findings) -> String {
    found.alternation.map_or(String::new(), |share| percent(share, 0))
}

/// Bars for what was seen, each with a mark at a coin's average.
fn tallies(title: &str, counts: &[Count]) -> Markup {
    let most = counts.iter().map(|count| count.expected.max(count.seen as f64)).fold(1.0, f64::max);
    html! {
        section.panel {
            h3 { (title) }
            .tallies {
                @for Count { label, seen, expected, .. } in counts {
                    span { (label) }
                    .seen style=(format!("--seen:{:.3};--coin:{:.3}", *seen as f64 / most, expected / most)) {}
                    span { (seen) span.muted { " (" (format!("{expected:.1}")) ")" } }
                }
            }
            p.note { "A coin's average is the gold mark, and the figure in brackets." }
        }
    }
}

fn standing(standing: &Standing, accuracy: f64) -> Markup {
    let width = 1.0 / standing.histogram.len() as f64;
    let bars = (0..)
        .zip(&standing.histogram)
        .map(|(band, &people)| ((f64::from(band) + 0.5) * width, people as f64));
    let x = Axis::over("Guesses that were right", [0.0, 1.0]).percent();
    let y = Axis::over("People", bars.clone().map(|(_, people)| people).chain([0.0])).whole();
    let caption =
        format!("How often crowd reads people in their first {} choices.", standing.choices);
    html! {
        section.panel {
            h3 { "Among " (standing.people) " people" }
            (Plot::new(x, y).bars("accent", width * 0.85, bars).mark("gold", accuracy, "this one").figure(&caption))
        }
    }
}

fn class(order: &[&Findings]) -> Markup {
    let row = |found: &&Findings| {
        [
            found.name.clone(),
            found.length.to_string(),
            found.heads.to_string(),
            switches(found),
            found.runs_p_in_brief(),
            found.longest_run.to_string(),
            percent(found.crowd.accuracy, 0),
            found.verdict.map_or("too short", Verdict::word).to_owned(),
            found.remarks.iter().find_map(|remark| remark.tell).unwrap_or_default().to_owned(),
        ]
    };
    let header =
        ["Name", "Flips", "Heads", "Switched", "Runs p", "Longest run", "Read", "Verdict", "Tell"];
    html! {
        section.panel {
            (table(&format!("{}, the most human first", counted(order.len(), "sequence")), header, order.iter().map(row)))
            p.note {
                "A coin switches, and is read by crowd, half the time. The runs test gives 0* where the balance "
                "is too far off. Honest coins are sometimes suspected, so a verdict is a reason to ask, not a proof."
            }
        }
    }
}
