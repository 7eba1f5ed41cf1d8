//! Recorded people, from the folder that `ODDSROOM_REFERENCE` names.

use std::path::Path;

use oddsroom_core::UNWATCHED;
use oddsroom_input::Sheet;
use oddsroom_mindreader::{Method, Model, RandomnessReport, Scoring, Sequence, Training};

fn file(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("ODDSROOM_REFERENCE").expect("ODDSROOM_REFERENCE is not set");
    std::fs::read(Path::new(&folder).join("mind").join(name)).unwrap()
}

fn everyone() -> Vec<Sequence> {
    let studies = ["blocks.txt", "pennies.txt", "prolific1.txt", "prolific2.txt", "warsaw.txt"];
    studies.iter().flat_map(|name| Sequence::read(&file(name), name).unwrap()).collect()
}

fn accuracy(name: &str, people: &[Sequence]) -> f64 {
    let each = Scoring::new(people, 0).method(Method::named(name).unwrap(), UNWATCHED).unwrap();
    each.iter().sum::<f64>() / each.len() as f64
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn the_two_first_predictors_score_as_expected_on_each_study() {
    let expected = Sheet::read(&file("expected.csv")).unwrap();
    assert_eq!(expected.rows().len(), 6);
    for row in &expected.rows()[1..] {
        let people = Sequence::read(&file(row.cell(0)), row.cell(0)).unwrap();
        assert_eq!(people.len().to_string(), row.cell(1));
        for (name, column) in [("time-series", 3), ("more-recent", 4)] {
            let wanted: f64 = row.cell(column).parse().unwrap();
            assert!((accuracy(name, &people) - wanted).abs() < 1e-9, "{name} on {}", row.cell(0));
        }
    }
}

/// The published figures are for 879 people, of whom these are a sample.
#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn the_published_predictors_score_within_a_point_of_their_figures() {
    let people = everyone();
    for (name, published) in [
        ("lee-barraclough", 0.560),
        ("shannon", 0.569),
        ("seer", 0.571),
        ("aaronson", 0.585),
        ("ctw", 0.598),
        ("ctw-changes", 0.618),
        ("expert-tree", 0.619),
    ] {
        let measured = accuracy(name, &people);
        assert!((measured - published).abs() < 0.01, "{name}: {measured}");
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn people_stray_from_a_coin_in_both_directions() {
    let report = RandomnessReport::of(&everyone(), Model::shipped(), UNWATCHED).unwrap();
    let remarks = || report.sequences.iter().flat_map(|found| &found.remarks);
    let count = |tell| remarks().filter(|remark| remark.tell == Some(tell)).count();
    // At 5%, by the exact distribution of runs, as a separate program counts them in whole numbers.
    assert_eq!((count("alternates too much"), count("repeats too much")), (212, 105));
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE, and takes a minute or two"]
fn training_rebuilds_the_shipped_model_which_beats_time_series_on_strangers() {
    let (people, shipped) = (everyone(), Model::shipped());
    let (model, board) =
        Training::new(&people, 0, shipped.credit()).unwrap().run(UNWATCHED).unwrap();
    assert!(model.to_json() == shipped.to_json(), "the shipped model is out of date");
    let held_out = |name| board.predictors.iter().find(|rank| rank.name == name).unwrap().accuracy;
    assert!(held_out("crowd") - held_out("time-series") >= 0.032);
}
