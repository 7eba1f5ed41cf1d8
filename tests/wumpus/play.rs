use serde_json::json;

use crate::common::{Desk, reference};

const GAME: &str = "wumpus --seed 1 --stage 'wumpus=5 pit=6 bats=17'";

#[test]
fn a_hunt_is_told_with_its_map_odds_hint_and_review() {
    let moves = "?\nm 1\nm 9\nodds\nhint\nm\n1\nMOVE 2\nmap\nm 3\n";
    insta::assert_snapshot!(Desk::new().pipe(moves, GAME).text());
}

#[test]
fn yobs_game_is_told_by_room_numbers_with_the_coach() {
    let game = "wumpus --rules yob --coach --seed 1 --stage 'you=0 wumpus=2 pit=9,16 bats=18,19'";
    insta::assert_snapshot!(Desk::new().pipe("m 1\nhint\nmap\nshoot\n0 4 3 2\n", game).text());
}

#[test]
fn the_view_has_the_promised_fields_and_odds_only_with_the_coach() {
    let lines = Desk::new().pipe("m 1\nt\n3\n", &format!("{GAME} --json")).lines();
    let view = &lines[1]["view"];
    assert_eq!(view["senses"], json!(["wumpus"]));
    assert_eq!(view["tunnels"], json!(["Lantern Porch", "unknown", "unknown"]));
    assert_eq!([&view["grenades"], &view["wumpi"]], [3, 1]);
    assert!(view["outcome"].is_null() && view.get("odds").is_none());
    assert_eq!((lines.len(), &lines[2]["view"]["outcome"]), (3, &json!("won")));

    let coached = Desk::new().pipe("m 1\n", &format!("{GAME} --json --coach")).lines();
    let odds = &coached[1]["view"]["odds"][5];
    assert_eq!(odds["move"], "toss 3");
    assert!((odds["capture"].as_f64().unwrap() - 0.5).abs() < 1e-12);
}

#[test]
fn nothing_names_an_unvisited_cave_before_the_end() {
    let text = Desk::new().pipe("map\nodds\nhint\nm 1\nmap\nodds\nhint\n", GAME).text();
    assert!(["Moth Parlour", "Organ Loft", "Four Ways"].iter().all(|name| !text.contains(name)));
}

#[test]
fn the_same_set_up_is_offered_again() {
    let text = Desk::new().pipe("m 2\nm 3\ny\nm 2\nm 3\n", GAME).text();
    assert_eq!(text.matches("fallen into a pit").count(), 2);
}

#[test]
fn a_replay_tells_each_risk_and_a_summary_what_was_to_be_expected() {
    let desk = Desk::new();
    desk.pipe("m 1\nt 3\n", &format!("{GAME} --record hunt.jsonl")).text();
    assert!(desk.run("replay hunt.jsonl").text().contains("\"move 1\" was safer"));
    assert!(desk.run("summary hunt.jsonl --csv").text().contains("games won"));
}

#[test]
fn the_settings_choose_the_rules_and_a_map_beside_them() {
    let desk = Desk::new();
    desk.run("wumpus generate --size 9 --seed 1 --out mine.txt").text();
    desk.write("oddsroom.toml", "[wumpus]\nrules = \"Yob\"\ncaves = \"mine.txt\"\n");
    let report = desk.run("wumpus sim --games 5 --json").json();
    assert_eq!([&report["rules"], &report["caves"]], [&json!("yob"), &json!(9)]);
    assert_eq!(desk.run("wumpus --rules classic --json").lines()[0]["view"]["cave"], 0);
}

#[test]
fn a_bad_map_or_staging_is_refused_with_its_place() {
    let desk = Desk::new();
    desk.write("bad.txt", "2\n0 1 1 A\n1 1 7 B").write("small.txt", "2\n0 1 1 A\n1 1 0 B");
    assert!(desk.run("wumpus --caves bad.txt").refusal().contains("bad.txt, line 3: a tunnel"));
    assert!(desk.run("wumpus --caves small.txt").refusal().contains("small.txt, line 1: a game"));
    assert!(desk.run("wumpus --caves toros").refusal().contains("did you mean \"torus\""));
    assert!(desk.run("wumpus --stage pit=0").refusal().contains("cave 0 is taken"));
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn the_reference_map_plays_to_its_end() {
    let desk = Desk::new();
    desk.write("caves.txt", std::fs::read(reference("wumpus/caves.txt")).unwrap());
    let game = "wumpus --caves caves.txt --stage 'wumpus=4 pit=9 bats=2' --json";
    assert_eq!(desk.pipe("t 2\n", game).lines()[1]["view"]["outcome"], "won");
}

#[test]
fn a_guess_is_bad_play_only_for_one_who_was_shown_the_map() {
    let game = |flag| {
        let game = format!("wumpus --seed 8 --stage 'wumpus=5 pit=6 bats=17' {flag}");
        Desk::new().pipe("m 1\nm 1\nm 2\nt 3\n", &game).text()
    };
    let (blind, open) = (game(""), game("--open-map"));
    assert!(blind.contains("Bad luck") && blind.contains("The map would have shown"), "{blind}");
    assert!(
        open.contains("Bad play") && open.contains("points of your chance of winning"),
        "{open}"
    );
    assert!(open.contains("Organ Loft") && !blind.contains("Organ Loft"));
}

#[test]
fn the_odds_have_each_moves_chance_of_winning_and_say_if_it_is_exact() {
    let best = |stage| {
        let game = format!("wumpus --coach --json --stage '{stage} pit=9 bats=17'");
        Desk::new().run(&game).lines()[0]["view"]["odds"][3].clone()
    };
    let (one, three) = (best("wumpus=1"), best("wumpus=1,12,19"));
    assert!(
        one["win_exact"] == true
            && one["win"].as_f64() <= one["loss"].as_f64().map(|it| 1.0 - it + 1e-9)
    );
    assert!(three["win_exact"] == false && three["win_std_error"].as_f64() > Some(0.0));
}

#[test]
fn a_slip_of_the_fingers_gets_a_suggestion() {
    assert!(Desk::new().pipe("mpa\n", GAME).text().contains("Did you mean \"map\"?"));
}

#[test]
fn a_stored_hunt_with_an_open_map_that_was_given_up_is_retold() {
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/2/open-map.jsonl");
    let text = Desk::new().run(&format!("replay '{record}'")).text();
    assert!(
        ["Organ Loft", "You give up", "Where everything was"].iter().all(|it| text.contains(it))
    );
}
