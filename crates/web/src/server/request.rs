//! Turns a request into a [`Form`], within the limits.

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{Method, StatusCode, header};
use oddsroom_input::InputError;

use crate::failure::{Failure, Result};
use crate::form::{Form, Upload};

/// The most that one request may carry, all its files together.
pub(super) const MAX_UPLOAD_BYTES: usize = 8 << 20;
const MAX_FIELDS: usize = 500;

/// A request's form, and apart from it the options in its address.
pub(super) struct Asked {
    pub options: Form,
    pub form: Form,
}

impl<S: Send + Sync> FromRequest<S> for Asked {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let fields = pairs(request.uri().query().unwrap_or_default().as_bytes())?;
        let options = Form { fields, ..Form::default() };
        let mut form = Form { posted: request.method() == Method::POST, ..options.clone() };
        let kind = request.headers().get(header::CONTENT_TYPE);
        if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            let parts = Multipart::from_request(request, state).await;
            read_parts(parts.map_err(|error| unreadable(error.status()))?, &mut form).await?;
        } else {
            let body = Bytes::from_request(request, state).await;
            form.fields.extend(pairs(&body.map_err(|error| unreadable(error.status()))?)?);
        }
        Ok(Self { options, form })
    }
}

async fn read_parts(mut parts: Multipart, form: &mut Form) -> Result<()> {
    while let Some(part) = parts.next_field().await.map_err(|error| unreadable(error.status()))? {
        check_count(form.fields.len() + form.uploads.len())?;
        let field = part.name().unwrap_or_default().to_owned();
        let file = part.file_name().map(str::to_owned);
        let bytes = part.bytes().await.map_err(|error| unreadable(error.status()))?;
        match file {
            None => form.fields.push((field, String::from_utf8_lossy(&bytes).into_owned())),
            // A file field with nothing chosen still sends a part.
            Some(name) if name.is_empty() => {}
            Some(name) => form.uploads.push(Upload { field, name, bytes: bytes.into() }),
        }
    }
    Ok(())
}

fn pairs(encoded: &[u8]) -> Result<Vec<(String, String)>> {
    let pairs: Vec<_> = form_urlencoded::parse(encoded).into_owned().take(MAX_FIELDS).collect();
    check_count(pairs.len()).map(|()| pairs)
}

fn check_count(fields: usize) -> Result<()> {
    if fields < MAX_FIELDS {
        return Ok(());
    }
    Err(Failure::TooLarge(format!("a form may have up to {MAX_FIELDS} fields and files")))
}

fn unreadable(status: StatusCode) -> Failure {
    if status != StatusCode::PAYLOAD_TOO_LARGE {
        return InputError::new("the form did not arrive whole").mend("send it again").into();
    }
    let limit = MAX_UPLOAD_BYTES >> 20;
    Failure::TooLarge(format!("uploads are limited to {limit} MB; the command line takes more"))
}
