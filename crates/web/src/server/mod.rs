//! Serving: who may ask, what is open, and which page answers.

mod games;
mod guard;
mod jobs;
mod request;
mod routes;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use oddsroom_host::{Error, Home, Result};
use oddsroom_input::InputError;

pub(crate) use jobs::Jobs;

use crate::scene::Services;
use games::Games;

/// Requests are answered on threads of their own, at most so many at once.
const MAX_THREADS: usize = 32;

/// The browser view, listening on this machine alone.
pub struct Server {
    listener: TcpListener,
    port: u16,
    home: Home,
}

/// What all requests share.
struct App {
    games: Games,
    services: Services,
}

impl Server {
    /// Takes a port of 127.0.0.1, or any free one for 0. Games are recorded in `home`.
    pub fn bind(port: u16, home: Home) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            if error.kind() != ErrorKind::AddrInUse {
                return Error::system(format!("listen on port {port}"))(error);
            }
            let taken = InputError::new(format!("port {port} is in use"));
            taken.mend("choose another with --port, where 0 takes any free one").into()
        })?;
        let port = listener.local_addr().map_err(Error::system("listen"))?.port();
        Ok(Self { listener, port, home })
    }

    /// The lobby's address.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Answers requests until the process ends.
    pub fn run(self) -> Result<()> {
        let games = Games::new(self.home.clone());
        let services = Services { home: self.home, jobs: Jobs::default() };
        let router = routes::router(Arc::new(App { games, services }), self.port);
        let serve = async {
            self.listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
        };
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().max_blocking_threads(MAX_THREADS).build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(Error::system("serve"))
    }
}

/// A panic in one request must not lock every later one out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
