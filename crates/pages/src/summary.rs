//! A class's records, marked.

use maud::{Markup, html};
use oddsroom_core::Watch;
use oddsroom_core::document::ToDocument;
use oddsroom_host::{Class, Marked, Record};
use oddsroom_input::InputError;

use crate::draw::{document, field};
use crate::failure::Result;
use crate::form::Form;
use crate::games;
use crate::request::Upload;
use crate::scene::{Services, Tool};

pub(crate) const SUMMARY: Tool = Tool { name: "summary", title: "Mark a class", draw };

fn draw(form: &Form, services: &Services) -> Result<Markup> {
    let files: Vec<_> = form.files("records").cloned().collect();
    if form.posted && files.is_empty() {
        return Err(InputError::new("there are no records").mend("choose or drop some").into());
    }
    let marks =
        form.posted.then(|| services.jobs.start(|watch| marks(files, watch))).transpose()?;
    Ok(html! {
        .stack {
            form.panel method="post" action="/summary" enctype="multipart/form-data" data-live {
                p { "Each student presses Save record in a game, and hands the file in." }
                .fields { (field("Choose the records, or drop them on this page", html! { input name="records" type="file" multiple; })) }
            }
            #marks data-region { @if let Some(marks) = marks { (marks) } }
        }
    })
}

fn marks(files: Vec<Upload>, watch: Watch) -> Result<Markup> {
    let (count, mut rows) = (files.len() as f64, Vec::new());
    for Upload { name, bytes, .. } in files {
        let done = rows.len() as f64 / count;
        let marked = mark(&name, bytes, &|_| watch(done));
        watch(done)?;
        rows.push((name, marked));
    }
    let class = Class::new(rows);
    Ok(
        html! { @for warning in class.warnings() { p.gold { (warning) } } (document(&class.document())) },
    )
}

fn mark(name: &str, bytes: Vec<u8>, watch: Watch) -> oddsroom_host::Result<Marked> {
    let record = Record::from_bytes(name, bytes)?;
    (games::of(&record)?.mark)(record, watch)
}
