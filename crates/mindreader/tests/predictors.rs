//! What every predictor must do, and what each is known for.

use oddsroom_core::{Dice, Stopped, UNWATCHED};
use oddsroom_mindreader::predictors::Crowd;
use oddsroom_mindreader::{
    GuessRound, Method, MindReader, Model, Scoring, Sequence, Side, Training,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn people(text: &str) -> Vec<Sequence> {
    Sequence::read(text.as_bytes(), "test").unwrap()
}

fn accuracy(name: &str, people: &[Sequence]) -> f64 {
    let each = Scoring::new(people, 1).method(Method::named(name).unwrap(), UNWATCHED).unwrap();
    each.iter().sum::<f64>() / each.len() as f64
}

/// The chance of guessing heads after these choices, when these guesses were made.
fn after(name: &str, choices: &str, guesses: &str) -> f64 {
    let mut reader = MindReader::new(4, Method::named(name).unwrap().build(None));
    let (choices, guesses) = (people(choices), people(guesses));
    for (&choice, &guess) in choices[0].choices().iter().zip(guesses[0].choices().iter().cycle()) {
        reader.store_round(GuessRound { guess, choice });
    }
    reader.prediction()
}

/// Every sequence of six choices, which is a fair coin with no sampling error.
fn all_sequences() -> Vec<Sequence> {
    people(&(0..64).map(|bits| format!("{bits:06b}\n")).collect::<String>())
}

#[test]
fn on_a_fair_coin_every_predictor_scores_a_half() {
    for method in Method::all() {
        // Each sequence meets the same tosses, so that the luck of those cancels too.
        let each = all_sequences().into_iter().map(|one| accuracy(method.name(), &[one]));
        assert!((each.sum::<f64>() / 64.0 - 0.5).abs() < 1e-12, "{method:?}");
    }
}

#[test]
fn there_are_twenty_predictors_and_no_two_play_alike() {
    let mut dice = Dice::new(3);
    let marks: String = (0..300).map(|_| ["ht", "h", "tth", "hhhh"][dice.below(4)]).collect();
    let play = |method: &Method| {
        let mut reader = MindReader::new(4, method.build(None));
        let predict = |&choice| {
            reader.store_guess(choice);
            reader.prediction().to_bits()
        };
        people(&marks)[0].choices().iter().map(predict).collect::<Vec<_>>()
    };
    let plays: std::collections::HashSet<_> = Method::all().iter().map(play).collect();
    assert!(plays.len() == Method::all().len() && plays.len() >= 20);
}

#[test]
fn the_simple_predictors_do_as_they_say() {
    for (name, choices, heads) in [
        ("time-series", "hhhhthhhh", 0.0),
        ("time-series", "hhht", 0.5),
        ("more-recent", "ttthhth", 1.0),
        ("more-recent", "hhhtt", 0.5),
        ("aaronson", "hhhhhthhhhh", 0.0),
        ("aaronson", "hhhhthhhh", 0.5),
        ("repeat", "ht", 0.0),
        ("alternate", "ht", 1.0),
        ("majority", "hhhhttt", 1.0),
        ("streak-breaker", "httt", 1.0),
        ("streak-breaker", "hhtt", 0.5),
        ("longest-match", "hhtttthht", 0.0),
        ("run-length", "hhttthh", 0.5),
        ("lee-barraclough", "ttttt", 0.5),
        ("lee-barraclough", "tttttt", 0.0),
        ("lz78", "hhth", 0.0),
        ("zero-tom", "hhhhhhttttt", 0.0),
    ] {
        assert_eq!(after(name, choices, "h"), heads, "{name} after {choices}");
    }
}

#[test]
fn the_machines_that_watch_wins_react_to_them() {
    assert_eq!(after("win-stay-lose-shift", "h", "h"), 0.0);
    assert_eq!(after("win-stay-lose-shift", "h", "t"), 1.0);
    assert_eq!(["hhh", "hhhh"].map(|choices| after("shannon", choices, "t")), [0.5, 1.0]);
    assert_eq!(after("shannon", "hhhh", "ttth"), 0.5);
    assert_eq!(["hh", "hhh", "hhhh"].map(|choices| after("seer", choices, "h")), [0.5, 0.75, 1.0]);
}

#[test]
fn those_that_learn_patterns_find_a_short_cycle() {
    let cycle = people(&"hhtt".repeat(100));
    let learners = "crowd logistic-mix time-series aaronson back-off run-length \
        periodic ctw ctw-changes expert-tree longest-match perceptron mixture iocaine";
    for name in learners.split(' ') {
        assert!(accuracy(name, &cycle) > 0.9, "{name}");
    }
}

#[test]
fn crowd_holds_its_own_against_an_opponent_who_knows_its_mind() {
    // Playing predictably first fills its purse and lets it trust its hunches again.
    for bait in [0, 1, 5, 50] {
        let (mut reader, mut hits) = (MindReader::new(4, Crowd::default()), 0.0);
        for round in 0..1000 {
            let heads = reader.prediction();
            let favoured = if heads > 0.5 { Side::Heads } else { Side::Tails };
            let choice = if round % 200 < bait { favoured } else { !favoured };
            hits += choice.with_chance(heads);
            reader.store_guess(choice);
        }
        assert!(hits >= 491.0, "{hits} with a bait of {bait}");
    }
}

#[test]
fn crowd_names_the_habit_that_it_uses() {
    let mut reader = MindReader::new(4, Crowd::default());
    people(&"ht".repeat(8))[0].choices().iter().for_each(|&choice| reader.store_guess(choice));
    assert_eq!(reader.why().unwrap(), "You had switched 15 times out of 15.");
}

#[test]
fn training_learns_what_people_share_and_gives_the_same_model_for_a_seed() {
    // Too short for a habit to be counted: only other people can teach it.
    let class = people(&"thhtt\n".repeat(6));
    let train = |seed| Training::new(&class, seed, "a test").unwrap().run(UNWATCHED).unwrap();
    let (model, held_out) = train(1);
    let accuracy =
        |name| held_out.predictors.iter().find(|rank| rank.name == name).unwrap().accuracy;
    assert!(accuracy("crowd") > 0.75 && accuracy("logistic-mix") > 0.75, "{held_out:?}");
    assert_eq!(accuracy("time-series"), 0.5);
    assert_eq!(model.to_json(), train(1).0.to_json());
    assert_ne!(model.to_json(), train(2).0.to_json());
    assert_eq!(Model::read(model.to_json().as_bytes()).unwrap().to_json(), model.to_json());
}

#[test]
fn long_work_stops_when_asked() {
    let class = people("hht\ntth");
    assert!(Training::new(&class, 1, "").unwrap().run(&|_| Err(Stopped)).is_err());
    assert_eq!(Scoring::new(&class, 1).method(Method::default(), &|_| Err(Stopped)), Err(Stopped));
}

#[test]
fn a_damaged_model_is_refused_with_its_cause() {
    for (place, value, cause) in [
        ("/format", json!(2), "format 2"),
        ("/members", json!([]), "1 to 16 members"),
        ("/members/0/network", json!([1]), "wrong number of weights"),
        ("/members/0/logistic/0", json!(1e30), "not a model"),
        ("/origin/hits/20", json!([]), "wrong length"),
        ("/origin/hits", json!({"1": [3]}), "wrong length"),
        ("/origin/hits", json!({"0": [3]}), "wrong length"),
    ] {
        let mut file: Value = serde_json::to_value(Model::shipped()).unwrap();
        *file.pointer_mut(place).unwrap() = value;
        let error = Model::read(file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_prediction_is_a_chance(choices in "[ht]{1,200}", guesses in "[ht]{1,9}") {
        for method in Method::all() {
            prop_assert!((0.0..=1.0).contains(&after(method.name(), &choices, &guesses)));
        }
    }
}
