//! Puts a guess into words. The networks weigh every count at once, so this names the plainest
//! count that points the same way.

use crate::experts::{Panel, Votes, sign};
use crate::{Past, Side};

/// The longest context that is worth spelling out.
const LONGEST: usize = 4;

/// The habit that most clearly supports a guess, as a sentence to the player.
pub(super) fn behind(guess: Side, panel: &Panel, past: &Past) -> String {
    let Some(last) = past.last_choice() else {
        return format!("Most people begin with {}.", guess.word());
    };
    let picked = format!("picked {}", guess.word());
    let (moved, moves) = if guess == last { ("stayed", "stay") } else { ("switched", "switch") };
    let run = match panel.runs().lengths()[0] {
        1 => "Right after a switch".to_owned(),
        run => format!("After {run} in a row"),
    };
    let mut habits = vec![
        (panel.sides().votes(0), format!("You had {picked}")),
        (panel.runs().votes(), format!("{run} you had {moved}")),
    ];
    for length in 2..=LONGEST.min(past.rounds().len()) {
        let context = &past.rounds()[past.rounds().len() - length..];
        let marks: String = context.iter().map(|round| round.choice.to_string()).collect();
        let mirror: String = context.iter().map(|round| (!round.choice).to_string()).collect();
        habits.push((panel.sides().votes(length), format!("After {marks} you had {picked}")));
        let either = format!("After {marks} or {mirror} you had {moved}");
        habits.push((panel.changes().votes(length - 1), either));
    }

    // Last, so that the plainest wording wins a tie.
    habits.push((panel.changes().votes(0), format!("You had {moved}")));

    let habits = habits.into_iter().map(|(votes, words)| (votes.times(sign(guess)), words));
    let clearest = habits.max_by(|a, b| clarity(a.0).total_cmp(&clarity(b.0)));
    match clearest.filter(|(votes, _)| clarity(*votes) >= 1.0) {
        Some((votes, words)) => format!("{words} {} times out of {}.", votes.ayes(), votes.total),
        None => {
            format!("No one habit of yours stood out, but people who play like you {moves} here.")
        }
    }
}

/// The margin in standard deviations of a coin, marked down when the votes are few.
fn clarity(votes: Votes) -> f64 {
    votes.margin / (votes.total + 2.0).sqrt()
}
