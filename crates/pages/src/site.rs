//! Which page answers which address.

use std::num::NonZero;
use std::sync::Arc;

use maud::html;
use oddsroom_core::Watch;
use oddsroom_host::{Settings, Store};

use crate::entry::{GameEntry, OpenGame};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::jobs::{Jobs, Task};
use crate::open_games::OpenGames;
use crate::page::{ICON, Page, SCRIPT, stylesheet};
use crate::request::{MAX_FIELDS, Request};
use crate::response::Response;
use crate::scene::Services;
use crate::visit::Visit;
use crate::{games, lobby};

/// Every page, over one store. Requests may come at once, from any threads.
pub struct Site {
    open: OpenGames,
    services: Services,
    settings: Settings,
}

impl Site {
    /// Keeps games and drill progress in `store`, and starts each form from `settings`.
    pub fn new(store: Arc<dyn Store>, settings: Settings) -> Self {
        let services = Services { store: store.clone(), jobs: Jobs::default() };
        Self { open: OpenGames::new(store), services, settings }
    }

    /// Lets a simulation use so many threads, where it would use one.
    pub fn with_threads(mut self, threads: NonZero<usize>) -> Self {
        self.services.jobs.threads = Some(threads);
        self
    }

    /// Answers a request. A slow part of a page stops when `watch` says that nobody waits for it.
    pub fn answer(&self, request: Request, watch: Watch) -> Response {
        self.route(request, watch).unwrap_or_else(Response::from)
    }

    /// The long work that requests have started, for the caller to run while it answers others.
    pub fn take_tasks(&self) -> Vec<Task> {
        self.services.jobs.take_tasks()
    }

    fn route(&self, request: Request, watch: Watch) -> Result<Response> {
        if request.query.len() + request.fields.len() + request.uploads.len() > MAX_FIELDS {
            let limit = format!("a form may have up to {MAX_FIELDS} fields and files");
            return Err(Failure::TooLarge(limit));
        }
        let path = request.path.clone();
        Ok(match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            [""] => {
                let lobby = lobby::draw(&*self.services.store, request.moment);
                Response::page(200, &Page::new("Lobby", lobby))
            }
            ["oddsroom.css"] => Response::file("text/css; charset=utf-8", stylesheet()),
            ["oddsroom.js"] => Response::file("text/javascript; charset=utf-8", SCRIPT),
            ["oddsroom.svg"] => Response::file("image/svg+xml", ICON),
            ["jobs", id] => {
                let now = request.moment.unix_time;
                Response::fragment(self.services.jobs.poll(number(id)?, request.posted, now))
            }
            [game, ref rest @ ..] => self.in_game(games::named(game)?, rest, request, watch)?,
            [] => return Err(Failure::Missing),
        })
    }

    fn in_game(
        &self,
        game: &'static GameEntry,
        path: &[&str],
        request: Request,
        watch: Watch,
    ) -> Result<Response> {
        let options = request.query.clone();
        let form = &Form::new(request, self.settings.of(game.name)?);
        let visit = |number, turn| Visit::new(game.path(number), turn, options.clone());
        Ok(match (path, form.posted) {
            // A game has no page until it is started, which a mere link must not do.
            ([], false) => Response::redirect("/"),
            ([], true) => Response::redirect(game.path(self.open.start(game, form, None)?)),
            (["games", before, "next"], true) => {
                let number = self.open.start(game, form, Some(number(before)?))?;
                Response::redirect(visit(number, 0).url())
            }
            (["games", at], _) => {
                let at = number(at)?;
                self.open.with(game, at, form.moment, |open| {
                    let (status, refusal) = self.attempt(open, form)?;
                    let drawn = open.draw(&visit(at, open.turn()));
                    let page =
                        Page::new(game.title, drawn.body).in_game(game).announcing(drawn.news);
                    Ok(Response::page(
                        status,
                        &page.alerting(refusal.into_iter().chain(drawn.warnings)),
                    ))
                })?
            }
            (["games", at, "panels", name], false) => {
                let at = number(at)?;
                let work = self.open.with(game, at, form.moment, |open| {
                    let visit = visit(at, open.turn()).without("turn");
                    open.panel(name, &visit).ok_or(Failure::Missing)
                })?;
                Response::fragment(work(watch))
            }
            ([name], _) => {
                let tool =
                    game.tools.iter().find(|tool| tool.name == *name).ok_or(Failure::Missing)?;
                let body = html! { h1 { (tool.title) } ((tool.draw)(form, &self.services)?) };
                Response::page(200, &Page::new(tool.title, body).in_game(game))
            }
            _ => return Err(Failure::Missing),
        })
    }

    /// Makes the move in a form, if it has one. Gives the page's status and any refusal.
    fn attempt(&self, open: &mut dyn OpenGame, form: &Form) -> Result<(u16, Option<String>)> {
        if !form.posted {
            return Ok((200, None));
        }
        if form.number("turn")? != Some(open.turn()) {
            let stale = "the game had moved on, so that move was not made; this is how it stands";
            return Ok((409, Some(stale.to_owned())));
        }
        Ok((200, open.play(&form.all("move").collect::<Vec<_>>().join(" "), &self.services.store)?))
    }
}

fn number(text: &str) -> Result<u64> {
    text.parse().map_err(|_| Failure::Missing)
}
