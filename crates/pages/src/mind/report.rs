//! "How random was that?", for flips that are pasted or uploaded.

use maud::{Markup, html};
use oddsroom_core::UNWATCHED;
use oddsroom_core::document::ToDocument;
use oddsroom_mindreader::{MindOptions, RandomnessReport};

use crate::draw::{choice, document, field, table_fields};
use crate::failure::Result;
use crate::form::Form;
use crate::scene::Services;

pub(super) fn tool(form: &Form, _: &Services) -> Result<Markup> {
    let report = form.posted.then(|| judge(form)).transpose()?;
    let people = [("", "as they fit"), ("rows", "rows"), ("columns", "columns"), ("one", "one")];
    let input =
        |name, hint| html! { input name=(name) value=[form.text(name)] placeholder=(hint); };
    Ok(html! {
        form.panel method="post" enctype="multipart/form-data" {
            p { "Make up a hundred coin flips, or toss a real coin. For a class, give each person a line or a column." }
            .fields {
                (field("Flips", html! {
                    textarea name="flips" rows="4" spellcheck="false" placeholder="h t t h t h h h t …" {
                        (form.pasted("flips").unwrap_or_default())
                    }
                }))
                (field("And any text files or spreadsheets", html! { input type="file" name="files" multiple; }))
            }
            .fields {
                (field("People", choice("people", people, form.text("people").unwrap_or_default())))
                (field("Columns", input("columns", "all that fit, or like B:K")))
                (field("Names", input("names", "a column, to join its rows")))
                (table_fields(form.text("sheet"), form.text("range")))
            }
            button.primary { "Judge them" }
        }
        div #findings data-region {
            @if let Some(report) = &report { (form.notes()) (document(&report.document())) }
        }
    })
}

fn judge(form: &Form) -> Result<RandomnessReport> {
    let mut arguments = form.arguments();
    if let Some(flips) = form.pasted("flips") {
        arguments.push_file("files", "Your flips", flips.as_bytes());
    }
    let options: MindOptions = arguments.options()?;
    Ok(RandomnessReport::of(&options.people()?, &options.model()?, UNWATCHED)?)
}
