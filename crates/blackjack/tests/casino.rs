//! Casino rules, limits, several spots and side bets at the table.

mod staged;

use oddsroom_blackjack::coach::Coach;
use oddsroom_blackjack::side::{PayTable, SideBet, SideOdds};
use oddsroom_blackjack::table::{BetLimits, Move, Refusal, Seat, Setup, Table};
use oddsroom_blackjack::{Card, Chance, Credits, Dice, Penetration, Play, Rules};
use oddsroom_core::{Game, Step};
use staged::{Staged, person};

fn with_side_bets(rules: &str, bets: &str) -> Setup {
    let setup = Setup::new(rules.parse().unwrap(), "0".parse().unwrap(), vec![person(1_000_000)]);
    setup.unwrap().with_side_bets(PayTable::parse_list(bets).unwrap()).unwrap()
}

#[test]
fn staged_rounds_end_with_their_results() {
    let rounds = [
        ("a busted split hand comes back", "OBO", "8 T 8 7 T 3 5 A", "10 p h d", "-10"),
        ("each spot loses its own bet", "OBO", "6 8 T 5 8 9 T T A", "10_20 d p s s", "-30"),
        ("late surrender loses all to a natural", "OBO LS", "T T 6 A", "10 r", "-10"),
        ("early surrender keeps half", "ENHC ES10", "T T 6 A", "10 r", "-5"),
        ("it comes before insurance", "ES", "T A 6 T", "10 n y", "0"),
        ("a surrendered hand is not insured", "ES", "T A 6 T", "10 r", "-5"),
        ("an ace waits for the peek", "ES10 LS", "T A 6 9", "10 n r", "-5"),
        ("a natural is not offered it", "ES", "A T K 9", "10", "15"),
        ("a Charlie beats a later natural", "ENHC CHARLIE5", "2 T 3 2 2 3 A", "10 h h h", "10"),
        ("soft 21 may be hit", "CHARLIE5", "A T 2 T 3 5 K", "10 h h h", "10"),
        ("a split hand may be a Charlie", "CHARLIE5", "2 T 2 T 3 3 3 3 T", "10 p h h h s", "0"),
        ("a split ace may double", "DSA", "A 6 A T 5 5 9 T", "10 p d s", "30"),
        ("a natural pays seven to five", "7:5", "A 9 K 7", "5", "7"),
    ];
    for (case, rules, cards, moves, net) in rounds {
        let view = Staged::alone(rules, 1000, cards).after(moves);
        assert_eq!(view.seats[0].net.map(|net| net.to_string()).as_deref(), Some(net), "{case}");
    }
}

#[test]
fn early_surrender_is_an_offer_of_its_own_and_is_gone_once_declined() {
    let mut game = Staged::alone("ES10", 99, "T T 6 9");
    assert!(game.after("10").early_surrender);
    assert_eq!(game.table.legal(), [Move::Play(Play::Surrender), Move::Decline]);
    assert_eq!(game.play("hit"), Err(Refusal::SurrenderFirst));
    game.after("n");
    assert!(game.play("r").unwrap_err().to_string().contains("has peeked"));
}

#[test]
fn a_table_keeps_to_its_own_limits() {
    let limits = BetLimits::new(25, 2000).unwrap();
    let seats = |bet| vec![Seat { bet, ..person(5000) }];
    let setup =
        |bet| Setup::with_limits(Rules::default(), Penetration::default(), seats(bet), limits);
    assert!(setup(5).unwrap_err().to_string().contains("25 to 2,000"));
    let mut game = Staged::at(setup(25).unwrap(), "A 9 K 7");
    assert_eq!(game.play("10"), Err(Refusal::TableLimits(limits)));
    assert_eq!(game.after("2,000").seats[0].bank, Credits::whole(8000));
    assert_eq!(limits.chips(), [25, 50, 100, 250, 500, 2000]);
    assert!(BetLimits::new(0, 5).is_err() && BetLimits::new(6, 5).is_err());
}

#[test]
fn spots_are_dealt_in_turn_and_share_the_seven_places() {
    let mut game = Staged::new("", "0.75", vec![person(99); 5], "2s 3s 4s");
    assert_eq!(game.after("5_5").free_spots, 2);
    assert_eq!(game.play("5 5 5"), Err(Refusal::Spots { free: 2 }));
    let view = game.after("sit 5_5 5_5 5");
    assert_eq!(view.seats.iter().map(|it| it.hands.len()).collect::<Vec<_>>(), [2, 0, 2, 2, 1]);
    assert_eq!(view.seats[0].hands[1].cards[0].to_string(), "3s");
    assert_eq!(view.seats[2].hands[0].cards[0].to_string(), "4s");
}

#[test]
fn a_split_on_one_spot_leaves_the_other_its_natural() {
    let view = Staged::alone("", 99, "8 A 7 8 K T T T").after("10_10 p s s");
    assert_eq!(view.seats[0].net, Some(Credits::whole(35)));
}

#[test]
fn the_dealer_draws_out_while_a_buster_is_live() {
    let mut game = Staged::at(with_side_bets("", "buster,perfect-pairs"), "Ts 6 Ts T K 9");
    assert_eq!(game.play("side 21+3 5"), Err(Refusal::NoSideBet));
    let view = game.after("side_5 10 h");
    let paid: Vec<_> = view.seats[0].side_bets.iter().map(|it| it.event).collect();
    assert_eq!(paid, [Some("3_cards"), Some("perfect")]);
    assert_eq!(view.seats[0].net, Some(Credits::whole(10 + 125 - 10)));
}

#[test]
fn side_bets_at_the_table_win_as_often_as_the_analyzer_says_and_are_kept_apart() {
    let names: Vec<_> = SideBet::all().map(SideBet::name).collect();
    let setup = with_side_bets("2D H17", &names.join(","));
    let (mut chance, mut coach) = (Chance::new(Dice::new(1)), Coach::new(&setup));
    let (mut table, _) = Table::start(&setup, &mut chance);
    let playbook = setup.seats()[0].plan.playbook(setup.rules());
    let (mut chosen, mut wins) = (Move::Side(None, 1), [0.0; 9]);
    let rounds = 20_000;
    while table.view().round < rounds || !table.view().phase.is_between_rounds() {
        let events = table.apply(&chosen, &mut chance).unwrap();
        let view = table.view();
        let paid = view.seats[0].side_bets.iter().map(|it| f64::from(it.event.is_some()));
        wins.iter_mut().zip(paid).for_each(|(wins, paid)| *wins += paid);
        let next = playbook.advise(&view).unwrap();
        coach.hear(&Step { played: Some((0, chosen)), events, view });
        chosen = next;
    }
    for (pays, wins) in setup.side_bets().iter().zip(wins) {
        let expected =
            rounds as f64 * SideOdds::new(pays, setup.rules(), &[], false).unwrap().hit_frequency;
        assert!((wins - expected).abs() < 4.0 * expected.sqrt(), "{pays}: {wins}, not {expected}");
    }
    let review = &coach.reviews()[0];
    let side: Credits = review.side_bets.iter().map(|side| side.result).sum();
    assert_eq!(
        (review.result + side, review.wagered),
        (-table.view().house, Credits::whole(100_000))
    );
}

#[test]
fn an_effect_of_removal_is_the_bet_priced_without_that_card() {
    for pays in SideBet::all().map(PayTable::from) {
        let odds =
            |seen: &[Card], removal| SideOdds::new(&pays, Rules::default(), seen, removal).unwrap();
        let (full, queen) = (odds(&[], true), "Qh".parse().unwrap());
        let effects = full.removal.unwrap();
        let effect = effects.iter().find(|it| it.removed == queen).unwrap().change_in_player_ev;
        assert!((effect - (full.house_edge - odds(&[queen], false).house_edge)).abs() < 1e-12);
        // The next card is as likely to be burnt as dealt, so the effects cancel.
        assert!(
            effects.iter().map(|it| it.change_in_player_ev).sum::<f64>().abs() < 1e-11,
            "{pays}"
        );
    }
}

#[test]
fn unknown_events_and_impossible_cards_are_refused() {
    let refusal = |text: &str| text.parse::<PayTable>().unwrap_err().to_string();
    assert!(refusal("perfect-pairs perfct=25").contains("did you mean \"perfect\""));
    assert!(refusal("21+3 flush=9 flush=5").contains("two pays"));
    assert!(
        ["over-13 over", "over-13 over=-1", "over-13 over=nan"]
            .map(refusal)
            .iter()
            .all(|it| it.contains("pay"))
    );
    let (pays, queens) = ("21+3".parse().unwrap(), ["Qh".parse().unwrap(); 7]);
    assert!(SideOdds::new(&pays, Rules::default(), &queens, false).is_err());
}
