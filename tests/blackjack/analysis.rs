//! The figures here are from Eric Farmer's analyzer (possibly-wrong/blackjack 7.6).

use crate::assert_near;
use crate::common::{Desk, reference};

#[test]
fn odds_gives_the_edge_as_a_fraction_or_a_percentage() {
    let desk = Desk::new();
    let odds = desk.run("blackjack odds --rules 'ls das h17 6d' --json").json();
    assert_near(&odds["house_edge"], 0.005_271_915_469_46);
    assert!(desk.run("blackjack odds").text().contains("0.4029%"));
}

#[test]
fn a_seen_card_moves_the_edge_by_its_effect_of_removal() {
    let desk = Desk::new();
    let odds = desk.run("blackjack odds --rules SP2 --removal --json").json();
    assert_near(&odds["removal"][4]["change_in_player_ev"], 0.001_245_835_585);
    let without = desk.run("blackjack odds --rules SP2 --seen 5 --json").json();
    assert_near(&without["house_edge"], 0.004_568_862_972_93 - 0.001_245_835_585);
}

#[test]
fn the_settings_give_the_rules() {
    let desk = Desk::new();
    desk.write("oddsroom.toml", "[blackjack]\nrules = '2D NDAS'");
    assert_near(&desk.run("blackjack odds --json").json()["house_edge"], 0.003_211_633_388_72);
}

#[test]
fn hand_values_only_the_legal_plays() {
    let odds = Desk::new().run("blackjack hand 'T 6' --up k --rules '1D LS' --json").json();
    let plays: Vec<_> = odds["ev"].as_object().unwrap().keys().collect();
    assert_eq!(plays, ["stand", "hit", "double", "surrender"]);
    assert_near(&odds["ev"]["hit"], -0.506_929_242_579);
    assert_near(&odds["ev"]["stand"], 2.0 * odds["dealer"]["bust"].as_f64().unwrap() - 1.0);
    assert_eq!(odds["best"], "surrender");
}

#[test]
fn cards_that_the_shoe_does_not_hold_are_bad_input() {
    let refusal = Desk::new().run("blackjack hand 'A A' --up A --rules 1D --seen 'A A'").refusal();
    assert!(refusal.contains("a 1D shoe holds 4"), "{refusal}");
}

#[test]
fn a_written_chart_is_priced_and_its_wrong_cell_found() {
    let desk = Desk::new();
    let csv = desk.run("blackjack chart --csv").text();
    assert!(csv.starts_with("kind,hand,2,3,4,5,6,7,8,9,10,A\nhard,5,H,"));
    desk.write("best.csv", &csv).write("mine.csv", csv.replace("hard,13,S", "hard,13,H"));

    let best = desk.run("blackjack odds --chart best.csv --json").json();
    assert_near(&best["house_edge"], 0.004_059_224_176_99);
    let ran = desk.run("blackjack odds --chart mine.csv --csv");
    assert!(ran.err.contains("as hard totals"), "{ran:?}");
    assert!(ran.text().starts_with("hand,up,play,best,cost\nhard 13,2,H,S,0.000"));
}

#[test]
fn a_counters_chart_changes_with_the_count() {
    let sixteen = |count| {
        let csv =
            Desk::new().run(&format!("blackjack chart --strategy hi-lo --at {count} --csv")).text();
        csv.lines().find(|line| line.starts_with("hard,16")).unwrap().to_owned()
    };
    assert_eq!(sixteen(-1), "hard,16,S,S,S,S,S,H,H,H,H,H");
    assert_eq!(sixteen(0), "hard,16,S,S,S,S,S,H,H,H,S,H");
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn a_chart_in_three_sections_is_priced() {
    let desk = Desk::new();
    desk.write(
        "theirs.csv",
        std::fs::read(reference("blackjack/charts/three_sections.csv")).unwrap(),
    );
    let odds = desk.run("blackjack odds --rules 'H17 LS' --chart theirs.csv --json").json();
    assert_near(&odds["house_edge"], 0.006_181_488_083_9);
}
