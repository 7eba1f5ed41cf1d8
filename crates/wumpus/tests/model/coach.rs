use oddsroom_core::{Dice, Game, Strategy, Summarize};
use oddsroom_wumpus::{Aim, CaveMap, Event, Hunt, HuntVerdict, Move, Review, Rules, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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
    assert!(gamble.cost.is_some_and(|cost| (0.45..0.5).contains(&cost.value)), "{gamble:?}");
    assert_eq!(review("wumpus=5 pit=19 bats=17", "m 1; t 3").verdict, Some(HuntVerdict::GoodLuck));
}

#[test]
fn a_win_without_a_gamble_is_well_played() {
    let review = review("wumpus=5 pit=19 bats=17", "m 1; m 1; m 2; t 2");
    assert_eq!((review.verdict, review.survival), (Some(HuntVerdict::WellPlayed), 1.0));
}

#[test]
fn a_safe_toss_that_looked_like_a_risky_one_is_a_guess_and_no_gamble() {
    let review = review("wumpus=5 pit=6 bats=17", "m 1; m 1; m 2; t 2");
    assert_eq!((review.gambles.len(), &review.guesses[0].alike[0].chosen), (0, &Move::Toss(3)));
}

#[test]
fn a_guess_between_tunnels_that_look_alike_is_bad_play_only_with_the_map_open() {
    let review = |open_map| {
        let setup = Setup::standard(Rules::Classic).with_open_map(open_map);
        let mut game = Played::staged(&setup, "wumpus=5 pit=6 bats=17", &[2]);
        game.play("m 1; m 1; m 2; t 3");
        Review::of(&setup, &game.steps)
    };
    let (blind, open) = (review(false), review(true));
    assert_eq!(
        [blind.verdict, open.verdict],
        [HuntVerdict::BadLuck, HuntVerdict::BadPlay].map(Some)
    );
    assert!(blind.gambles[0].needless_by_map && blind.gambles[0].alike[0].chosen == Move::Toss(2));
}

#[test]
fn whoever_takes_every_hint_takes_no_needless_risk() {
    for seed in 0..12 {
        let setup = Setup::standard(Rules::ALL[seed as usize % 2]).with_open_map(seed % 3 == 0);
        let mut game = Played::seeded(&setup, seed);
        while let Some(hint) = game.coach().hint() {
            game.play(&hint.chosen.to_string());
        }
        assert!(
            Review::of(&setup, &game.steps).gambles.iter().all(|it| !it.needless),
            "seed {seed}"
        );
    }
}

#[test]
fn a_summary_counts_the_needless_risks_and_their_cost() {
    let mut game = game("wumpus=19 pit=5 bats=17");
    game.play("m 1; m 3");
    let mut notes = Hunt::notes(&game.setup);
    game.steps.iter().for_each(|step| game.hunt.note(&mut notes, step));
    let summary = game.hunt.summary(notes, oddsroom_core::UNWATCHED);
    assert_eq!((summary.mistakes, summary.verdict.as_deref()), (Some(1), Some("bad play")));
    assert!(
        summary.mistake_cost > Some(0.45)
            && summary.percentile.is_some_and(|it| (it[1] - 0.5).abs() < 1e-9)
    );
}

#[test]
fn giving_up_shows_everything_and_has_no_verdict() {
    let mut game = game("wumpus=5 pit=6 bats=17");
    let view = game.play("m 1; GIVE UP");
    assert!(matches!(game.last_events(), [Event::GaveUp { .. }]) && game.attempt("m 1").is_err());
    assert_eq!((view.outcome, view.revealed.unwrap().history.len()), (None, 3));
    assert_eq!(Review::of(&game.setup, &game.steps).verdict, None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn moves_that_look_alike_are_all_needless_or_none_is(seed: u64, size in 9..16usize, moves in 0..9) {
        let dice = &mut Dice::new(seed);
        let setup = Setup::new(Rules::Classic, CaveMap::generate(size, dice).unwrap()).unwrap();
        let mut game = Played::seeded(&setup, seed);
        for _ in 0..moves {
            let chosen = game.coach().choose(&game.hunt.view(), dice);
            chosen.into_iter().for_each(|chosen| _ = game.play(&chosen.to_string()));
        }
        let view = game.hunt.view();
        let unknown = (1..).zip(&view.tunnels).filter(|it| &**it.1 == "unknown" && view.outcome.is_none());
        for verb in ["move", "toss"] {
            let is_needless = |(tunnel, _): (usize, _)| {
                let mut game = game.clone();
                game.play(&format!("{verb} {tunnel}"));
                let review = Review::of(&setup, &game.steps);
                review.gambles.last().is_some_and(|it| it.turn == review.moves && it.needless)
            };
            let judged: Vec<bool> = unknown.clone().map(is_needless).collect();
            prop_assert!(judged.windows(2).all(|pair| pair[0] == pair[1]), "{verb}: {judged:?}");
        }
    }
}

#[test]
fn throwing_every_grenade_at_nothing_is_bad_play() {
    let review = review("wumpus=19 pit=9 bats=17", "t 1; t 1; t 1");
    assert_eq!((review.verdict, review.survival), (Some(HuntVerdict::BadPlay), 0.0));
}
