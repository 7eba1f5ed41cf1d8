//! What `oddsroom` alone offers.

use oddsroom_host::Result;
use oddsroom_input::quote;

use crate::context::Context;
use crate::games::GAMES;
use crate::play::Console;
use crate::show::{ACCENT, BOLD, DIM, paint};

struct Choice {
    command: &'static str,
    title: &'static str,
    about: String,
}

fn choices(context: &Context) -> Vec<Choice> {
    let about = "all four games and their odds, in pictures".to_owned();
    let web = Choice { command: "web", title: "In the browser", about };
    let games = GAMES.iter().map(|entry| Choice {
        command: entry.name,
        title: entry.title,
        about: entry.about.to_owned(),
    });
    let resume = context.home().unfinished().next().map(|saved| Choice {
        command: "resume",
        title: "Resume",
        about: format!("go on with your last game of {}", quote(&saved.game)),
    });
    [web].into_iter().chain(games).chain(resume).collect()
}

/// The command that the user chooses, unless they leave.
pub(crate) fn offer(context: &Context) -> Result<Option<&'static str>> {
    let choices = choices(context);
    let mut console = Console::lines();
    let name = paint(ACCENT, "oddsroom");
    console.say(&format!("{name}: four classic games, and the odds behind them\n\n"))?;
    for (number, Choice { title, about, .. }) in (1..).zip(&choices) {
        let title = paint(BOLD, format!("{title:<16}"));
        console.say(&format!("  {}  {title} {}", paint(ACCENT, number), paint(DIM, about)))?;
    }
    console.say("\n")?;
    let prompt = format!("Choose 1 to {}, or q to leave", choices.len());
    while let Some(answer) = console.ask(&prompt)? {
        let is_named = |(number, choice): &(usize, &Choice)| {
            [&number.to_string(), choice.command, &choice.title.to_lowercase()].contains(&&*answer)
        };
        if let Some((_, choice)) = (1..).zip(&choices).find(is_named) {
            console.say("\n")?;
            return Ok(Some(choice.command));
        }
        console.say("Type a number from the list. `oddsroom --help` has every command.")?;
    }
    Ok(None)
}
