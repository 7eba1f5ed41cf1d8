//! The rules of the race, and what each seat may know.

use oddsroom_core::{Chance, Dice, Game};
use oddsroom_mindreader::{Duel, Event, Refusal, Score, Seat, Setup, Side};
use serde_json::json;

/// Plays moves for both seats in turn, the computer first. Gives the last move's events too.
fn play(setup: Setup, moves: &str) -> (Duel, Result<Vec<Event>, Refusal>) {
    let chance = &mut Chance::new(Dice::new(0));
    let (mut duel, opening) = Duel::start(&setup, chance);
    let mut last = Ok(opening);
    for text in moves.split_whitespace() {
        last = duel.apply(&text.parse().unwrap(), chance);
    }
    (duel, last)
}

fn race_to(target: u32) -> Setup {
    Setup::default().with_target(target).unwrap().with_predictor("time-series").unwrap()
}

#[test]
fn a_right_guess_scores_for_the_computer_and_a_wrong_one_for_the_player() {
    let (duel, _) = play(race_to(25), "h h  t T  h tails");
    assert_eq!(duel.view().score, Score { player: 1, computer: 2 });
}

#[test]
fn the_first_to_the_target_wins_and_nothing_more_is_played() {
    let (duel, events) = play(race_to(2), "h t  h h  t h");
    assert_eq!(events.unwrap().last(), Some(&Event::Won { winner: Seat::Player }));
    assert_eq!((duel.to_move(), duel.legal()), (None, vec![]));
    assert_eq!(play(race_to(1), "h h  t").1, Err(Refusal::Over));
}

#[test]
fn nothing_that_the_player_sees_depends_on_the_sealed_guess() {
    let [heads, tails] = ["h t  h", "h t  t"].map(|moves| {
        let (duel, events) = play(race_to(25), moves);
        (duel.view(), duel.legal(), duel.why(), events)
    });
    assert_eq!(heads, tails);
}

#[test]
fn a_peek_shows_the_guess_and_only_that_round_is_unscored() {
    assert_eq!(play(race_to(25), "t peek").0.view().peeked, Some(Side::Tails));
    let view = play(race_to(25), "t p h  t h").0.view();
    assert_eq!((view.score, view.rounds, view.peeked), (Score { player: 1, computer: 0 }, 2, None));
}

#[test]
fn the_accuracy_appears_after_twenty_scored_rounds() {
    let accuracy = |rounds| play(race_to(25), &"h h ".repeat(rounds)).0.view().accuracy;
    assert_eq!((accuracy(19), accuracy(20).map(|share| share.value)), (None, Some(1.0)));
}

#[test]
fn why_explains_the_last_guess_from_what_came_before_it() {
    let (duel, _) = play(race_to(25).with_size(1).unwrap(), "h h  h t  h h  t h");
    assert_eq!(
        duel.why(),
        "Last round I guessed tails. After h you had picked 0 heads and 1 tails."
    );
}

#[test]
fn a_game_of_fixed_length_ignores_the_target() {
    let to_move = |moves| play(race_to(1).lasting(2), moves).0.to_move();
    assert_eq!([to_move("h h"), to_move("h h  h h")], [Some(0), None]);
}

#[test]
fn a_whitewash_is_set_beside_a_coins_points() {
    let coin = play(race_to(4), &"h h ".repeat(4)).0.expectation();
    assert_eq!((coin.points, coin.expected, coin.std_dev), (0, 2.0, 1.0));
    assert!((coin.p - 0.125).abs() < 1e-12);
}

#[test]
fn a_set_up_is_read_only_if_it_is_valid() {
    let read = |target, size, predictor| {
        serde_json::from_value::<Setup>(
            json!({"target": target, "size": size, "predictor": predictor}),
        )
    };
    assert_eq!(read(5, 64, "SEER").unwrap().method().name(), "seer");
    assert!(read(0, 4, "seer").is_err() && read(5, 65, "seer").is_err());
    assert!(read(5, 4, "crwod").unwrap_err().to_string().contains("did you mean \"crowd\""));
}
