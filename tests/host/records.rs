use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common::Desk;

const GAME: &str = "slots --seed 5 --stage \"1,1,1 0,0,0 3,5,7\"";

/// A desk with `game.jsonl`, in which two spins were made.
fn two_spins() -> Desk {
    let desk = Desk::new();
    desk.pipe("1\n2\n", &format!("{GAME} --record game.jsonl")).text();
    desk
}

#[test]
fn a_resumed_game_goes_on_with_its_staging_and_its_seed() {
    let unbroken = Desk::new().pipe("1\n2\n3\n1\n1\n", &format!("{GAME} --json")).lines();
    let resumed = two_spins().pipe("3\n1\n1\n", "resume game.jsonl --json").lines();
    assert_eq!(resumed[0]["view"], unbroken[2]["view"]);
    assert_eq!(resumed[1..], unbroken[3..]);
}

#[test]
fn a_replay_prints_the_lines_that_play_did() {
    let desk = Desk::new();
    let played =
        desk.pipe("\ns\ns\n\ns\n", "blackjack --seed 8 --record game.jsonl --json").lines();
    let stood: Vec<_> = played.into_iter().filter(|line| line.get("error").is_none()).collect();
    assert_eq!(desk.run("replay game.jsonl --json").lines(), stood);
}

#[test]
fn a_record_never_overwrites() {
    let desk = two_spins();
    let before = desk.read("game.jsonl");
    assert!(desk.run("mind --record game.jsonl").refusal().contains("already exists"));
    assert_eq!(desk.read("game.jsonl"), before);
}

#[test]
fn a_torn_last_line_is_dropped_with_a_warning() {
    let desk = two_spins();
    let whole = desk.read("game.jsonl");
    desk.write("game.jsonl", &whole[..whole.len() - 9]);
    let resumed = desk.pipe("2\n", "resume game.jsonl");
    assert!(resumed.err.contains("game.jsonl, line 3: the last line was cut short"), "{resumed:?}");
    assert_eq!(desk.read("game.jsonl"), whole);
}

#[test]
fn a_last_line_that_lacks_only_its_newline_is_kept() {
    let desk = two_spins();
    desk.write("game.jsonl", desk.read("game.jsonl").trim_end());
    desk.pipe("1\n", "resume game.jsonl").text();
    assert_eq!(desk.run("replay game.jsonl --json").lines().len(), 4);
}

#[test]
fn other_damage_is_an_error_and_the_file_is_left_alone() {
    let desk = two_spins();
    let whole = desk.read("game.jsonl");
    let damage = [
        ("bet 1", "bet 0"),
        ("\"seat\":0", "\"seat\":1"),
        ("\"chance\":[[1,1,1]]", "\"chance\":[[1,1,99]]"),
        (",\"chance\":[[1,1,1]]", ""),
        ("{\"seat\"", "{seat"),
    ];
    for (good, bad) in damage {
        let damaged = whole.replacen(good, bad, 1);
        desk.write("game.jsonl", &damaged);
        let error = desk.pipe("1\n", "resume game.jsonl").refusal();
        assert!(error.contains("game.jsonl, line 2: the record is damaged"), "{error}");
        assert_eq!(desk.read("game.jsonl"), damaged);
    }
}

#[test]
fn a_later_format_is_refused_by_name() {
    let desk = Desk::new();
    desk.write("game.jsonl", "{\"format\":7,\"all\":\"new\"}\n");
    assert!(desk.run("replay game.jsonl").refusal().contains("this record has format 7"));
}

#[test]
fn resume_takes_the_latest_game_that_is_unfinished() {
    let desk = Desk::new();
    assert!(desk.run("resume").refusal().contains("no unfinished game"));
    std::fs::create_dir(desk.path("records")).unwrap();
    desk.pipe("1\n", "slots --record records/slots-1.jsonl").text();
    desk.pipe("h\n", "mind --target 1 --record records/mind-1.jsonl").text();
    assert_eq!(desk.run("resume --json").lines()[0]["view"]["spins"], 1);
}

#[test]
fn two_processes_cannot_write_one_record() {
    let desk = two_spins();
    let mut first = desk.command("resume game.jsonl --json");
    let mut first =
        first.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    BufReader::new(first.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(desk.pipe("1\n", "resume game.jsonl").refusal().contains("open in another oddsroom"));
    first.wait().unwrap();
    desk.pipe("1\n", "resume game.jsonl").text();
}

#[test]
fn the_seed_of_a_game_that_can_be_resumed_is_not_shown() {
    let desk = Desk::new();
    let left = desk.run("wumpus --seed 987654 --record game.jsonl");
    assert!(!format!("{left:?}").contains("987654"));
    assert!(desk.run("wumpus --seed 987654").text().contains("Seed 987654"));
}

#[test]
fn a_summary_has_the_result_beside_what_was_expected() {
    let desk = two_spins();
    let row = &desk.run("summary game.jsonl --json").json()["records"][0];
    // 777 at a bet of 1, then 000 at a bet of 2.
    assert_eq!((&row["rounds"], &row["result"]), (&2.into(), &499.0.into()));
    assert_eq!(row["expected"], 3.0 * (717.0 / 512.0 - 1.0));
    assert_eq!(desk.run("summary game.jsonl game.jsonl --csv").text().lines().count(), 3);
}
