use crate::assert_near;
use crate::common::Desk;

/// Eleven against a six, and the dealer busts.
const GAME: &str = "blackjack --seats you --seed 1 --stage '5 6 6 T 9'";

#[test]
fn only_coach_speaks_up_but_everyone_gets_the_result_in_parts() {
    let desk = Desk::new();
    let [quiet, coached] =
        ["", "--coach"].map(|flag| desk.pipe("10\ns\n", &format!("{GAME} {flag}")).text());
    assert!(
        coached
            .contains("On hard 11 against 6, it is better to double. To stand costs 8.33 credits")
    );
    assert!(!quiet.contains("Coach:") && quiet.contains("Luck") && quiet.contains("-8.33"));
}

#[test]
fn odds_answers_at_every_kind_of_choice() {
    let text = Desk::new()
        .pipe("odds\n10\nodds\nn\nODDS\n", "blackjack --seats you --stage '9 A 7 5'")
        .text();
    for answer in ["the next round wins -0.4029%", "a natural 31.07% of the time", "Wins per bet"] {
        assert!(text.contains(answer), "{text}");
    }
}

#[test]
fn replay_review_and_summary_agree_with_the_live_coach() {
    let desk = Desk::new();
    let lines = desk.pipe("10\ns\n", &format!("{GAME} --coach --json --record game.jsonl")).lines();
    assert_eq!(lines[1]["view"]["coach"]["odds"]["best"], "double");
    let live = &lines[2]["view"]["coach"];
    assert_eq!(live["mistake"]["better"], "double");

    assert!(desk.run("replay game.jsonl").text().contains("-8.33"));
    assert_eq!(desk.run("blackjack review game.jsonl --json").json()["reviews"], live["reviews"]);
    let part = |name: &str| live["reviews"][0][name].as_f64().unwrap();
    let summary = desk.run("summary game.jsonl --json").json();
    assert_near(&summary["records"][0]["expected"], part("expected") - part("cost"));
}

#[test]
fn the_exact_standard_marks_what_the_chart_forgives() {
    let game = "blackjack --seats you --seed 1 --stage 'T 4 2 T' --coach";
    let told =
        |flag| Desk::new().pipe("10\ns\n", &format!("{game} {flag}")).text().contains("Coach:");
    assert_eq!([told(""), told("--judge exact")], [false, true]);
}
