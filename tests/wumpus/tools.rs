use serde_json::json;

use crate::common::Desk;

#[test]
fn a_simulation_is_the_same_on_any_threads_and_in_shards() {
    let (desk, sim) = (Desk::new(), "wumpus sim --strategy cautious --games 900 --seed 4");
    let whole = desk.run(&format!("{sim} --json --threads 1")).json();
    assert_eq!(desk.run(&format!("{sim} --json --threads 3")).json(), whole);
    for part in 1..=2 {
        desk.write(&format!("{part}.json"), desk.run(&format!("{sim} --shard {part}/2")).text());
    }
    assert_eq!(desk.run("merge 2.json 1.json --json").json(), whole);

    let shares = whole["outcomes"].as_object().unwrap();
    assert!((shares.values().map(|share| share.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(shares.contains_key("gave_up") && whole["std_error"].as_f64() > Some(0.0));
    assert_eq!(whole["win_rate"], shares["won"]);
}

#[test]
fn fair_games_are_won_more_often() {
    let rate = |flag| {
        let sim = format!("wumpus sim --games 500 --seed 1 --json {flag}");
        Desk::new().run(&sim).json()["win_rate"].as_f64().unwrap()
    };
    assert!(rate("--fair") > rate("") + 0.08);
}

#[test]
fn a_generated_map_passes_the_check() {
    let desk = Desk::new();
    desk.write("new.txt", desk.run("wumpus generate --size 50 --seed 2").text());
    let report = desk.run("wumpus check new.txt --json").json();
    assert_eq!(report["caves"], 50);
    assert_eq!([&report["unreachable"], &report["dead_ends"]], [&json!([]); 2]);
    assert!(desk.run("wumpus generate --size 5").refusal().contains("ask for 6"));
}

#[test]
fn the_check_lists_oddities_and_draws_them() {
    let desk = Desk::new();
    desk.write("odd.txt", "0 2 1 2 A\n1 2 0 1 B\n2 0 C\n3 1 0 D");
    let outputs =
        ["", "--csv", "--dot"].map(|flag| desk.run(&format!("wumpus check odd.txt {flag}")).text());
    insta::assert_snapshot!(outputs.join("\n"));
}

#[test]
fn the_user_is_told_of_caves_numbered_from_one_and_of_a_spare_column() {
    let check = |file| {
        let path = format!("{}/tests/wumpus/files/{file}", env!("CARGO_MANIFEST_DIR"));
        let ran = Desk::new().command(&format!("wumpus check '{path}'")).output().unwrap();
        assert!(ran.status.success());
        String::from_utf8(ran.stderr).unwrap()
    };
    assert!(check("cave_from_one.txt").contains("8 caves; three tunnels each; numbered from 1"));
    assert!(check("cave_spare_column.txt").contains("every name starts with a number"));
    assert!(!check("cave_from_one.txt").contains("every name"));
}
