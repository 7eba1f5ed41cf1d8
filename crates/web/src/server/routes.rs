//! Which page answers which address.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use maud::{Markup, html};
use oddsroom_host::Home;

use super::request::{Asked, MAX_UPLOAD_BYTES};
use super::{App, guard};
use crate::draw::{ICON, Page, SCRIPT, stylesheet};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::lobby;
use crate::room::{Open, Room};
use crate::visit::Visit;

type Shared = State<Arc<App>>;

pub(super) fn router(app: Arc<App>, port: u16) -> Router {
    let asset = |kind, text| get(move || async move { ([(header::CONTENT_TYPE, kind)], text) });
    Router::new()
        .route("/", get(lobby))
        .route("/oddsroom.css", asset("text/css; charset=utf-8", stylesheet()))
        .route("/oddsroom.js", asset("text/javascript; charset=utf-8", SCRIPT))
        .route("/oddsroom.svg", asset("image/svg+xml", ICON))
        .route("/jobs/{id}", get(job).post(job))
        .route("/{game}", post(start).get(entrance))
        .route("/{game}/{tool}", get(tool).post(tool))
        .route("/{game}/games/{number}", get(table).post(table))
        .route("/{game}/games/{number}/next", post(next))
        .route("/{game}/games/{number}/panels/{panel}", get(panel))
        .fallback(Failure::Missing)
        .layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES))
        .layer(from_fn_with_state(port, guard::guard))
        .with_state(app)
}

/// Models and records block, so they run off the thread that takes requests.
async fn answer<R: IntoResponse>(work: impl FnOnce() -> Result<R> + Send + 'static) -> Response {
    let answered = tokio::task::spawn_blocking(|| work().into_response()).await;
    answered.unwrap_or_else(|_| Failure::Broken("oddsroom failed".to_owned()).into_response())
}

async fn lobby(State(app): Shared) -> Response {
    answer(move || Ok(Page::new("Lobby", lobby::draw(&app.services.home)))).await
}

/// A game has no page until it is started, which a mere link must not do.
async fn entrance(Path(game): Path<String>) -> Result<Redirect> {
    Room::named(&game).map(|_| Redirect::to("/"))
}

async fn start(State(app): Shared, Path(game): Path<String>, asked: Asked) -> Response {
    answer(move || begin(&app, &game, asked, None)).await
}

async fn next(
    State(app): Shared,
    Path((game, number)): Path<(String, u64)>,
    asked: Asked,
) -> Response {
    answer(move || begin(&app, &game, asked, Some(number))).await
}

fn begin(app: &App, game: &str, asked: Asked, before: Option<u64>) -> Result<Redirect> {
    let room = Room::named(game)?;
    let number = app.games.start(room, &asked.form, before)?;
    let options = if before.is_some() { asked.options } else { Form::default() };
    Ok(Redirect::to(&Visit::new(room.path(number), 0, options).url()))
}

/// A game's page, after the move in the form if there is one.
async fn table(
    State(app): Shared,
    Path((game, number)): Path<(String, u64)>,
    asked: Asked,
) -> Response {
    answer(move || {
        let room = Room::named(&game)?;
        app.games.with(room, number, |open| {
            let (status, refusal) = attempt(open, &asked.form, &app.services.home)?;
            let drawn = open.draw(&Visit::new(room.path(number), open.turn(), asked.options));
            let page = Page::new(room.title, drawn.body).in_room(room).announcing(drawn.news);
            Ok((status, page.alerting(refusal.into_iter().chain(drawn.warnings))))
        })
    })
    .await
}

fn attempt(open: &mut dyn Open, form: &Form, home: &Home) -> Result<(StatusCode, Option<String>)> {
    if !form.posted {
        return Ok((StatusCode::OK, None));
    }
    if form.parse("turn")? != Some(open.turn()) {
        let stale = "the game had moved on, so that move was not made; this is how it stands";
        return Ok((StatusCode::CONFLICT, Some(stale.to_owned())));
    }
    Ok((StatusCode::OK, open.play(&form.all("move").collect::<Vec<_>>().join(" "), home)?))
}

async fn panel(
    State(app): Shared,
    Path((game, number, name)): Path<(String, u64, String)>,
    asked: Asked,
) -> Response {
    answer(move || {
        let room = Room::named(&game)?;
        let mut options = asked.options;
        options.fields.retain(|(name, _)| name != "turn");
        let work = app.games.with(room, number, |open| {
            let visit = Visit::new(room.path(number), open.turn(), options);
            open.panel(&name, &visit).ok_or(Failure::Missing)
        })?;
        Ok(fragment(work()))
    })
    .await
}

async fn tool(
    State(app): Shared,
    Path((game, name)): Path<(String, String)>,
    asked: Asked,
) -> Response {
    answer(move || {
        let room = Room::named(&game)?;
        let tool = room.tools.iter().find(|tool| tool.name == name).ok_or(Failure::Missing)?;
        let body = html! { h1 { (tool.title) } ((tool.draw)(&asked.form, &app.services)?) };
        Ok(Page::new(tool.title, body).in_room(room))
    })
    .await
}

async fn job(State(app): Shared, Path(id): Path<u64>, asked: Asked) -> Html<String> {
    fragment(app.services.jobs.poll(id, asked.form.posted))
}

/// A part of a page. If it could not be made, the reason takes its place.
fn fragment(part: Result<Markup>) -> Html<String> {
    Html(part.unwrap_or_else(|failure| html! { p.problem { (failure) } }).into_string())
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        Html(self.served()).into_response()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Input(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Missing => StatusCode::NOT_FOUND,
            Self::Busy(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Broken(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let body = html! { h1 { "That did not work" } p { a href="/" { "Back to the lobby" } } };
        (status, Page::new("That did not work", body).alerting([self.to_string()])).into_response()
    }
}
