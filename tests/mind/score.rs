use crate::common::Desk;

#[test]
fn every_listed_predictor_is_ranked() {
    let desk = Desk::new();
    let listed = desk.run("mind predictors --json").json();
    let board = desk.pipe("hththth\nhhtt\n", "mind score - --json").json();
    let ranks = board["predictors"].as_array().unwrap();
    assert_eq!(ranks.len(), listed["predictors"].as_array().unwrap().len());
    assert_eq!([&board["people"], &board["choices"]], [2, 11]);
    assert!(ranks.is_sorted_by_key(|rank| -rank["accuracy"].as_f64().unwrap()));
}

#[test]
fn accuracy_is_a_mean_per_person_in_which_a_toss_counts_half() {
    let board = Desk::new().pipe("hhhh\nht\n", "mind score - --predictor repeat --json").json();
    let repeat = &board["predictors"][0];
    assert_eq!([&repeat["accuracy"], &repeat["std_error"]], [0.5625, 0.3125]);
}

#[test]
fn a_trained_model_is_used_and_travels_in_the_record() {
    let desk = Desk::new();
    desk.write("class.txt", "tttttt\n".repeat(3)).run("mind train class.txt --out m.json").text();
    let board = desk.run("mind score class.txt --predictor crowd --model m.json --json").json();
    assert_eq!(board["predictors"][0]["accuracy"], 1.0);

    desk.pipe("t\n", "mind --model m.json --record game.jsonl").text();
    std::fs::remove_file(desk.path("m.json")).unwrap();
    let lines = desk.pipe("t\n", "resume game.jsonl --json").lines();
    assert_eq!(lines[1]["view"]["score"]["computer"], 2);
}

#[test]
fn training_on_one_person_is_refused() {
    let error = Desk::new().pipe("htht", "mind train - --out m.json").refusal();
    assert!(error.contains("at least two people"), "{error}");
}
