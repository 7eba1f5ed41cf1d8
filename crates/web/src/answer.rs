//! Runs the pages' work on threads, and turns what they answer into HTTP.

use std::sync::Arc;
use std::thread;

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse};
use oddsroom_core::Stopped;
use oddsroom_host::unix_time;
use oddsroom_pages::{Failure, Response, Site};

use crate::request;

pub(crate) async fn answer(State(site): State<Arc<Site>>, http: Request) -> impl IntoResponse {
    let Response { status, content_type, location, body, .. } =
        page(site, http).await.unwrap_or_else(Response::from);
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let location = AppendHeaders(location.map(|address| (header::LOCATION, address)));
    (status, [(header::CONTENT_TYPE, content_type)], location, body)
}

/// Models and records block, so they run off the thread that takes requests.
async fn page(site: Arc<Site>, http: Request) -> Result<Response, Failure> {
    let request = request::read(http).await?;
    // When the client hangs up this future is dropped, and the work finds that nobody waits.
    let client = Arc::new(());
    let waiting = Arc::downgrade(&client);
    let work = tokio::task::spawn_blocking(move || {
        let response = site.answer(request, &|_| waiting.upgrade().map(drop).ok_or(Stopped));
        for task in site.take_tasks() {
            thread::spawn(|| task.run(&unix_time));
        }
        response
    });
    work.await.map_err(|_| Failure::Broken("oddsroom failed".to_owned()))
}
