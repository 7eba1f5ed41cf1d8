use clap::Args;
use oddsroom_host::Result;
use oddsroom_web::Server;

use crate::context::Context;
use crate::show::{examples, note, print, warn};

const USUAL_PORT: u16 = 7777;

/// Play in the browser
#[derive(Args)]
#[command(after_help = examples(&["oddsroom web", "oddsroom web --port 0 --no-open"]))]
pub(crate) struct Web {
    /// The port on 127.0.0.1, where 0 picks a free one [default: 7777, if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Web {
    pub fn run(self, context: &Context) -> Result<()> {
        let bind = |port| Server::bind(port, context.home().clone());
        let server = self.port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)?;
        let server =
            context.settings_file().map(Into::into).into_iter().fold(server, Server::with_settings);
        print(&format!("oddsroom is at {}\n", server.url()))?;
        note("Ctrl-C stops it. Every game is saved as you play.");
        if !self.no_open && open::that_detached(server.url()).is_err() {
            warn("no browser could be opened; go to the address yourself");
        }
        server.run()
    }
}
