use crate::common::Desk;

#[test]
fn a_mistake_at_the_table_comes_back_until_it_is_mended() {
    let desk = Desk::new();
    desk.pipe("10\ns\n", "blackjack --seats you --stage '5 6 6 T 9' --record game.jsonl").text();
    for _ in 0..2 {
        let text = desk.pipe("d\n", "blackjack drill plays --cards 1").text();
        assert!(text.contains("Right. (hard 11 against 6: double, else hit)"), "{text}");
    }

    // Hearing the same game again is no new mistake.
    desk.run("resume game.jsonl").text();
    let plays = &desk.run("blackjack drill --progress --json").json()["progress"][0];
    assert_eq!(plays["to_review"], serde_json::json!([]));
    let days = plays["days"].as_object().unwrap().values();
    assert_eq!(days.map(|day| day["right"].as_u64().unwrap()).sum::<u64>(), 2);
}

#[test]
fn the_count_drill_asks_running_count_true_count_and_bet() {
    let lines =
        Desk::new().pipe("many\n99\n99\n99\n99\n", "blackjack drill count --seed 1 --json").lines();
    assert!(lines[1]["error"].as_str().unwrap().contains("not a number"));
    let marked = lines.iter().filter(|line| line["right"] == false);
    let asked: Vec<_> = marked.map(|line| line["card"]["ask"].as_str().unwrap()).collect();
    assert_eq!(asked, ["running_count", "true_count", "bet", "running_count"]);
}

#[test]
fn progress_of_a_later_format_is_refused_and_left_alone() {
    let desk = Desk::new();
    desk.write("blackjack-drills.json", r#"{"format": 2}"#);
    assert!(desk.run("blackjack drill").refusal().contains("format 2"));
    let ran = desk.pipe("10\ns\n", "blackjack --seats you --stage '5 6 6 T 9'");
    assert!(ran.code == Some(0) && ran.err.contains("format 2"), "{ran:?}");
    assert_eq!(desk.read("blackjack-drills.json"), r#"{"format": 2}"#);
}

#[test]
fn drills_at_once_lose_no_answer() {
    let (desk, answers) = (Desk::new(), "99\n".repeat(40));
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| desk.pipe(&answers, "blackjack drill count --cards 40").text());
        }
    });
    let count = &desk.run("blackjack drill count --progress --json").json()["progress"][0];
    let days = count["days"].as_object().unwrap().values();
    assert_eq!(days.map(|day| day["asked"].as_u64().unwrap()).sum::<u64>(), 120);
}
