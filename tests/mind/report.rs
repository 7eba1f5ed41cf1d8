use crate::common::Desk;

#[test]
fn the_runs_test_gives_the_standards_example() {
    let report = Desk::new().pipe("1001101011", "mind report - --json").json();
    let found = &report["sequences"][0];
    assert_eq!([&found["length"], &found["heads"], &found["runs"]], [10, 6, 7]);
    assert!((found["runs_p"].as_f64().unwrap() - 0.147_232).abs() < 1e-6);
    assert!(found["verdict"].is_null() && found["note"].is_string());
}

#[test]
fn a_run_of_six_in_200_flips_has_its_exact_chance() {
    let flips = "hhhhhhtt".to_owned() + &"hhtt".repeat(48);
    let report = Desk::new().pipe(&flips, "mind report - --json").json();
    assert!((report["sequences"][0]["longest_run_p"].as_f64().unwrap() - 0.965_313).abs() < 1e-6);
}

#[test]
fn a_class_is_ranked_for_people_and_left_in_order_for_programs() {
    let desk = Desk::new();
    desk.write("a.csv", "Ada,hhhhthttthhtttttthhthhhhtt").write("b.txt", "ht".repeat(15));
    let text = desk.run("mind report a.csv b.txt").text();
    assert!(text.find("b.txt").unwrap() < text.find("Ada").unwrap(), "{text}");
    let report = desk.run("mind report a.csv b.txt --json").json();
    assert_eq!([0, 1].map(|at| &report["sequences"][at]["name"]), ["Ada", "b.txt"]);
    assert!(desk.run("mind report a.csv b.txt --csv").text().contains("\nAda,26,13,"));
}

#[test]
fn a_stray_mark_is_refused_with_its_place() {
    let error = Desk::new().write("flips.txt", "htht\nhhxt").run("mind report flips.txt").refusal();
    assert!(error.contains("flips.txt, line 2, column 3: \"x\""), "{error}");
}
