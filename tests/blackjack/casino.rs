//! Limits, spots, side bets and risk at the command line.

use serde_json::{Value, json};

use crate::assert_near;
use crate::common::Desk;

fn last_view(moves: &str, flags: &str, desk: &Desk) -> Value {
    let lines = desk.pipe(moves, &format!("blackjack --seats you --json {flags}")).lines();
    lines.last().unwrap()["view"].clone()
}

#[test]
fn limits_come_from_flags_or_settings_and_the_base_bet_is_the_lowest() {
    let desk = Desk::new();
    let view = last_view("", "--min-bet 25 --max-bet 2,000 --bank 5000", &desk);
    assert_eq!([&view["min_bet"], &view["max_bet"], &view["seats"][0]["bet"]], [25, 2000, 25]);
    desk.write("oddsroom.toml", "[blackjack]\nmin_bet = 50\nmax_bet = 100");
    assert!(desk.pipe("25\n", "blackjack").text().contains("a whole number from 50 to 100"));
    assert!(desk.run("blackjack --min-bet 200").refusal().contains("from 200 to 100"));
}

#[test]
fn the_cut_card_may_be_placed_in_decks() {
    let desk = Desk::new();
    desk.write("oddsroom.toml", "[blackjack]\npenetration = 0.5");
    assert_eq!(last_view("", "--cut-off 1.5", &desk)["shoe"]["cut"], 234);
    assert!(desk.run("blackjack --cut-off 7").refusal().contains("a shoe of 6"));
    assert!(desk.run("blackjack --cut-off 1 --penetration 0.7").refusal().contains("keep one"));
}

#[test]
fn a_european_table_with_late_surrender_gets_a_note() {
    let ran = Desk::new().run("blackjack odds --rules 'DA2 ENHC LS'");
    assert!(ran.err.contains("usually means ES10") && ran.text().contains("6D S17 DAS LS ENHC"));
}

#[test]
fn spots_and_side_bets_are_told_recorded_and_reviewed_apart() {
    let desk = Desk::new();
    let game = "blackjack --seats you --side-bets perfect-pairs,21+3 --record game.jsonl \
                --stage 'Ks 9h 7d Ks 8c Td'";
    let told = desk.pipe("side 5\nbet 25 10\ns\ns\n", game).text();
    assert!(
        told.contains("perfect-pairs won 125 (perfect)") && told.contains("21+3 won 50 (straight)"),
        "{told}"
    );
    let review = &desk.run("blackjack review game.jsonl --json").json()["reviews"][0];
    assert_eq!(
        [&review["wagered"], &review["result"], &review["side_bets"][0]["result"]],
        [35, 25, 120]
    );
    assert_near(&review["side_bets"][0]["expected"], -10.0 * 19.0 / 311.0);
}

#[test]
fn a_side_bet_is_priced_with_its_events_and_all_are_ranked() {
    let desk = Desk::new();
    let odds = desk
        .run("blackjack side perfect-pairs --pays 'perfect=25 coloured=12 mixed=5' --json")
        .json();
    assert_near(&odds["house_edge"], 31.0 / 311.0);
    assert_eq!(
        [&odds["events"][2]["event"], &odds["events"][2]["pay"]],
        [&json!("mixed"), &json!(5.0)]
    );
    assert_near(&odds["events"][2]["chance"], 12.0 / 311.0);
    assert_eq!(desk.run("blackjack side --removal --csv").text().lines().count(), 10);
    for (flags, cause) in [
        ("21+3 --pays flusk=9", "did you mean \"flush\""),
        ("21+3 --rules 1D --seen 'Qh Qh'", "1D shoe holds 1"),
        ("21+3 --seen Q", "no suit"),
        ("--pays flush=9", "name the bet"),
    ] {
        assert!(desk.run(&format!("blackjack side {flags}")).refusal().contains(cause), "{flags}");
    }
}

#[test]
fn outcomes_say_whether_they_are_exact() {
    let odds = |rules| {
        Desk::new().run(&format!("blackjack odds --rules '{rules}' --outcomes --json")).json()
    };
    let (exact, simulated) = (odds("1D SP2"), odds("1D SP4"));
    assert_eq!([&exact["method"], &simulated["method"]], ["exact", "simulated"]);
    for odds in [exact, simulated] {
        let gain = |it: &Value| it["net"].as_f64().unwrap() * it["chance"].as_f64().unwrap();
        let mean: f64 = odds["outcomes"].as_array().unwrap().iter().map(gain).sum();
        let within = if odds["method"] == "exact" { 1e-12 } else { 2e-4 };
        assert!((mean + odds["house_edge"].as_f64().unwrap()).abs() < within);
    }
}

#[test]
fn a_stored_casino_table_and_its_drills_open() {
    let desk = Desk::new();
    desk.write("game.jsonl", include_bytes!("../fixtures/2/blackjack-casino.jsonl"));
    desk.write("blackjack-drills.json", include_bytes!("../fixtures/2/blackjack-drills.json"));
    let view = &desk.run("resume game.jsonl --json").lines()[0]["view"];
    assert_eq!([&view["min_bet"], &view["round"], &view["seats"][0]["side_stakes"][0]], [25, 2, 5]);
    assert!(
        desk.run("blackjack drill")
            .text()
            .contains("under 6D H17 DAS ES10 CHARLIE6, where you missed it")
    );
}
