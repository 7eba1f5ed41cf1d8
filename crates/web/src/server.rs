use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn;
use oddsroom_host::{Error, Home, Result, Settings};
use oddsroom_input::InputError;
use oddsroom_pages::{MAX_UPLOAD_BYTES, Site, game_names};

use crate::answer::answer;
use crate::guard::guard;

/// Requests are answered on threads of their own, at most so many at once.
const MAX_THREADS: usize = 32;

/// The browser view, listening on this machine alone.
pub struct Server {
    listener: TcpListener,
    port: u16,
    home: Home,
    settings: Option<PathBuf>,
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
        let settings = Some(home.settings()).filter(|path| path.exists());
        Ok(Self { listener, port, home, settings })
    }

    /// Reads the settings from this file, and not from the one in its home.
    pub fn with_settings(self, path: PathBuf) -> Self {
        Self { settings: Some(path), ..self }
    }

    /// The lobby's address.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Answers requests until the process ends.
    pub fn run(self) -> Result<()> {
        let read = |path: &PathBuf| Settings::read(path, &game_names(), Arc::default());
        let settings = self.settings.as_ref().map(read).transpose()?.unwrap_or_default();
        // A simulation leaves a core for play.
        let spare = thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
        let threads = NonZero::new(spare).unwrap_or(NonZero::<usize>::MIN);
        let site = Site::new(Arc::new(self.home), settings).with_threads(threads);
        let router = Router::new()
            .fallback(answer)
            .layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES))
            .layer(from_fn(guard))
            .with_state(Arc::new(site));
        let serve = async {
            self.listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
        };
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().max_blocking_threads(MAX_THREADS).build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(Error::system("serve"))
    }
}
