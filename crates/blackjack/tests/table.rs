//! Rounds at the table, with the deal spelled out.

mod staged;

use oddsroom_blackjack::Play;
use oddsroom_blackjack::strategy::Named;
use oddsroom_blackjack::table::{Event, Move, Phase, Refusal, Seat, Table};
use oddsroom_core::{Credits, Dice, Game};
use oddsroom_input::Sheet;
use staged::{Staged, person};

fn computer(name: &str) -> Seat {
    Seat::computer(name.parse::<Named>().unwrap().into())
}

#[test]
fn every_listed_deal_ends_with_its_result() {
    for row in &Sheet::read(include_bytes!("deals.csv")).unwrap().rows()[1..] {
        let mut game = Staged::alone(row.cell(1), 1000, row.cell(2));
        // Some deals try a move that must be refused.
        let refused = row.cell(3).split(' ').filter(|text| game.play(text).is_err()).count();
        let view = game.table.view();
        let net = view.seats[0].bank - Credits::whole(1000);
        assert_eq!((view.phase, view.round), (Phase::Betting, 1), "{}", row.cell(0));
        assert_eq!(net.to_string(), row.cell(4), "{}", row.cell(0));
        assert!(refused <= 1 && net == -view.house, "{}", row.cell(0));
    }
}

#[test]
fn the_deal_goes_round_the_seats_twice_and_the_hole_card_is_in_no_count() {
    let mut game = Staged::new("", "0.75", vec![person(99), person(99)], "2s 3s 9s 4s 5s Kh");
    let view = game.after("10 20");
    assert_eq!(view.seats[1].hands[0].cards[1].to_string(), "5s");
    assert_eq!((view.seats[1].name.as_ref(), view.seats[1].bank), ("you 2", Credits::whole(79)));
    assert_eq!((view.seats[0].count.running, view.shoe.left, view.shoe.unseen[9]), (4.0, 306, 96));
    assert!(!serde_json::to_string(&(&view, &game.events)).unwrap().contains("Kh"));

    let view = game.after("reveal");
    assert_eq!((view.dealer.revealed, view.seats[0].count.running), ("Kh".parse().ok(), 4.0));
    assert_eq!(game.after("s s").seats[0].count.running, 3.0);
}

#[test]
fn the_dealer_shows_the_hole_card_but_does_not_draw_to_a_bust() {
    assert_eq!(Staged::alone("", 99, "T 2 6 3 T").after("10 h").dealer.cards.len(), 2);
}

#[test]
fn nothing_is_offered_that_the_bank_cannot_cover() {
    let mut game = Staged::alone("", 14, "8 A 8 5");
    assert_eq!(game.after("10").phase, Phase::Playing);
    assert_eq!(game.table.legal(), [Move::Play(Play::Hit), Move::Play(Play::Stand)]);
    assert!(matches!(game.play("split"), Err(Refusal::Bank { .. })));
}

#[test]
fn enter_repeats_a_bet_only_while_the_bank_covers_it() {
    let mut game = Staged::alone("", 27, "T T 8 9 T T 8 9 T T 8 9");
    assert_eq!([game.play("4"), game.play("501")], [Err(Refusal::Limits), Err(Refusal::Limits)]);
    assert_eq!(game.after("10 s deal s").seats[0].bank, Credits::whole(7));
    assert!(matches!(game.play(""), Err(Refusal::Bank { .. })));
    assert_eq!(game.after("bet s").phase, Phase::Over);
    assert!(game.events.contains(&Event::Out { seat: 0 }));
}

#[test]
fn the_game_ends_with_its_last_person() {
    let mut game = Staged::new("", "0.75", vec![person(5), computer("dealer")], "T T T 8 T 9");
    assert_eq!(game.after("5 5 s s").phase, Phase::Over);
}

#[test]
fn computers_alone_wait_to_be_dealt_each_round() {
    let mut game = Staged::new("", "0.75", vec![computer("dealer")], "A 9 K 7");
    assert_eq!((Table::seats(&game.setup), game.table.to_move()), (2, Some(1)));
    assert!(Table::computer(&game.setup, 1).is_none());
    assert_eq!(game.after("deal 5").phase, Phase::Waiting);
}

#[test]
fn the_shuffle_comes_between_rounds_once_the_cut_is_reached() {
    for (penetration, left) in [("0", 52), ("4/52", 52), ("5/52", 48)] {
        let mut game = Staged::new("1D", penetration, vec![person(99)], "A 9 K 7");
        assert_eq!(game.after("5").shoe.left, left, "{penetration}");
    }
}

#[test]
fn banks_are_carried_to_a_new_table_only_between_rounds() {
    let mut game = Staged::new("", "0.75", vec![person(50), person(60)], "T T 9 T 8 T");
    let banks = |game: &mut Staged, moves| {
        let view = game.after(moves);
        let seats = game.setup.seats_carried(&view)?;
        Some(seats.iter().map(|seat| seat.bank.to_string()).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(banks(&mut game, "10 10"), None);
    assert_eq!(banks(&mut game, "s s 25").as_deref(), Some("60 50"));
}

#[test]
fn hi_lo_follows_its_indices() {
    let cases = [
        ("", "T 6", "T", -1, Play::Hit),
        ("", "T 6", "T", 0, Play::Stand),
        ("", "4 5 7", "T", 0, Play::Stand),
        ("", "A 5", "T", 9, Play::Hit),
        ("", "8 8", "T", 9, Play::Split),
        ("", "6 6", "4", -9, Play::Split),
        ("", "K Q", "6", 4, Play::Split),
        ("", "5 5", "T", 4, Play::Double),
        ("", "2 3 5", "T", 4, Play::Hit),
        ("D10", "5 4", "2", 1, Play::Hit),
        ("LS", "T 6", "T", 9, Play::Surrender),
        ("LS", "T 5", "T", 4, Play::Surrender),
        ("LS", "T 5", "T", -1, Play::Hit),
        ("LS", "T 4", "T", 3, Play::Surrender),
        ("LS", "4 4 7", "T", 4, Play::Stand),
    ];
    for (rules, hand, upcard, count, play) in cases {
        let rules = rules.parse().unwrap();
        let cards: Vec<_> = hand.split(' ').map(|card| card.parse().unwrap()).collect();
        let playbook = computer("hi-lo").plan.playbook(rules);
        let chosen = playbook.play(&cards, upcard.parse().unwrap(), rules.plays(&cards, 1), count);
        assert_eq!(chosen, play, "{rules}: {hand} against {upcard} at {count}");
    }
}

#[test]
fn hi_lo_raises_its_bet_and_insures_with_the_count() {
    let mut game = Staged::new("1D", "1", vec![computer("hi-lo")], "2 5 3 6 4 6 T A T 8");
    let playbook = game.setup.seats()[0].plan.playbook(game.setup.rules());
    assert_eq!(playbook.advise(&game.after("deal")), Some(Move::Bet(Some(5))));
    assert_eq!(playbook.advise(&game.after("5 h s deal")), Some(Move::Bet(Some(60))));
    assert_eq!(playbook.advise(&game.after("60")), Some(Move::Insure));
}

#[test]
fn hi_lo_with_another_count_is_refused() {
    let mut seat = computer("hi-lo");
    seat.plan.counting.system = "Zen".parse().unwrap();
    let error = seat.check(Default::default()).unwrap_err().to_string();
    assert!(error.contains("blackjack indices --count 'Zen'"), "{error}");
}

#[test]
fn a_summary_agrees_with_the_view_from_every_seat() {
    let mut game = Staged::new("1D RSA LS", "1", vec![person(100_000); 3], "A");
    let mut dice = Dice::new(1);
    for _ in 0..3000 {
        let view = game.table.view();
        for (place, seat) in view.seats.iter().enumerate() {
            let summary = game.table.seat_summary(place).unwrap();
            let playing = view.hand.filter(|_| view.seat == Some(place));
            let hand = playing.map_or(seat.hands.last(), |hand| seat.hands.get(hand));
            assert_eq!(summary.points.total(), hand.map_or(0, |hand| hand.total));
            assert_eq!(summary.plays, playing.map(|_| view.plays).unwrap_or_default());
            assert_eq!((summary.net, summary.count), (seat.net, seat.count));
        }
        game.play(&dice.pick(&game.table.legal()).unwrap().to_string()).unwrap();
    }
    assert_eq!(game.table.seat_summary(3), None);
}
