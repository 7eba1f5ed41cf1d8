//! Runs the built `oddsroom` as a user would, in an empty folder of its own.

#![allow(dead_code, reason = "each test crate uses a part of this")]

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// A working folder, which is also `ODDSROOM_HOME`.
pub struct Desk(TempDir);

/// What a command left.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command for some arguments, quoted as in a shell.
    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_oddsroom"));
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe("", arguments)
    }

    /// Runs a command with some text as its standard input.
    pub fn pipe(&self, input: &str, arguments: &str) -> Ran {
        finish(self.command(arguments), input)
    }

    /// Runs a line of shell, in which `oddsroom` is the built one.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Ran {
        let built = std::path::Path::new(env!("CARGO_BIN_EXE_oddsroom")).parent().unwrap();
        let mut shell = self.program("sh");
        shell.env("PATH", format!("{}:{}", built.display(), env::var("PATH").unwrap()));
        shell.args(["-c", line]);
        finish(shell, "")
    }

    fn program(&self, name: &str) -> std::process::Command {
        let mut command = std::process::Command::new(name);
        command.current_dir(self.0.path()).env("ODDSROOM_HOME", self.0.path());
        command.env_remove("CLICOLOR_FORCE");
        command
    }
}

fn finish(command: std::process::Command, input: &str) -> Ran {
    let mut command = Command::from_std(command);
    let output = command.write_stdin(input).timeout(Duration::from_secs(300)).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    /// The output of a command that must have succeeded.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// The lines of `play --json`.
    #[track_caller]
    pub fn lines(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The message of a command that must have been refused as bad input.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!(self.code, Some(2), "{self:#?}");
        self.err
    }
}

/// A file among the reference data, for tests that are ignored by default.
pub fn reference(name: &str) -> PathBuf {
    let folder = env::var_os("ODDSROOM_REFERENCE").expect("ODDSROOM_REFERENCE names the folder");
    fs::canonicalize(PathBuf::from(folder).join(name)).unwrap()
}
