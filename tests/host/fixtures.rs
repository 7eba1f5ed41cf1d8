//! Files as a release stored them. They are never edited, and every later version must open them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::Desk;

fn format_1() -> Desk {
    let desk = Desk::new();
    for file in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1")).unwrap()
    {
        let file = file.unwrap();
        fs::copy(file.path(), desk.path(file.file_name().to_str().unwrap())).unwrap();
    }
    desk
}

/// Whether every field of `old` is in `new` with the same value. Fields may be added.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn records_replay_to_the_lines_that_were_played_and_can_be_resumed() {
    let desk = format_1();
    for game in ["slots", "blackjack", "mind", "wumpus", "yob"] {
        let played = desk.read(&format!("{game}.played"));
        let played: Vec<Value> =
            played.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let replayed = desk.run(&format!("replay {game}.jsonl --json")).lines();
        assert!(keeps(&json!(replayed), &json!(played)), "{game}");
        let resumed = desk.run(&format!("resume {game}.jsonl --json")).lines();
        assert!(keeps(&resumed[0]["view"], &played.last().unwrap()["view"]), "{game}");
    }
}

#[test]
fn shards_merge_to_the_result_of_their_day() {
    let desk = format_1();
    for game in ["slots", "blackjack", "wumpus"] {
        let merged = desk.run(&format!("merge {game}-1.json {game}-2.json --json")).json();
        let whole = serde_json::from_str(&desk.read(&format!("{game}.merged"))).unwrap();
        assert!(keeps(&merged, &whole), "{game}");
    }
}

#[test]
fn a_machine_with_every_key_keeps_its_return() {
    let sheet = format_1().run("slots odds --machine machine.toml --json").json();
    assert_eq!(sheet["exact"]["rtp"], "927733/327294");
}

#[test]
fn settings_reach_every_game_with_the_files_that_they_name() {
    let desk = format_1();
    for game in ["slots", "blackjack", "mind", "wumpus"] {
        desk.run(&format!("{game} --config settings.toml --record new-{game}.jsonl")).text();
        let setup = |file: &str| {
            let header = desk.read(file).lines().next().unwrap().to_owned();
            serde_json::from_str::<Value>(&header).unwrap()["setup"].take()
        };
        assert!(keeps(&setup(&format!("new-{game}.jsonl")), &setup(&format!("set-{game}.jsonl"))));
    }
}

#[test]
fn a_trained_model_guesses_as_it_did() {
    let desk = format_1();
    let scored = desk.run("mind score flips.txt --model model.json --predictor crowd --json");
    assert!(keeps(&scored.json(), &serde_json::from_str(&desk.read("model.scored")).unwrap()));
}
