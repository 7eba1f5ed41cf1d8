use maud::{Markup, html};

use crate::failure::{Failure, Result, or_problem};
use crate::page::Page;

/// A page, a part of one, a file, or the address to go to instead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// The body's media type.
    pub content_type: &'static str,
    /// Where to go, with status 303.
    pub location: Option<String>,
    /// What there is to show.
    pub body: String,
}

impl Response {
    pub(crate) fn file(content_type: &'static str, body: impl Into<String>) -> Self {
        Self { status: 200, content_type, location: None, body: body.into() }
    }

    pub(crate) fn page(status: u16, page: &Page) -> Self {
        Self { status, ..Self::html(page.served()) }
    }

    /// A part of a page.
    pub(crate) fn fragment(part: Result<Markup>) -> Self {
        Self::html(or_problem(part).into_string())
    }

    pub(crate) fn redirect(address: impl Into<String>) -> Self {
        Self { status: 303, location: Some(address.into()), ..Self::html(String::new()) }
    }

    fn html(body: String) -> Self {
        Self::file("text/html; charset=utf-8", body)
    }
}

impl From<Failure> for Response {
    fn from(failure: Failure) -> Self {
        let status = match failure {
            Failure::Input(_) => 422,
            Failure::Missing => 404,
            Failure::Busy(_) => 429,
            Failure::TooLarge(_) => 413,
            Failure::Broken(_) => 500,
        };
        let body = html! { p { a href="/" { "Back to the lobby" } } };
        Self::page(status, &Page::titled("That did not work", body).alerting([failure.to_string()]))
    }
}
