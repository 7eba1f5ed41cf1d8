//! The local server of oddsroom's browser view: HTTP in, a call to the pages, HTTP out.
//!
//! ```
//! use oddsroom_host::Home;
//! use oddsroom_web::Server;
//!
//! let server = Server::bind(0, Home::at("games"))?;
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//! // `server.run()` would now answer until the process ends.
//! # Ok::<(), oddsroom_host::Error>(())
//! ```

mod answer;
mod compat;
mod guard;
mod request;
mod server;

pub use compat::reports;
pub use server::Server;
