//! The race, the two coins of the last round, and the buttons.

use maud::{Markup, html};
use oddsroom_mindreader::{Event, GuessRound, Seat, Side, View};

use super::art;
use crate::draw::key_button;
use crate::visit::Visit;

pub(super) fn draw(view: &View, last: Option<Event>, fresh: bool, visit: &Visit) -> Markup {
    let (choice, guess) = match last {
        Some(Event::Revealed { guess, choice, .. }) => (Some(choice), Some(guess)),
        _ => (None, view.peeked),
    };
    html! {
        .race {
            (lane("You", "good", view.score.player, view.target))
            (lane("Me", "bad", view.score.computer, view.target))
        }
        .showdown.fresh[fresh] {
            figure.picked { (art::coin(choice)) figcaption { "You picked" } }
            figure.guessed { (art::ball(guess)) figcaption { "I had sealed" } }
        }
        p.verdict.(tone(last)) { (verdict(last, view)) }
        @if view.winner.is_none() {
            div data-rapid { (visit.moves(picks(view))) }
        } @else {
            form.moves method="post" action=(visit.next_url()) {
                button.primary name="again" value="new" data-start { "Play again" }
            }
        }
        ol.trail aria-label="Your last picks" { @for round in &view.recent { (mark(round)) } }
    }
}

pub(super) fn verdict(last: Option<Event>, view: &View) -> String {
    match (view.winner, last) {
        (Some(Seat::Player), _) => "You win the race.".to_owned(),
        (Some(Seat::Computer), _) => "I win the race.".to_owned(),
        (_, Some(Event::Peeked { guess })) => {
            format!("I have sealed {}. This round is not scored.", guess.word())
        }
        (_, Some(Event::Revealed { guess, point, .. })) => {
            let point = match point {
                Some(Seat::Player) => "Your point.",
                Some(Seat::Computer) => "My point.",
                None => "No point, since you peeked.",
            };
            format!("I guessed {}. {point}", guess.word())
        }
        _ => "My guess is sealed. Pick the other side, if you can.".to_owned(),
    }
}

fn tone(last: Option<Event>) -> &'static str {
    match last {
        Some(Event::Revealed { point: Some(Seat::Player), .. }) => "good",
        Some(Event::Revealed { point: Some(Seat::Computer), .. }) => "bad",
        _ => "",
    }
}

fn lane(name: &str, tone: &str, points: u32, target: u32) -> Markup {
    html! {
        span { (name) }
        .lane.(tone) style={ "--run:" (f64::from(points) / f64::from(target)) } {}
        span { strong { (points) } span.muted { " / " (target) } }
    }
}

fn picks(view: &View) -> Markup {
    let pick = |side: Side| {
        let label = html! { (art::coin(Some(side))) span { (side.word()) } };
        key_button(label, &side.to_string(), &side.to_string(), "pick")
    };
    html! {
        (pick(Side::Heads))
        (pick(Side::Tails))
        .aside { button.quiet name="move" value="peek" data-key="p" aria-keyshortcuts="p"
            disabled[view.peeked.is_some()] { "Peek at my guess" kbd aria-hidden="true" { "p" } } }
    }
}

fn mark(round: &GuessRound) -> Markup {
    let words =
        format!("{}, {}", round.choice.word(), if round.hit() { "guessed" } else { "missed" });
    html! { li.read[round.hit()] title=(words) aria-label=(words) { (round.choice) } }
}
