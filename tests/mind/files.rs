//! Files shaped like real ones that were once misread.

use crate::common::Desk;

fn path(file: &str) -> String {
    format!("'{}/tests/mind/files/{file}'", env!("CARGO_MANIFEST_DIR"))
}

/// Each person's name and number of flips.
fn people(file: &str, flags: &str) -> Vec<(String, u64)> {
    let report = Desk::new().run(&format!("mind report {} {flags} --json", path(file))).json();
    let person = |it: &serde_json::Value| {
        (it["name"].as_str().unwrap().into(), it["length"].as_u64().unwrap())
    };
    report["sequences"].as_array().unwrap().iter().map(person).collect()
}

#[test]
fn each_file_gives_its_people_with_all_their_flips() {
    for (file, flags, count, flips) in [
        ("axis_bare.csv", "--people rows", 26, 10),
        ("axis_coin.csv", "", 2, 30),
        ("group.csv", "", 3, 30),
        ("header_word.csv", "", 1, 24),
        ("heading_time.csv", "", 4, 25),
        ("heath.csv", "", 4, 30),
        ("heath.csv", "--range B1:C21", 2, 20),
        ("long.csv", "", 3, 30),
        ("long.csv", "--columns choice --names participant", 3, 30),
        ("long_flips.csv", "", 2, 20),
        ("lost_comma.txt", "", 8, 40),
        ("named_lines.txt", "", 3, 30),
        ("pandas.csv", "", 1, 30),
        ("survey_digits.csv", "", 4, 20),
        ("survey_extra.xlsx", "", 3, 20),
    ] {
        let lengths: Vec<u64> = people(file, flags).into_iter().map(|person| person.1).collect();
        assert_eq!(lengths, vec![flips; count], "{file} {flags}");
    }
}

#[test]
fn padding_is_no_flip_and_an_empty_corner_shifts_no_name() {
    assert_eq!(
        people("na_padding.csv", ""),
        [("p0".into(), 24), ("p1".into(), 21), ("p2".into(), 22)]
    );
    let names: Vec<String> = people("pasted_sheet.tsv", "").into_iter().map(|it| it.0).collect();
    assert_eq!(names, ["Ada", "Bo", "Beth", "Matt", "Chen", "Ruth"]);
}

#[test]
fn what_cannot_be_known_is_refused_with_its_cause_and_remedy() {
    let refusal = |file| Desk::new().run(&format!("mind report {}", path(file))).refusal();
    assert!(refusal("axis_bare.csv").contains("--people rows for 26 people"));
    assert!(refusal("stored_as_numbers.xlsx").contains("B5 (Di) were stored as numbers"));
}

#[test]
fn a_game_can_be_reported_on_from_its_record() {
    let desk = Desk::new();
    desk.pipe("h\np\nt\nt\n", "mind --record game.jsonl").text();
    let found = &desk.run("mind report game.jsonl --json").json()["sequences"][0];
    assert_eq!([&found["length"], &found["heads"]], [3, 1]);
}
