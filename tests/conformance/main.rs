//! What every game must do, checked by random play. A new game adds one test here.

mod suite;

use oddsroom_blackjack::table::{self, Seat, Table};
use oddsroom_blackjack::{Penetration, Rules};
use oddsroom_core::{Credits, Dice};
use oddsroom_mindreader::{Duel, Method};
use oddsroom_slots::{Ledger, SHIPPED, Slot};
use oddsroom_wumpus::{CaveMaze, Hunt};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use suite::{conforms, hides};

fn any_table(dice: &mut Dice) -> table::Setup {
    let words = Rules::default().words().map(|(_, words)| *dice.pick(words).unwrap());
    let rules: Rules = words.collect::<Vec<_>>().join(" ").parse().unwrap();
    let penetration: Penetration = dice.pick(&["0", "0.75", "0.95"]).unwrap().parse().unwrap();
    let seats = (0..=dice.below(7)).map(|_| {
        let sit = [Seat::person, Seat::computer][dice.below(2)];
        let named: Vec<_> = oddsroom_blackjack::strategy::Named::all().collect();
        Seat {
            bank: Credits::whole(5 + dice.below(60) as i64),
            ..sit((*dice.pick(&named).unwrap()).into())
        }
    });
    table::Setup::new(rules, penetration, seats.collect()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn slots_conform(seed: u64, machine in 0..SHIPPED.len()) {
        let setup = oddsroom_slots::Setup::new(SHIPPED[machine].machine());
        let (start, mut ledger) = (setup.credits(), Ledger::default());
        conforms::<Slot>(setup, seed, |step| {
            step.events.iter().for_each(|event| ledger.hear(event));
            assert_eq!(step.view.credits, start - ledger.staked + ledger.paid);
            assert!(step.view.credits >= Credits::ZERO);
        });
    }

    #[test]
    fn blackjack_conforms(seed: u64) {
        let setup = any_table(&mut Dice::new(seed));
        let start: Credits = setup.seats().iter().map(|seat| seat.bank).sum();
        conforms::<Table>(setup, seed, |step| {
            let seats = &step.view.seats;
            let held: Credits = seats.iter().map(|seat| seat.bank + seat.staked).sum();
            assert_eq!(held + step.view.house, start);
            assert!(seats.iter().all(|seat| seat.bank >= Credits::ZERO));
        });
    }

    #[test]
    fn the_mind_reader_conforms(seed: u64, method in 0..Method::all().len()) {
        let setup = oddsroom_mindreader::Setup::default().with_predictor(Method::all()[method].name());
        conforms::<Duel>(setup.unwrap(), seed, |step| {
            let score = step.view.score;
            assert_eq!((score.player + score.computer) as usize, step.view.rounds);
        });
    }

    #[test]
    fn the_wumpus_conforms(seed: u64, rules in "classic|yob", size in 6..40usize) {
        let maze = CaveMaze::generate(size, &mut Dice::new(seed)).unwrap();
        let setup = oddsroom_wumpus::Setup::new(rules.parse().unwrap(), maze).unwrap();
        conforms::<Hunt>(setup, seed, |step| {
            assert_eq!(step.view.revealed.is_some(), step.view.outcome.is_some());
        });
    }

    #[test]
    fn the_hole_card_changes_no_view(seed: u64, up in 2..=10, hole in 2..=9) {
        let seats = vec![Seat::person(Default::default())];
        let setup = table::Setup::new(Rules::default(), Penetration::default(), seats).unwrap();
        let script = |hole| (format!("2s {up}h 3c {hole}d 4s"), vec!["bet 5", "hit", "stand"]);
        hides::<Table>(&setup, seed, [script(hole), script(hole + 1)]);
    }

    #[test]
    fn a_sealed_guess_changes_no_view(seed: u64, choice: bool) {
        let script = |guess| (String::new(), vec![guess, if choice { "h" } else { "t" }]);
        hides::<Duel>(&Default::default(), seed, ["h", "t"].map(script));
    }

    #[test]
    fn a_hazard_out_of_range_changes_no_view(seed: u64, far in 11..=15) {
        let setup = oddsroom_wumpus::Setup::standard("yob".parse().unwrap());
        let script = |wumpus| {
            let staging = format!("you=0 wumpus={wumpus} pit=1,19 bats=17,18");
            (staging, vec!["move 4", "move 0", "move 1"])
        };
        hides::<Hunt>(&setup, seed, [script(far), script(far + 1)]);
    }
}
