//! A server in a folder of its own, and the least of HTTP that talks to it.
//!
//! It is written out because the tests must send headers that a well-behaved client would not.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use oddsroom_host::Home;
use oddsroom_web::Server;
use tempfile::TempDir;

pub struct Site {
    pub host: String,
    pub home: TempDir,
}

pub struct Answer {
    pub status: u16,
    /// The headers and the body.
    pub text: String,
}

impl Site {
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        let server = Server::bind(0, Home::at(home.path())).unwrap();
        let host = server.url().trim_start_matches("http://").trim_end_matches('/').to_owned();
        thread::spawn(|| server.run());
        Self { host, home }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send(&format!("GET {path}"), &format!("Host: {}\r\n", self.host), b"")
    }

    pub fn post(&self, path: &str, form: &str) -> Answer {
        self.send(&format!("POST {path}"), &format!("Host: {}\r\n", self.host), form.as_bytes())
    }

    /// Starts a game, and gives its address.
    pub fn start(&self, game: &str, form: &str) -> String {
        self.post(&format!("/{game}"), form).between("location: ", "\r").unwrap().to_owned()
    }

    pub fn send(&self, request: &str, headers: &str, body: &[u8]) -> Answer {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n"
        );
        // A server that refuses a request may hang up before all of it is sent, or read.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let mut bytes = Vec::new();
        let _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        Answer { status: text[9..12].parse().unwrap(), text }
    }
}

impl Answer {
    pub fn between(&self, before: &str, after: &str) -> Option<&str> {
        Some(self.text.split_once(before)?.1.split_once(after)?.0)
    }
}
