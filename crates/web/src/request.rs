//! Turns HTTP into a request for a page, within the limits.

use axum::body::Bytes;
use axum::extract::{self, FromRequest, Multipart};
use axum::http::{Method, StatusCode, header};
use oddsroom_host::{fresh_seed, local_day, unix_time};
use oddsroom_input::InputError;
use oddsroom_pages::{Failure, MAX_UPLOAD_BYTES, Moment, Request};

pub(crate) async fn read(http: extract::Request) -> Result<Request, Failure> {
    let moment = Moment::new(unix_time(), local_day(), fresh_seed());
    let address = http.uri().path_and_query().map_or("/", |address| address.as_str());
    if http.method() != Method::POST {
        return Ok(Request::get(address, moment));
    }
    let mut request = Request::post(address, moment);
    let kind = http.headers().get(header::CONTENT_TYPE);
    if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let mut parts =
            Multipart::from_request(http, &()).await.map_err(|it| unreadable(it.status()))?;
        while let Some(part) = parts.next_field().await.map_err(|it| unreadable(it.status()))? {
            let field = part.name().unwrap_or_default().to_owned();
            let file_name = part.file_name().map(str::to_owned);
            let bytes = part.bytes().await.map_err(|it| unreadable(it.status()))?;
            request.add_part(field, file_name, bytes.into());
        }
    } else {
        request.add_fields(
            &Bytes::from_request(http, &()).await.map_err(|it| unreadable(it.status()))?,
        );
    }
    Ok(request)
}

fn unreadable(status: StatusCode) -> Failure {
    if status != StatusCode::PAYLOAD_TOO_LARGE {
        return InputError::new("the form did not arrive whole").mend("send it again").into();
    }
    let limit = MAX_UPLOAD_BYTES >> 20;
    Failure::TooLarge(format!("uploads are limited to {limit} MB; the command line takes more"))
}
