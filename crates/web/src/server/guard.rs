//! Keeps other sites from using the server through the player's browser.

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Style attributes carry positions and delays; with no outside address allowed they can do no more.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_ours(request.headers(), port) {
        next.run(request).await
    } else {
        let refusal = format!("oddsroom answers only its own pages, at http://127.0.0.1:{port}/\n");
        (StatusCode::FORBIDDEN, refusal).into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A foreign Host is a name rebound to this machine, and a foreign Origin another site's form or
/// script. Another site may link to a page, but not embed or fetch it.
fn is_ours(headers: &HeaderMap, port: u16) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_here = |authority: &str| {
        let (host, given) = authority.split_once(':').unwrap_or((authority, "80"));
        ["127.0.0.1", "localhost"].contains(&host) && given.parse() == Ok(port)
    };
    text("host").is_some_and(is_here)
        && text("origin").is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_here))
        && (text("sec-fetch-site").is_none_or(|site| ["same-origin", "none"].contains(&site))
            || text("sec-fetch-dest") == Some("document"))
}
