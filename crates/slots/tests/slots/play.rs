use oddsroom_core::{Chance, Credits, Dice, Game, Step, Summarize};
use oddsroom_slots::{BetLimit, Event, Ledger, Move, Refusal, RoundResult, Setup, Slot};

use crate::{assert_near, machine, sheet};

/// Plays the moves on the staged spins, and gives the game with all that happened.
fn play(setup: &Setup, stage: &str, moves: &[&str]) -> (Slot, Vec<Event>) {
    let mut chance = Chance::staged(Dice::new(1), Slot::stage(setup, stage).unwrap());
    let (mut slot, mut events) = Slot::start(setup, &mut chance);
    for text in moves {
        events.extend(slot.apply(&text.parse().unwrap(), &mut chance).unwrap());
    }
    chance.take().unwrap();
    (slot, events)
}

fn with_credits(credits: i64) -> Setup {
    Setup::default().with_credits(Credits::whole(credits)).unwrap()
}

fn bonus(extra: &str) -> Setup {
    Setup::new(machine(&format!(
        r#"cost = 5
        reels = [["a", "S", "x", "x", "x"], ["a", "S", "x", "x", "x"]]
        runs = {{ a = [1, 10] }}
        scatter = {{ symbol = "S", pays = [0, 1] }}
        [free_spins]
        awarded = [0, 2]
        multiplier = 3
        {extra}"#
    )))
}

#[test]
fn the_stake_is_taken_and_the_pay_scales_with_the_bet() {
    let (slot, _) = play(&Setup::default(), "1,1,1 3,5,7", &["3", ""]);
    assert_eq!(slot.last().unwrap().window, [["3"], ["2"], ["1"]]);
    assert_eq!((slot.bet(), slot.paid()), (3, Credits::whole(6)));
    assert_eq!(slot.credits(), Credits::whole(100 - 3 + 1500 - 3 + 6));
}

#[test]
fn a_pay_no_larger_than_the_stake_is_no_win() {
    let verdicts = |(_, events): (Slot, Vec<Event>)| -> Vec<_> {
        let verdict =
            |event| if let Event::Settled { verdict, .. } = event { Some(verdict) } else { None };
        events.into_iter().filter_map(verdict).collect()
    };
    let lucky = verdicts(play(&Setup::default(), "0,0,0 0,0,1 3,5,7", &["2"; 3]));
    assert_eq!(lucky, [RoundResult::StakeBack, RoundResult::Lost, RoundResult::Won]);
    assert_eq!(verdicts(play(&bonus(""), "0,2", &["1"])), [RoundResult::PartBack]);
}

#[test]
fn a_bet_too_high_is_lowered_and_stays_lowered() {
    let (slot, events) = play(&with_credits(5), "0,0,1 1,1,1 0,0,1", &["9", "spin", "spin"]);
    let lowered: Vec<_> =
        events.iter().filter(|it| matches!(it, Event::BetLowered { .. })).collect();
    assert_eq!(
        lowered,
        [
            &Event::BetLowered { asked: 9, bet: 3, limit: BetLimit::TopBet },
            &Event::BetLowered { asked: 3, bet: 2, limit: BetLimit::Credits },
        ]
    );
    assert_eq!((slot.bet(), slot.credits()), (2, Credits::whole(998)));
}

#[test]
fn only_whole_bets_from_one_up_are_moves() {
    for text in ["0", "00", "-1", "1.5", "bet 0", "bet two", "1e1", "2 2"] {
        assert_eq!(text.parse::<Move>(), Err(Refusal::BadBet), "{text}");
    }
    assert!(matches!("pull".parse::<Move>(), Err(Refusal::Unknown(_))));
    assert_eq!("9".repeat(40).parse(), Ok(Move::Bet(Some(u64::MAX))));
}

#[test]
fn the_game_ends_when_the_credits_cannot_cover_a_spin() {
    let setup = bonus("").with_credits(Credits::whole(9)).unwrap();
    let (mut slot, events) = play(&setup, "2,2", &["1"]);
    assert_eq!(events.last(), Some(&Event::OutOfCredits { credits: Credits::whole(4) }));
    assert_eq!((slot.to_move(), slot.legal()), (None, vec![]));
    assert_eq!(slot.spin(&mut Chance::new(Dice::new(1))), Err(Refusal::NoCredits));
}

#[test]
fn free_spins_play_out_within_the_move_and_retrigger() {
    let (slot, events) = play(&bonus(""), "1,1 0,0 1,1 2,2 0,2", &["2"]);
    assert_eq!(events.iter().filter(|it| matches!(it, Event::FreeSpin { .. })).count(), 4);
    assert_eq!(slot.paid(), Credits::whole(2 * (5 + 3 * (10 + 5 + 1))));

    let (slot, _) = play(&bonus("retrigger = false"), "1,1 0,0 1,1 0,0", &["1"]);
    assert_eq!(slot.paid(), Credits::whole(5 + 3 * (10 + 5)));
}

#[test]
fn free_spins_may_have_reels_of_their_own() {
    let setup = bonus(r#"reels = [["a"], ["a"]]"#);
    assert_eq!(play(&setup, "1,1", &["1"]).0.paid(), Credits::whole(5 + 2 * 30));
    assert!(Slot::stage(&setup, "1,1 0,0 0,0 4,4").is_ok());
    assert!(Slot::stage(&setup, "1,1 0,0 4,4").is_err());
}

#[test]
fn an_impossible_staging_is_refused() {
    for text in ["1,1", "1,1,8", "a,b,c", "1,1,-1"] {
        assert!(Slot::stage(&Setup::default(), text).is_err(), "{text}");
    }
    let weighted = machine("reels = [[1, 2]]\nweights = [[0, 3]]\nruns = { 1 = [5] }");
    assert!(Slot::stage(&Setup::new(weighted), "0").is_err());
}

#[test]
fn reels_stop_as_often_as_their_weights_say() {
    let weighted = machine("reels = [[1, 2, 3]]\nweights = [[1, 0, 3]]\nruns = { 1 = [4] }");
    let setup = Setup::new(weighted).with_credits(Credits::whole(9_000)).unwrap();
    let ledger: Ledger = play(&setup, "", &["1"; 8_000]).1.iter().collect();
    assert_near(ledger.paid.to_f64() / 4.0, 2_000.0, 120.0);
}

#[test]
fn a_ledger_knows_what_its_stakes_were_worth() {
    let (slot, events) = play(&Setup::default(), "0,0,1 7,7,7", &["3", "1"]);
    let (ledger, sheet) = (Ledger::from_iter(&events), sheet(slot.machine()));
    assert_eq!((ledger.spins, ledger.net()), (2, Credits::whole(1)));
    assert_near(ledger.expected(&sheet).net, 4.0 * 205.0 / 512.0, 1e-12);
    assert_near(ledger.expected(&sheet).std_dev, sheet.std_dev * 10f64.sqrt(), 1e-12);
}

#[test]
fn a_summary_places_the_result_among_all_games_with_its_bets() {
    let setup = Setup::new(machine("reels = [['h', 't']]\nruns.h = [2]"));
    let (slot, events) = play(&setup, "1 0 1", &["1", "2", "1"]);
    let mut stakes = Slot::notes(&setup);
    slot.note(&mut stakes, &Step { played: None, events, view: slot.view() });
    // Of the eight games with bets of 1, 2 and 1, three are paid less than 4 and two exactly that.
    let [below, at_most] = slot.summary(stakes, oddsroom_core::UNWATCHED).percentile.unwrap();
    assert_near(below, 3.0 / 8.0, 1e-9);
    assert_near(at_most, 5.0 / 8.0, 1e-9);
}
