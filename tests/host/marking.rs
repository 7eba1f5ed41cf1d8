use serde_json::{Value, json};

use crate::common::Desk;

fn class() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("class/late")).unwrap();
    desk.pipe("1\n1\n1\n", "slots --seed 1 --record class/ada.jsonl").text();
    desk.pipe("1\n", "slots --stage 1,1,1 --record class/bo.jsonl").text();
    desk.write(
        "class/cy.jsonl",
        desk.read("class/bo.jsonl")
            .replace("\"staged\":[[1,1,1]]", "\"staged\":[]")
            .replace("[[1,1,1]]}\n", "[[3,3,3]]}\n"),
    );
    desk.write("class/di.txt", "my essay");
    desk.pipe(
        "10\nhint\ns\n",
        "blackjack --seats you --stage '5 6 6 T T' --record class/late/ed.jsonl",
    )
    .text();
    desk
}

fn column(table: &Value, name: &str) -> Value {
    table["records"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_folder_is_marked_whole_though_one_file_is_no_record() {
    let desk = class();
    let ran = desk.run("summary class --json");
    assert!(ran.err.contains("warning") && ran.err.contains("di.txt"), "{ran:?}");
    let table = ran.json();
    assert_eq!(column(&table, "staged"), json!([false, true, false, null, true]));
    assert_eq!(column(&table, "matches_seed"), json!([true, true, false, null, true]));
    assert_eq!(column(&table, "hints"), json!([false, false, false, null, true]));
    assert_eq!(column(&table, "mistakes")[4], 1);
    assert!(column(&table, "error")[3].is_string());

    let [total] = &table["totals"].as_array().unwrap()[..] else { panic!("{table}") };
    assert_eq!((&total["records"], &total["result"]), (&json!(1), &table["records"][0]["result"]));
    let tenths = total["tenths"].as_array().unwrap().iter().map(|share| share.as_f64().unwrap());
    assert!((tenths.sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn a_wildcard_needs_no_shell_and_no_record_at_all_is_refused() {
    let desk = class();
    assert_eq!(
        column(&desk.run("summary class/*.jsonl --json").json(), "game"),
        json!(["slots", "slots", "slots"])
    );
    assert!(desk.run("summary class/*.txt").refusal().contains("di.txt"));
    assert!(desk.run("summary class --html class/ada.jsonl").refusal().contains("input file"));
}

#[test]
fn a_changed_guess_does_not_match_the_seed_and_a_peek_is_a_hint() {
    let desk = Desk::new();
    desk.pipe("peek\nh\n", "mind --seed 1 --record honest.jsonl").text();
    let record = desk.read("honest.jsonl");
    let guess = record.lines().nth(1).unwrap();
    let other = guess.replace("\"h\"", "\"x\"").replace("\"t\"", "\"h\"").replace("\"x\"", "\"t\"");
    desk.write("changed.jsonl", record.replacen(guess, &other, 1));
    let table = desk.run("summary honest.jsonl changed.jsonl --json").json();
    assert_eq!(
        [column(&table, "matches_seed"), column(&table, "hints")],
        [json!([true, false]), json!([true, true])]
    );
}

#[test]
fn a_record_of_the_first_release_matches_its_seed_and_does_not_tell_of_hints() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let files = format!(
        "'{fixtures}/1/slots.jsonl' '{fixtures}/1/wumpus.jsonl' '{fixtures}/2/helped.jsonl'"
    );
    let table = Desk::new().run(&format!("summary {files} --json")).json();
    assert_eq!(
        [column(&table, "hints"), column(&table, "matches_seed")],
        [json!([null, null, true]), json!([true, true, true])]
    );
}
