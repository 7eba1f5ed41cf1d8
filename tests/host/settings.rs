use crate::common::Desk;

fn target(desk: &Desk, flags: &str) -> serde_json::Value {
    desk.run(&format!("mind --json {flags}")).lines()[0]["view"]["target"].clone()
}

#[test]
fn flags_come_before_settings_and_settings_before_defaults() {
    let desk = Desk::new();
    assert_eq!(target(&desk, ""), 25);
    desk.write("oddsroom.toml", "[mind]\ntarget = 7\n").write("other.toml", "[Mind]\nTarget = 8\n");
    assert_eq!(target(&desk, ""), 7);
    assert_eq!(target(&desk, "--config other.toml"), 8);
    assert_eq!(target(&desk, "--config other.toml --target 9"), 9);
}

#[test]
fn the_settings_file_may_be_named_anywhere_in_a_command() {
    let desk = Desk::new();
    desk.write("other.toml", "[mind]\ntarget = 8\n");
    for command in [
        "--config other.toml mind play",
        "mind --config other.toml play",
        "mind play --config other.toml",
    ] {
        assert_eq!(
            desk.run(&format!("{command} --json")).lines()[0]["view"]["target"],
            8,
            "{command}"
        );
    }
}

#[test]
fn another_flag_before_a_command_is_refused_rather_than_ignored() {
    assert!(Desk::new().run("slots --machine starlight odds").refusal().contains("before `odds`"));
}

#[test]
fn a_fault_in_any_games_settings_names_its_line_and_the_nearest_key() {
    let desk = Desk::new();
    for (settings, error) in [
        ("[slots]\n\ncredtis = 5\n", ["oddsroom.toml, line 3", "credits"]),
        ("\n[wumpsu]\n", ["oddsroom.toml, line 2", "wumpus"]),
        ("[mind]\ntarget = 0\n", ["oddsroom.toml, line 2", "out of range"]),
    ] {
        let refusal = desk.write("oddsroom.toml", settings).run("mind").refusal();
        assert!(error.iter().all(|part| refusal.contains(part)), "{refusal}");
    }
}
