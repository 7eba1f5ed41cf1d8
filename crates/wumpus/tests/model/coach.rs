use oddsroom_wumpus::{Aim, HuntVerdict, Move, Review, Rules, Setup};

use crate::Played;

/// Cave 0 leads to 1, 2 and 3; cave 1 to 0, 4 and 5; cave 2 to 0, 5 and 6.
fn game(stage: &str) -> Played {
    Played::staged(&Setup::standard(Rules::Classic), stage, &[])
}

fn review(stage: &str, moves: &str) -> Review {
    let mut game = game(stage);
    game.play(moves);
    Review::of(&game.setup, &game.steps)
}

#[test]
fn the_odds_depend_on_what_was_sensed_and_not_on_what_is_hidden() {
    let odds = |stage| game(stage).coach().odds();
    let (one, other) = (odds("wumpus=1 pit=9 bats=17"), odds("wumpus=3 pit=12 bats=4"));
    assert_eq!(one.len(), 6);
    assert_eq!(one, other);
}

#[test]
fn the_coach_looks_from_a_safe_cave_before_it_gambles() {
    let mut game = game("wumpus=5 pit=19 bats=17");
    game.play("m 1");
    let advice = game.coach().advice().unwrap();
    assert_eq!((advice.chosen, advice.aim, advice.detour), (Move::Walk(1), Aim::Scout, 1));
    game.play("m 1; m 2");
    let advice = game.coach().advice().unwrap();
    assert_eq!((advice.chosen, advice.goal.capture), (Move::Toss(2), 1.0));
}

#[test]
fn a_forced_gamble_that_fails_is_bad_luck() {
    let review = review("wumpus=19 pit=1 bats=17", "m 1");
    assert_eq!((review.verdict, &review.gambles[0].needless), (Some(HuntVerdict::BadLuck), &false));
    assert!((review.survival - 2.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_needless_gamble_is_bad_play_or_good_luck() {
    let lost = review("wumpus=19 pit=5 bats=17", "m 1; m 3");
    let gamble = &lost.gambles[0];
    assert_eq!((lost.verdict, gamble.turn, gamble.lost), (Some(HuntVerdict::BadPlay), 2, true));
    assert_eq!(gamble.safer.as_ref().map(|odds| &odds.chosen), Some(&Move::Walk(1)));
    assert_eq!(review("wumpus=5 pit=19 bats=17", "m 1; t 3").verdict, Some(HuntVerdict::GoodLuck));
}

#[test]
fn a_win_without_a_gamble_is_well_played() {
    let review = review("wumpus=5 pit=19 bats=17", "m 1; m 1; m 2; t 2");
    assert_eq!((review.verdict, review.gambles), (Some(HuntVerdict::WellPlayed), vec![]));
}

#[test]
fn throwing_every_grenade_at_nothing_is_bad_play() {
    let review = review("wumpus=19 pit=9 bats=17", "t 1; t 1; t 1");
    assert_eq!((review.verdict, review.survival), (Some(HuntVerdict::BadPlay), 0.0));
}
