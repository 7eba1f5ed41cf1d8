//! Keeps other sites from using the server through the player's browser.

use axum::extract::Request;
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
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

pub(crate) async fn guard(request: Request, next: Next) -> Response {
    let mut response = if is_ours(request.headers()) {
        next.run(request).await
    } else {
        let refusal = "oddsroom answers only its own pages, at 127.0.0.1 or localhost\n";
        (StatusCode::FORBIDDEN, refusal).into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A foreign Host is a name rebound to this machine, and a foreign Origin another site's form or
/// script. Another site may link to a page, but not embed or fetch it. Any port will do, since
/// one may be forwarded.
fn is_ours(headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_loopback = |host: &str| {
        let names = ["127.0.0.1", "localhost", "[::1]"];
        host.parse::<Authority>().is_ok_and(|authority| names.contains(&authority.host()))
    };
    text("host").is_some_and(is_loopback)
        && text("origin").is_none_or(|origin| origin.strip_prefix("http://") == text("host"))
        && (text("sec-fetch-site").is_none_or(|site| ["same-origin", "none"].contains(&site))
            || text("sec-fetch-dest") == Some("document"))
}
