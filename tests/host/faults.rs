use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::{fs, thread};

use oddsroom_core::Dice;
use oddsroom_host::Home;
use oddsroom_input::InputError;
use serde_json::Value;

use crate::common::Desk;

#[test]
fn a_game_killed_at_any_moment_resumes_with_every_move_that_was_shown() {
    let (desk, mut dice) = (Desk::new(), Dice::new(1));
    for kill in 0..200 {
        let mut game = desk.command(&format!("slots --credits 1e6 --json --record {kill}.jsonl"));
        let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut moves = game.stdin.take().unwrap();
        thread::spawn(move || while moves.write_all(b"spin\n").is_ok() {});

        // The game runs on while we read, so the kill finds it anywhere in a move.
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let mut shown: Vec<_> = lines.by_ref().take(1 + dice.below(20)).collect();
        game.kill().unwrap();
        shown.extend(lines);
        game.wait().unwrap();

        let mut whole =
            shown.iter().flatten().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let last = &whole.next_back().unwrap()["view"];
        let resumed = &desk.run(&format!("resume {kill}.jsonl --json")).lines()[0]["view"];
        let unshown = resumed["spins"].as_u64().unwrap() - last["spins"].as_u64().unwrap();
        assert!(unshown == 1 || resumed == last, "{resumed} after {last}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    let mut generate = desk.command("wumpus generate --size 20000 --seed 1");
    let mut child = generate.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success());
    assert!(!String::from_utf8_lossy(&ended.stderr).contains("error"));
}

#[test]
fn no_output_is_written_over_an_input() {
    let desk = Desk::new();
    desk.write("flips.txt", "hthhtt");
    assert!(desk.run("mind report flips.txt --html ./flips.txt").refusal().contains("input file"));
    assert_eq!(desk.read("flips.txt"), "hthhtt");
}

#[test]
fn an_endless_line_is_refused() {
    let desk = Desk::new();
    assert!(desk.pipe(&"7".repeat(70_000), "slots").refusal().contains("one move a line"));
    fs::File::create(desk.path("huge")).unwrap().set_len(1 << 30).unwrap();
    for command in ["replay", "merge", "mind report", "wumpus check", "slots --machine", "--config"]
    {
        assert!(desk.run(&format!("{command} huge")).refusal().contains("MB"), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_warns_and_lets_play_go_on() {
    // A limit on the size of files stands in for the disk; its signal is ignored, as ENOSPC has none.
    let desk = Desk::new();
    let game = "trap '' XFSZ; ulimit -f 4; yes | sed s/y/1/ | head -n 300 | oddsroom slots --credits 1e6 --json --record game.jsonl";
    let played = desk.shell(game);
    assert_eq!(played.err.matches("play goes on, but is not recorded").count(), 1, "{played:?}");
    assert_eq!(played.lines().len(), 301);
    assert!(desk.run("resume game.jsonl --json").lines()[0]["view"]["spins"].as_u64() > Some(0));
}

#[cfg(unix)]
#[test]
fn a_printed_command_runs_whatever_the_record_is_called() {
    let desk = Desk::new();
    let parting = desk.pipe("1\n", "slots --seed 1 '--record=-my game.jsonl'").text();
    let command = parting.split_once("To go on: ").unwrap().1.lines().next().unwrap();
    assert_eq!(desk.shell(&format!("{command} --json")).lines()[0]["view"]["spins"], 1);
    let mut coloured = desk.command("slots --record 'b\x1b[2J.jsonl'");
    let printed = coloured.env("CLICOLOR_FORCE", "1").stdin(Stdio::null()).output().unwrap().stdout;
    assert!(!String::from_utf8_lossy(&printed).contains("\x1b[2J"));
}

#[test]
fn changes_to_a_stored_value_at_once_are_all_kept() {
    let desk = Desk::new();
    let parse = |bytes: &[u8]| serde_json::from_slice::<u32>(bytes).map_err(InputError::new);
    let add = || Home::at(desk.path("")).update("count.json", parse, |count| *count += 1).unwrap();
    thread::scope(|scope| _ = [(); 4].map(|()| scope.spawn(|| [(); 10].map(|()| add()))));
    assert_eq!(desk.read("count.json"), "40\n");
}
