use crate::common::Desk;

#[test]
fn a_player_who_always_picks_heads_loses() {
    let game = "mind --predictor time-series --target 10 --seed 1 --json";
    let lines = Desk::new().pipe(&"H\n".repeat(30), game).lines();
    let last = lines.last().unwrap();
    assert_eq!(last["over"], true);
    assert_eq!(last["view"]["score"]["computer"], 10);
    assert_eq!(last["view"]["report"]["sequences"][0]["runs"], 1);
}

#[test]
fn a_peek_shows_the_guess_that_is_then_revealed_and_scores_nothing() {
    let lines = Desk::new().pipe("p\nh\n", "mind --seed 1 --json").lines();
    assert!(lines[0]["view"]["peeked"].is_null());
    assert_eq!(lines[1]["view"]["peeked"], lines[2]["events"][0]["guess"]);
    assert_eq!(lines[2]["view"]["score"], serde_json::json!({"player": 0, "computer": 0}));
}

#[test]
fn why_names_a_habit_and_the_report_follows_the_game() {
    let text = Desk::new().pipe(&("h\nt\n".repeat(11) + "w\n"), "mind --seed 1").text();
    assert!(text.contains("You had switched 20 times out of 20."), "{text}");
    assert_eq!(text.matches("% right").count(), 3, "the accuracy waits for twenty rounds");
    assert!(text.contains("This looks human") && text.contains("alternates too much"));
}

#[test]
fn bad_flags_and_settings_are_refused() {
    let desk = Desk::new();
    assert!(desk.run("mind --predictor shanon").refusal().contains("did you mean \"shannon\""));
    assert!(desk.run("mind --size 65").refusal().contains("use 1 to 64"));
    desk.write("model.json", "{\n\"format\": 1}")
        .write("oddsroom.toml", "[mind]\nmodel = 'model.json'");
    assert!(desk.run("mind").refusal().contains("model.json, line 2: this is not a model"));
}

#[test]
fn the_coach_names_a_habit_during_play_and_does_not_repeat_itself() {
    let game = |flags| Desk::new().pipe(&"h\nt\n".repeat(6), &format!("mind --seed 1 {flags}"));
    let text = game("--coach").text();
    assert!(
        text.contains("Coach: That could be foreseen. You had switched 9 times out of 9."),
        "{text}"
    );
    let comments: Vec<&str> = text.lines().filter(|line| line.starts_with("Coach:")).collect();
    assert!(comments.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(game("--coach --json").lines()[12]["view"]["coach"].is_string());
    assert!(!game("").text().contains("Coach"));
}
