use oddsroom_input::Sheet;

use crate::common::{Desk, reference};

#[test]
fn the_sheet_is_exact_and_warns_of_a_generous_machine() {
    let ran = Desk::new().run("slots odds --json");
    assert!(ran.err.contains("favours the player: it returns 717/512, or 140.04%"), "{ran:?}");
    let sheet = ran.json();
    assert_eq!(sheet["exact"]["variance"], "131062231/262144");
    assert_eq!(sheet["hit_frequency"], 23.0 / 128.0);
}

#[test]
fn the_workbook_holds_names_as_text() {
    let desk = Desk::new();
    desk.write("odd.toml", "reels = [['=A1*2', 'blank']]\nruns.'=A1*2' = [1]");
    assert!(
        desk.run("slots odds --machine odd.toml --xlsx sheet.xlsx --csv").text().contains("'=A1*2")
    );
    let bytes = std::fs::read(desk.path("sheet.xlsx")).unwrap();
    let page = |name| Sheet::read_named(&bytes, Some(name)).unwrap();
    assert_eq!(page("Summary").rows()[4].cells(), ["Return to player", "0.5", "1/2"]);
    assert_eq!(page("Hits").rows()[1].cell(0), "=A1*2");
}

#[test]
fn ruin_is_computed_and_drawn() {
    let desk = Desk::new();
    let ruin = desk.run("slots ruin --credits 100 --bet 1 --spins 1000 --json").json();
    assert!((ruin["ruin"].as_f64().unwrap() - 0.745_444_913_637).abs() < 1e-12);
    let text = desk.run("slots ruin --goal 200").text();
    assert!(text.contains("Goal within 1,000 spins") && text.contains("shaded curve"), "{text}");
}

#[test]
fn a_simulation_is_the_same_on_any_threads_and_in_shards() {
    let (desk, sim) = (Desk::new(), "slots sim --spins 5M --seed 1");
    let whole = desk.run(&format!("{sim} --threads 1 --json")).json();
    for part in [1, 2] {
        desk.write(&format!("{part}.json"), desk.run(&format!("{sim} --shard {part}/2")).text());
    }
    assert_eq!(desk.run("merge 1.json 2.json --json").json(), whole);
    let figure = |name: &str| whole[name].as_f64().unwrap();
    assert!((figure("rtp") - 717.0 / 512.0).abs() < 4.0 * figure("std_error"));
}

#[test]
fn a_machine_goes_from_strips_to_a_tuned_file() {
    let desk = Desk::new();
    desk.write("strips.csv", "A,K,Q\nK,A,A\nQ,Q,K\nA,K,Q\nQ,,K\n");
    let started = desk.run("slots new --strips strips.csv --out mine.toml");
    assert!(started.err.contains("read 3 reels of 5, 4, 5 stops"), "{started:?}");
    desk.run("slots tune --machine mine.toml --rtp 95% --out tuned.toml").text();
    let rtp = desk.run("slots odds --machine tuned.toml --json").json()["rtp"].as_f64().unwrap();
    assert!((rtp - 0.95).abs() <= 1e-4);
    let again = desk.run("slots tune --machine tuned.toml --rtp 95% --out tuned.toml");
    assert!(again.refusal().contains("one of the input files"));
}

#[test]
fn several_returns_write_a_family_of_files() {
    let desk = Desk::new();
    let table = desk.run("slots tune --machine double-gem --rtp 88%,94.5% --out mine.toml").text();
    assert!(table.contains("88%") && table.contains("Hit frequency"), "{table}");
    let sheet = desk.run("slots odds --machine mine-94.5.toml --json").json();
    assert!((sheet["rtp"].as_f64().unwrap() - 0.945).abs() <= 1e-4);
}

#[test]
fn an_unreachable_target_writes_nothing() {
    let desk = Desk::new();
    let error = desk.run("slots tune --rtp 50% --max-stops 8 --out tuned.toml").refusal();
    assert!(error.contains("the nearest returns") && !desk.path("tuned.toml").exists(), "{error}");
}

#[test]
#[ignore = "needs the reference data"]
fn designers_strips_start_a_machine_that_can_be_priced() {
    for name in ["no_header.csv", "ragged.xlsx"] {
        let desk = Desk::new();
        desk.write(name, std::fs::read(reference(&format!("slots/strips/{name}"))).unwrap());
        desk.run(&format!("slots new --strips {name} --out mine.toml")).text();
        assert!(
            desk.run("slots odds --machine mine.toml --json").json()["exact"]["variance"]
                .is_string()
        );
    }
}
