//! The bots here are shell scripts, so that nothing but Rust need be installed.

#![cfg(unix)]

use std::process::Command;

use serde_json::Value;

use crate::common::{Desk, Ran};

/// Keeps what it is told, and plays the first legal move.
const FIRST_LEGAL: &str = r#"
while read -r line; do
    printf '%s\n' "$line" >> heard
    case $line in *'"legal":["'*) rest=${line#*'"legal":["'}; echo "${rest%%'"'*}";; esac
done"#;

fn with_bot(desk: &Desk, script: &str, command: &str) -> Ran {
    desk.write("bot.sh", script).pipe("h\nt\n", &format!("{command} --bot 'sh bot.sh'"))
}

fn heard(desk: &Desk) -> Vec<Value> {
    desk.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn one_process_is_greeted_without_the_seed_and_plays_every_game() {
    let desk = Desk::new();
    with_bot(&desk, FIRST_LEGAL, "slots sim --spins 250 --seed 987654").text();
    let lines = heard(&desk);
    assert_eq!((&lines[0]["protocol"], &lines[0]["game"]), (&1.into(), &"slots".into()));
    assert!(!desk.read("heard").contains("987654"));
    assert_eq!(lines.iter().filter(|line| line["over"] == false).count(), 250);
    assert!(lines.iter().filter(|line| line["over"] == true).count() >= 3);
}

#[test]
fn a_bot_that_plays_as_a_rival_does_differs_from_it_by_nothing() {
    let result =
        with_bot(&Desk::new(), FIRST_LEGAL, "slots sim --spins 300 --seed 2 --json").json();
    let rival = &result["rivals"][0];
    assert_eq!((&rival["name"], &rival["rtp"]), (&"min-bet".into(), &result["rtp"]));
    assert!(rival["difference_std_error"].as_f64().unwrap() < 1e-6);
    assert!(result["std_error"].as_f64().unwrap() > 1e-3);
}

#[test]
fn a_blackjack_bot_has_its_mistakes_priced_and_its_losses_kept() {
    let desk = Desk::new();
    let sim = "blackjack sim --rules 1D --rounds 120 --seed 1 --record-losses lost --json";
    let result = with_bot(&desk, FIRST_LEGAL, sim).json();
    assert_eq!(result["rounds"], 120);
    assert!(result["mistake_cost_per_round"].as_f64().unwrap() > 0.5, "it hits until it busts");
    assert!((1e-3..0.5).contains(&result["mistake_cost_std_error"].as_f64().unwrap()));
    let by_hand = result["costliest_hands"].as_array().unwrap();
    assert!(by_hand.is_sorted_by_key(|it| -it["cost"].as_f64().unwrap()));
    assert!(by_hand.iter().any(|it| it["played"] == "hit" && it["times"].as_u64() > Some(1)));
    assert_eq!(std::fs::read_dir(desk.path("lost")).unwrap().count(), 10);
    let lost = desk.run("summary lost/loss-10.jsonl --json").json();
    assert!(lost["records"][0]["result"].as_f64().unwrap() < 0.0);
}

#[test]
fn a_bot_that_guesses_hears_the_choice_only_after_its_guess() {
    let desk = Desk::new();
    let played = with_bot(&desk, FIRST_LEGAL, "mind --json").lines();
    assert_eq!(played[2]["view"]["score"], serde_json::json!({ "player": 1, "computer": 1 }));
    let choices: Vec<_> =
        heard(&desk)[1..4].iter().map(|line| line["events"][1]["choice"].clone()).collect();
    assert_eq!(choices, [Value::Null, "h".into(), "t".into()]);

    desk.write("people.txt", "hhht\nhhhh\n");
    let scored =
        with_bot(&desk, FIRST_LEGAL, "mind score people.txt --predictor coin --json").json();
    let best = &scored["predictors"][0];
    assert_eq!((&best["name"], &best["accuracy"]), (&"bot".into(), &0.875.into()));
}

#[test]
fn a_bot_that_fails_ends_the_run_with_the_last_exchange() {
    for (script, patience, words) in [
        ("echo oops >&2; exit 3", 60.0, "oops\nerror: the bot crashed"),
        ("sleep 60", 0.2, "flush"),
        ("yes spin", 60.0, "flooded"),
        ("yes | tr -d '\\n'", 60.0, "flooded"),
        (
            "read -r greeting; read -r line; echo dance; sleep 60",
            60.0,
            "played \"dance\", which is illegal",
        ),
    ] {
        let ran = with_bot(&Desk::new(), script, &format!("slots sim --bot-timeout {patience}"));
        assert_eq!(ran.code, Some(1));
        assert!(ran.err.contains(words) && ran.err.contains("last sent:  {"), "{}", ran.err);
    }
}

#[test]
fn a_bot_may_not_look_at_the_hole_card() {
    let ran =
        with_bot(&Desk::new(), "read -r a; read -r b; echo reveal; sleep 60", "blackjack sim");
    assert!(ran.err.contains("for practice only"), "{ran:?}");
}

#[test]
fn a_bot_leaves_no_process_behind() {
    let desk = Desk::new();
    with_bot(&desk, &format!("sleep 600 & echo $! > pid\n{FIRST_LEGAL}"), "slots sim --spins 5")
        .text();
    let state = Command::new("ps").args(["-o", "stat=", "-p", desk.read("pid").trim()]).output();
    let state = String::from_utf8(state.unwrap().stdout).unwrap();
    assert!(state.trim().is_empty() || state.contains('Z'), "{state}");
}

#[cfg(unix)]
#[test]
fn a_folder_of_bots_is_ranked_on_the_same_seeds_and_a_crash_loses_one_row() {
    let desk = Desk::new();
    let bot = |play| {
        format!(
            "while read -r line; do case $line in *'\"legal\":[\"'*) echo '{play}';; esac; done"
        )
    };
    std::fs::create_dir(desk.path("class")).unwrap();
    desk.write("class/a crash.sh", "exit 3")
        .write("class/b.sh", bot("spin"))
        .write("class/c.sh", bot("bet 1"));
    let ranked = desk.run("slots sim --spins 300 --seed 1 --json --bot class").json();
    let alone = desk.run("slots sim --spins 300 --seed 1 --json --bot 'sh class/b.sh'").json();
    let bots = ranked["bots"].as_array().unwrap();
    assert_eq!([&bots[0]["result"]["value"], &bots[1]["result"]["value"]], [&alone["rtp"]; 2]);
    assert_eq!(bots[2]["name"], "a crash.sh");
    assert!(bots[2]["error"].as_str().unwrap().contains("crashed"));
}
