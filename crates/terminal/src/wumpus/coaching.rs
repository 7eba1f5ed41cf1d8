//! The coach's odds, hints and reviews.

use oddsroom_wumpus::{Coach, Gamble, Move, MoveOdds, Review, Rules, Setup, View, Words};

use crate::show::{ACCENT, BAD, BOLD, DIM, GOOD, Table, WARN, paint};

/// A row for each tunnel, with the odds of walking and of attacking that way.
pub(super) fn odds(setup: &Setup, coach: &Coach, view: &View) -> String {
    let (words, odds) = (Words::new(setup), coach.odds());
    let death = |odds: &MoveOdds| {
        paint(if odds.death > 0.0 { BAD } else { GOOD }, words.chance(odds.death))
    };
    let of = |chosen: Option<Move>| odds.iter().find(|odds| Some(&odds.chosen) == chosen.as_ref());
    let (way, attack) = match setup.rules() {
        Rules::Classic => ("Tunnel", "Toss"),
        Rules::Yob => ("Room", "Shoot"),
    };
    let row = |(index, &cave): (usize, &usize)| {
        let (walk, attack) = (of(setup.walk(view.cave, cave))?, of(setup.attack(view.cave, cave))?);
        let way = match setup.rules() {
            Rules::Classic => format!("({}) {}", index + 1, view.tunnels[index]),
            Rules::Yob => cave.to_string(),
        };
        Some([
            way,
            death(walk),
            words.chance(walk.bats),
            words.chance(attack.capture),
            death(attack),
        ])
    };
    let header = [way, "Move: death", "bats", &format!("{attack}: capture"), "death"];
    let mut text = Table::new(header).rows(view.leads_to.iter().enumerate().filter_map(row)).text();
    for shot in odds.iter().filter(|o| matches!(&o.chosen, Move::Shoot(rooms) if rooms.len() > 1)) {
        let capture = words.chance(shot.capture);
        text += &format!("\nBest shot: {}. Capture {capture}, death {}.", shot.chosen, death(shot));
    }
    if odds.iter().any(|odds| !odds.exact) {
        text += &paint(WARN, "\nThese are estimates.");
    }
    text
}

pub(super) fn hint(words: Words, coach: &Coach) -> String {
    let advice = coach.advice();
    let reason = words.reason(advice.as_ref());
    advice
        .map_or(reason.clone(), |advice| format!("Try {}. {reason}", paint(ACCENT, advice.chosen)))
}

pub(super) fn gamble(words: Words, gamble: &Gamble) -> String {
    paint(if gamble.needless { WARN } else { DIM }, words.gamble(gamble))
}

pub(super) fn review(words: Words, review: &Review) -> String {
    let risks = review.gambles.iter().map(|risk| {
        format!("Move {}, in {}:\n  {}", risk.turn, words.cave(risk.cave), gamble(words, risk))
    });
    let title = (!review.gambles.is_empty()).then(|| paint(BOLD, "The risks you took"));
    let verdict = words.verdict(review).map(|verdict| paint(BOLD, verdict));
    title.into_iter().chain(risks).chain(verdict).collect::<Vec<_>>().join("\n")
}
