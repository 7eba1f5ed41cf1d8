use crate::common::Desk;

/// Every command, as the words that lead to it.
fn commands() -> Vec<String> {
    let top = oddsroom_terminal::command();
    let below = top.get_subcommands().flat_map(|command| {
        let name = command.get_name();
        let tools =
            command.get_subcommands().map(move |tool| format!("{name} {}", tool.get_name()));
        [name.to_owned()].into_iter().chain(tools)
    });
    [String::new()].into_iter().chain(below).collect()
}

#[test]
fn the_commands_are_well_formed() {
    oddsroom_terminal::command().debug_assert();
}

#[test]
fn every_help_ends_with_examples_that_parse() {
    let desk = Desk::new();
    for command in commands() {
        let help = desk.run(&format!("{command} --help")).text();
        let (_, examples) = help.split_once("Examples:\n").expect(&command);
        assert!(examples.lines().all(|line| line.len() <= 80), "{examples}");
        for example in
            examples.replace("\\\n", "").lines().filter(|line| line.trim().starts_with("oddsroom"))
        {
            let words = shlex::split(example)
                .unwrap()
                .into_iter()
                .take_while(|word| !["|", ">"].contains(&&**word));
            let parsed = oddsroom_terminal::command().try_get_matches_from(words);
            assert!(parsed.is_ok(), "{example}: {}", parsed.unwrap_err());
        }
    }
}

#[test]
fn the_menu_offers_the_browser_first_and_then_each_game() {
    let menu = Desk::new().pipe("9\nmind\nh\nq\n", "").text();
    assert!(menu.contains("1  In the browser") && menu.contains("5  Hunt the Wumpus"), "{menu}");
    assert!(menu.contains("Type a number") && menu.contains("You: heads"), "{menu}");
}

#[test]
fn piped_play_is_plain_text_and_ends_with_a_command_for_the_odds() {
    let desk = Desk::new();
    for game in ["slots", "blackjack", "mind", "wumpus"] {
        let played = desk.pipe("?\n\u{1b}[31m\nQ\n", game).text();
        assert!(!played.contains('\u{1b}'), "{played}");
        assert!(played.lines().last().unwrap().contains(&format!("oddsroom {game} ")), "{played}");
    }
}

#[test]
fn completions_and_the_manual_page_know_every_command() {
    let desk = Desk::new();
    let manual = desk.run("man").text();
    assert!(commands()[1..].iter().all(|command| manual.contains(&command.to_uppercase())));
    assert!(desk.run("completions bash").text().contains("--penetration"));
}
