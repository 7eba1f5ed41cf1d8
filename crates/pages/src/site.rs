//! Which page answers which address.

use std::num::NonZero;
use std::sync::Arc;

use oddsroom_core::Watch;
use oddsroom_host::{Settings, Store, record_name};
use oddsroom_input::Arguments;

use crate::entry::{GameEntry, OpenGame};
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::jobs::Jobs;
use crate::open_games::OpenGames;
use crate::page::{ICON, Page, SCRIPT, stylesheet};
use crate::request::{MAX_FIELDS, Request};
use crate::response::Response;
use crate::results::Results;
use crate::scene::{Services, Tool};
use crate::summary::SUMMARY;
use crate::task::Task;
use crate::visit::Visit;
use crate::{code, games, lobby, saved, sharing, switches};

const TEXT: &str = "text/plain; charset=utf-8";

/// Every page, over one store. Requests may come at once, from any threads.
pub struct Site {
    open: OpenGames,
    results: Results,
    services: Services,
    settings: Settings,
}

impl Site {
    /// Keeps games and drill progress in `store`, and starts each form from `settings`.
    pub fn new(store: Arc<dyn Store>, settings: Settings) -> Self {
        let services = Services { store: store.clone(), jobs: Jobs::default() };
        Self { open: OpenGames::new(store), results: Results::default(), services, settings }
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

    /// Tells the site that somebody else has changed a file in its store.
    pub fn forget_games_in(&self, file: &str) {
        self.open.forget(|game, number| file == record_name(game, number));
    }

    fn route(&self, mut request: Request, watch: Watch) -> Result<Response> {
        if let Some(at) = request.fields.iter().position(|(name, _)| name == "code") {
            code::decode(&request.fields.remove(at).1, &mut request)?;
        }
        if request.query.len() + request.fields.len() + request.uploads.len() > MAX_FIELDS {
            let limit = format!("a form may have up to {MAX_FIELDS} fields and files");
            return Err(Failure::TooLarge(limit));
        }
        let (path, options, store) =
            (request.path.clone(), request.query.clone(), &*self.services.store);
        Ok(match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            [""] => Response::page(200, &Page::new("Lobby", lobby::draw())),
            ["oddsroom.css"] => Response::file("text/css; charset=utf-8", stylesheet()),
            ["oddsroom.js"] => Response::file("text/javascript; charset=utf-8", SCRIPT),
            ["oddsroom.svg"] => Response::file("image/svg+xml", ICON),
            ["saved"] => Response::fragment(saved::draw(store, request.moment, watch)),
            ["open"] => sharing::open(store, &Form::new(request, Arguments::default()), &options)?,
            ["summary"] => Response::page(
                200,
                &self.result(&SUMMARY, &path, &Form::new(request, Arguments::default()))?,
            ),
            ["jobs", id] => {
                let now = request.moment.unix_time;
                Response::fragment(self.services.jobs.poll(number(id)?, request.posted, now))
            }
            [game, ref rest @ ..] => {
                let game = games::named(game)?;
                let form = &Form::new(
                    request,
                    switches::choices(store, game.name).or(self.settings.of(game.name)?),
                );
                let response = match rest {
                    // A game has no page until it is started, which a mere link must not do.
                    [] if !form.posted && !options.is_empty() => {
                        sharing::offer_game(game, &options)?
                    }
                    [] | ["games"] if !form.posted => Response::redirect("/"),
                    [] => Response::redirect(game.path(self.open.start(game, form, None)?)),
                    ["games"] => Response::redirect(self.game_in_hand(game, form)?),
                    ["games", at, rest @ ..] => {
                        self.in_game(game, number(at)?, rest, (form, options), watch)?
                    }
                    [tool] => self.tool(game, tool, &path, form)?,
                    _ => return Err(Failure::Missing),
                };
                switches::keep_choices(store, game.name, form.take_remembered());
                response
            }
            [] => return Err(Failure::Missing),
        })
    }

    /// The address of the game that was played last, or of a new one if that is over.
    fn game_in_hand(&self, game: &GameEntry, form: &Form) -> Result<String> {
        let store = &*self.services.store;
        let last = store.saved_games().find(|saved| saved.game == game.name);
        Ok(match last.filter(|saved| !saved.is_over) {
            Some(saved) => switches::addresses(store)(&game.path(saved.number)),
            None => game.path(self.open.start(game, form, None)?),
        })
    }

    fn tool(
        &self,
        game: &'static GameEntry,
        name: &str,
        path: &str,
        form: &Form,
    ) -> Result<Response> {
        let tool = game.tools.iter().find(|tool| tool.name == name).ok_or(Failure::Missing)?;
        let page = match game.practice.contains(&name) {
            true => Page::titled(tool.title, (tool.draw)(form, &self.services)?),
            false => self.result(tool, path, form)?.with_link(),
        };
        Ok(Response::page(200, &page.in_game(game)))
    }

    fn result(&self, tool: &Tool, path: &str, form: &Form) -> Result<Page> {
        if !form.posted {
            return Ok(Page::titled(
                tool.title,
                self.results.get(path, tool, form, &self.services)?,
            ));
        }
        let (body, address) = self.results.post(path, tool, form, &self.services)?;
        Ok(Page::titled(tool.title, body).at(address))
    }

    fn in_game(
        &self,
        game: &'static GameEntry,
        at: u64,
        path: &[&str],
        (form, options): (&Form, Vec<(String, String)>),
        watch: Watch,
    ) -> Result<Response> {
        let store = &*self.services.store;
        let visit = |number, turn| Visit::new(game.path(number), turn, options.clone());
        Ok(match (path, form.posted) {
            ([], _) => self.open.with(game, at, form.moment, |open| {
                let seen = visit(at, open.turn());
                let (status, refusal) = self.attempt(open, form, &seen)?;
                if !form.posted {
                    switches::keep(store, &game.path(at), &options);
                }
                let visit = visit(at, open.turn());
                let drawn = open.draw(&visit);
                let page =
                    Page::new(game.title, drawn.body).in_game(game).of(visit, open.is_over());
                let alerts = refusal.into_iter().chain(drawn.warnings);
                Ok(Response::page(status, &page.announcing(drawn.news).alerting(alerts)))
            })?,
            (["panels", name], false) => {
                let work = self.open.with(game, at, form.moment, |open| {
                    open.panel(name, &visit(at, open.turn()).without("turn"))
                        .ok_or(Failure::Missing)
                })?;
                Response::fragment(work(watch))
            }
            (["next"], true) => {
                Response::redirect(visit(self.open.start(game, form, Some(at))?, 0).url())
            }
            (["record"], false) => Response::file(TEXT, sharing::record(store, game, at)?),
            (["link"], false) => {
                Response::file(TEXT, sharing::link(&sharing::record(store, game, at)?, &options)?)
            }
            (["remove"], true) => {
                self.open.forget(|name, number| (name, number) == (game.name, at));
                switches::keep(store, &game.path(at), &[]);
                store.remove_record(game.name, at).map(|()| Response::redirect("/"))?
            }
            _ => return Err(Failure::Missing),
        })
    }

    /// Makes the move in a form, if it has one. Gives the page's status and any refusal.
    fn attempt(
        &self,
        open: &mut dyn OpenGame,
        form: &Form,
        visit: &Visit,
    ) -> Result<(u16, Option<String>)> {
        if !form.posted {
            return Ok((200, None));
        }
        if form.number("turn")? != Some(open.turn()) {
            let stale = "the game had moved on, so that move was not made; this is how it stands";
            return Ok((409, Some(stale.to_owned())));
        }
        Ok((
            200,
            open.play(
                &form.all("move").collect::<Vec<_>>().join(" "),
                visit,
                &self.services.store,
            )?,
        ))
    }
}

fn number(text: &str) -> Result<u64> {
    text.parse().map_err(|_| Failure::Missing)
}
