//! The bot sends each signal, since once it is answering the run is surely under way.

#![cfg(unix)]

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use serde_json::Value;

use crate::common::Desk;

const SIM: &str = "slots sim --json --bot 'sh bot.sh' --spins";

/// A desk with a bot that does something at its 500th move.
fn desk(deed: &str) -> Desk {
    let bot = format!(
        "i=0; while read -r line; do case $line in *'\"legal\":[\"'*) \
         i=$((i + 1)); [ $i = 500 ] && {{ {deed}; }}; echo spin;; esac; done"
    );
    let desk = Desk::new();
    desk.write("bot.sh", bot);
    desk
}

#[test]
fn a_signal_prints_the_result_so_far_and_then_ends_the_program() {
    let desk = desk("kill -TERM $PPID");
    let ended = desk.command(&format!("{SIM} 1e9")).output().unwrap();
    let result: Value = serde_json::from_slice(&ended.stdout).unwrap();
    assert_eq!((&result["partial"], ended.status.signal()), (&Value::Bool(true), Some(15)));
    assert!((300..100_000).contains(&result["spins"].as_u64().unwrap()));
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let result = desk("kill -HUP $PPID").shell(&format!("nohup oddsroom {SIM} 3000")).json();
    assert_eq!((&result["partial"], &result["spins"]), (&false.into(), &3000.into()));
}

#[test]
fn a_quit_leaves_no_bot_running() {
    // If it is ignored here, as in a script's background, the program rightly ignores it too.
    let desk = desk("kill -QUIT $PPID; sleep 1; kill -TERM $PPID; sleep 20; echo alive >&2");
    let mut sim = desk.command(&format!("{SIM} 1e9"));
    // The bot shares this pipe, so reading it to its end waits for the bot too.
    let ended = sim.stderr(Stdio::piped()).output().unwrap();
    assert!(ended.status.signal().is_some());
    assert!(!String::from_utf8_lossy(&ended.stderr).contains("alive"));
}
