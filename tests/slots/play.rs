use serde_json::json;

use crate::common::Desk;

#[test]
fn a_piped_game_is_plain_text() {
    let game = "slots --credits 5 --seed 1 --stage '0,0,0 3,5,7 0,0,1 0,0,1 0,0,1'";
    let text = Desk::new().pipe("1\n2\n0\n1.5\n9\nspin\n\n", game).text();
    let due = "\
Credits 5, top bet 3, bet 1 > 1
| 0 | 0 | 0 |
You get your stake back: 1.
Credits 5, top bet 3, bet 1 > 2
| 3 | 2 | 1 |
You win 4!
Credits 7, top bet 3, bet 2 > 0
A bet is a whole number, 1 or more.
Credits 7, top bet 3, bet 2 > 1.5
A bet is a whole number, 1 or more.
Credits 7, top bet 3, bet 2 > 9
The top bet is 3, so your bet is lowered to 3.
| 0 | 0 | 7 |
No pay.
Credits 4, top bet 3, bet 3 > spin
| 0 | 0 | 7 |
No pay.
Credits 1, top bet 3, bet 3 >\x20
Your bet is lowered to 1, all that your credits cover.
| 0 | 0 | 7 |
No pay.

You cannot cover a spin, and end with 0 credits.
";
    assert!(text.contains(due), "{text}");
}

#[test]
fn json_has_the_credits_the_bet_and_the_pay() {
    let lines = Desk::new().pipe("3\n-1\nSPIN\n", "slots --json --stage '1,1,1 3,5,7'").lines();
    let view =
        |line: usize| json!(["credits", "bet", "paid"].map(|name| &lines[line]["view"][name]));
    let due =
        [json!([100, 1, 0]), json!([1597, 3, 1500]), json!([1597, 3, 1500]), json!([1600, 3, 6])];
    assert_eq!([0, 1, 2, 3].map(view), due);
    assert!(lines[2]["error"].is_string());
}

#[test]
fn paytable_shows_the_pays_and_costs_nothing() {
    let text = Desk::new().pipe("paytable\n", "slots --machine starlight").text();
    assert!(text.contains("2,500") && text.contains("Comet anywhere awards free spins"), "{text}");
    assert!(
        text.contains("You leave with 100 credits") && text.contains("odds --machine starlight")
    );
}

#[test]
fn settings_choose_a_machine_beside_them_and_flags_win() {
    let desk = Desk::new();
    desk.write("oddsroom.toml", "[slots]\nmachine = 'mine.toml'\ncredits = 7");
    desk.write("mine.toml", "cost = 2\nreels = 'strips.csv'\nruns.a = [0, 9]");
    desk.write("strips.csv", "Reel 1;Reel 2\r\na;a\r\n");
    let credits = |flags: &str| {
        desk.pipe("1\n", &format!("slots --json {flags}")).lines()[1]["view"]["credits"].clone()
    };
    assert_eq!([credits(""), credits("--credits 2")], [14, 9]);
}

#[test]
fn a_record_outlives_its_machine_file() {
    let desk = Desk::new();
    desk.write("mine.toml", "reels = [['a', 'blank']]\nruns.a = [9]");
    desk.pipe("1\n", "slots --machine mine.toml --stage '0 0' --record game.jsonl").text();
    desk.write("mine.toml", "gone");
    let lines = desk.pipe("1\n", "resume game.jsonl --json").lines();
    assert_eq!(lines.last().unwrap()["view"]["credits"], 116);
}

#[test]
fn bad_input_exits_2_with_file_line_and_cause() {
    let desk = Desk::new();
    desk.write("bad.toml", "reels = [['a']]\npatterns = [\n{ match = ['b'], pay = 1 }]");
    let error = desk.run("slots --machine bad.toml").refusal();
    assert!(error.contains("bad.toml, line 3: unknown symbol \"b\""), "{error}");
    assert!(desk.run("slots --machine starlite").refusal().contains("did you mean \"starlight\""));
    assert!(desk.run("slots --stage 1,1,8").refusal().contains("reel 3 has no stop 8"));
}

#[test]
fn every_mechanic_is_recorded_and_replayed() {
    for machine in ["orchard-falls", "skyline", "coin-vault"] {
        let (desk, game) =
            (Desk::new(), format!("slots --machine {machine} --credits 9999 --seed 1"));
        let played =
            desk.pipe(&"1\n".repeat(150), &format!("{game} --json --record game.jsonl")).lines();
        let resumed = desk.pipe("", "resume game.jsonl --json").lines();
        assert_eq!(resumed.last().unwrap()["view"], played.last().unwrap()["view"]);
    }
}

#[test]
fn a_stored_game_with_draws_opens_as_it_was_played() {
    let desk = Desk::new();
    desk.write("game.jsonl", include_bytes!("../fixtures/2/slots-draws.jsonl"));
    let text = desk.run("replay game.jsonl").text();
    for told in
        ["The wilds spread.", "The wheel stops at 5", "Every cell is locked!", "You win 24.5!"]
    {
        assert!(text.contains(told), "{text}");
    }
}
