//! The page of a tool. What a posted form gave is kept for a while, and has an address.

use std::collections::VecDeque;
use std::sync::Mutex;

use maud::{Markup, html};
use oddsroom_host::lock;

use crate::code;
use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Services, Tool};
use crate::visit::with_query;

const KEPT: usize = 16;

/// The latest results by their numbers, the newest last.
#[derive(Default)]
pub(crate) struct Results(Mutex<VecDeque<(u64, Markup)>>);

impl Results {
    /// The page for a form that was posted to `path`, and the address that shows it again. That
    /// address holds the form and its seed, so elsewhere it gives the same result afresh.
    pub fn post(
        &self,
        path: &str,
        tool: &Tool,
        form: &Form,
        services: &Services,
    ) -> Result<(Markup, String)> {
        let asked =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&form.fields).finish();
        let body = services.jobs.for_page(path, || (tool.draw)(form, services))?;
        let page = html! { (body) template data-asked=(asked) {} };
        let mut fields = form.fields.clone();
        fields.extend(
            form.text("seed").is_none().then(|| ("seed".into(), form.moment.seed.to_string())),
        );
        let code = code::encode(&fields, form.uploads.all());

        let mut kept = lock(&self.0);
        kept.push_back((form.moment.seed, page.clone()));
        let older = kept.len().saturating_sub(KEPT);
        kept.drain(..older);
        let number = form.moment.seed.to_string();
        let query =
            [("result", &*number)].into_iter().chain(code.as_deref().map(|it| ("code", it)));
        Ok((page, with_query(path, query)))
    }

    /// The page at an address, which may be a result's. A mere link starts no work.
    pub fn get(&self, path: &str, tool: &Tool, form: &Form, services: &Services) -> Result<Markup> {
        let Some(number) = form.number::<u64>("result")? else {
            return (tool.draw)(form, services);
        };
        if let Some((_, page)) = lock(&self.0).iter().find(|(kept, _)| *kept == number) {
            return Ok(page.clone());
        }
        Ok(html! {
            @if let Some(code) = form.text("code") {
                (offer(path, code, "This address holds a question, with its files and its seed.", "Work it out"))
            } @else {
                p { "This result is kept no longer, and its files were too large for its address." }
                p { a href=(path) { "Ask again" } }
            }
        })
    }
}

/// One button that posts a code.
pub(crate) fn offer(action: &str, code: &str, about: &str, label: &str) -> Markup {
    html! {
        form.panel method="post" action=(action) data-whole {
            p { (about) }
            input type="hidden" name="code" value=(code);
            button.primary data-start { (label) }
        }
    }
}
