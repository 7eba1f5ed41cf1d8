//! A bot's process and its pipes, which are never trusted to keep moving.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use oddsroom_core::Watch;
use oddsroom_input::{InputError, plain, quote};
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde::Serialize;

use crate::error::{Error, Result};
use crate::lock::lock;

/// Far more than any move needs.
const MAX_ANSWER_BYTES: usize = 4096;
/// How much of a line an error shows.
const SHOWN: usize = 1500;
/// How long a bot whose input has ended may take to finish, to save what it has learned.
const GRACE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(10);

type Child = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// Kills every bot, for a program that must end without dropping them.
pub fn dismiss_bots() {
    lock(&RUNNING).iter().filter_map(Weak::upgrade).for_each(|child| kill(&child));
}

pub(super) struct Process {
    child: Arc<Child>,
    /// Threads stand between us and both pipes, so that neither can block us.
    to_bot: Option<Sender<String>>,
    from_bot: Receiver<Vec<u8>>,
    patience: Duration,
    last_sent: String,
    last_answer: Option<String>,
}

impl Process {
    pub fn start(command: &str, patience: Duration) -> Result<Self> {
        let mut child = spawn(command).map_err(|error| error.in_file("--bot"))?;
        let mut input = child.stdin().take().expect("it was piped");
        let output = child.stdout().take().expect("it was piped");
        let (to_bot, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (answers, from_bot) = mpsc::sync_channel(1);
        thread::spawn(move || forward(output, &answers));

        let child = Arc::new(Mutex::new(child));
        let mut running = lock(&RUNNING);
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        let (to_bot, last_sent) = (Some(to_bot), String::new());
        Ok(Self { child, to_bot, from_bot, patience, last_sent, last_answer: None })
    }

    /// Sends a line that needs no answer. If the bot is gone, the next question finds that out.
    pub fn send(&mut self, line: &impl Serialize) {
        self.last_sent = serde_json::to_string(line).expect("a game's lines are JSON");
        self.last_answer = None;
        if let Some(to_bot) = &self.to_bot {
            let _ = to_bot.send(format!("{}\n", self.last_sent));
        }
    }

    /// Sends a line and waits for the answer, asking `watch` meanwhile whether to go on waiting.
    pub fn ask(&mut self, line: &impl Serialize, watch: Watch) -> Result<String> {
        if let Ok(unasked) = self.from_bot.try_recv() {
            return Err(self.fault(&format!(
                "flooded its output: it wrote {} when no answer was due. Answer only lines with \
                 legal moves, once each, and print anything else to standard error",
                quote(String::from_utf8_lossy(&unasked).trim())
            )));
        }
        self.send(line);
        let answer = self.wait(watch)?;
        if answer.len() > MAX_ANSWER_BYTES {
            return Err(
                self.fault(&format!("flooded its output: a line is over {MAX_ANSWER_BYTES} bytes"))
            );
        }
        let answer =
            String::from_utf8_lossy(&answer).trim_start_matches('\u{feff}').trim().to_owned();
        Ok(self.last_answer.insert(answer).clone())
    }

    /// Kills the bot, and tells why with the last exchange.
    pub fn fault(&mut self, what: &str) -> Error {
        kill(&self.child);
        let answer = self.last_answer.as_deref().map_or("(nothing)".to_owned(), shortened);
        let sent = shortened(&self.last_sent);
        Error::Player(format!("the bot {what}.\n  last sent:  {sent}\n  its answer: {answer}"))
    }

    fn wait(&mut self, watch: Watch) -> Result<Vec<u8>> {
        let asked = Instant::now();
        while asked.elapsed() < self.patience {
            match self.from_bot.recv_timeout(POLL) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Timeout) => watch(0.0).inspect_err(|_| kill(&self.child))?,
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.exit_within(Duration::from_secs(1));
                    let how = status
                        .map_or("it closed its output".to_owned(), |status| status.to_string());
                    return Err(self.fault(&format!("crashed or left without answering ({how})")));
                }
            }
        }
        Err(self.fault(&format!(
            "stalled for {} s. Does it flush its output after each answer, as Python's \
             print(move, flush=True) does? If it only needs longer, raise --bot-timeout",
            self.patience.as_secs_f64()
        )))
    }

    fn exit_within(&self, time: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = lock(&self.child).try_wait();
            match status {
                Ok(None) if start.elapsed() < time => thread::sleep(POLL),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.to_bot = None;
        self.exit_within(GRACE.min(self.patience));
        kill(&self.child);
    }
}

/// A command's words. To Windows a backslash or an apostrophe is part of a path.
fn split(command: &str, as_windows: bool) -> Vec<String> {
    if as_windows { winsplit::split(command) } else { shlex::split(command).unwrap_or_default() }
}

/// Starts the command in a group of its own, so that whatever it starts can be ended with it.
fn spawn(command: &str) -> std::result::Result<Box<dyn ChildWrapper>, InputError> {
    let words = split(command, cfg!(windows));
    let (program, arguments) = words.split_first().ok_or_else(|| {
        InputError::new(format!("{} is not a command", quote(command)))
            .mend("write it like \"python3 my_bot.py\"")
    })?;
    let mut plain_command = Command::new(program);
    plain_command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut grouped = CommandWrap::from(plain_command);
    #[cfg(unix)]
    grouped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    grouped.wrap(process_wrap::std::JobObject);
    grouped.spawn().map_err(|error| {
        InputError::new(format!("cannot start {}: {error}", quote(program)))
            .mend("name a program and its arguments, such as \"python3 my_bot.py\"")
    })
}

/// Passes on the bot's lines, cut off just past the limit, until either side is gone.
fn forward(output: ChildStdout, answers: &SyncSender<Vec<u8>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let read = (&mut output).take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line);
        if !matches!(read, Ok(1..)) || answers.send(line).is_err() {
            return;
        }
    }
}

fn kill(child: &Child) {
    // It fails only if nothing is left to kill.
    let _ = lock(child).kill();
}

fn shortened(line: &str) -> String {
    let line = plain(line);
    let rest = if line.chars().count() > SHOWN { "…" } else { "" };
    line.chars().take(SHOWN).chain(rest.chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_windows_command_keeps_its_backslashes_and_apostrophes() {
        let command = r#"py C:\Users\O'Neil\bot.py "\\school\my bots\a.py""#;
        let words = ["py", r"C:\Users\O'Neil\bot.py", r"\\school\my bots\a.py"];
        assert_eq!(split(command, true), words);
    }
}
