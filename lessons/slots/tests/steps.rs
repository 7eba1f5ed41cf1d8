use slots::{Slot, pay};

fn spin(slot: &mut Slot, stops: [usize; 3]) -> Result<(), String> {
    let mut stops = stops.into_iter();
    slot.spin(&mut |_| stops.next().unwrap())
}

#[test]
fn step_1_a_new_machine_has_its_credits_and_a_bet_of_one() {
    let slot = Slot::new(40);
    assert_eq!((slot.credits(), slot.bet(), slot.symbols(), slot.paid()), (40, 1, [0, 0, 0], 0));
}

#[test]
fn step_2_a_refused_bet_changes_nothing() {
    let mut slot = Slot::new(2);
    assert!(slot.set_bet(2).is_ok());
    assert!(slot.set_bet(0).is_err() && slot.set_bet(3).is_err());
    assert_eq!(slot.bet(), 2);
    assert!(Slot::new(100).set_bet(4).is_err());
}

#[test]
fn step_3_only_the_best_match_pays() {
    assert_eq!([[7; 3], [3; 3], [2; 3], [1; 3], [0; 3]].map(pay), [500, 80, 20, 5, 1]);
    assert_eq!([[1, 2, 3], [3, 3, 1], [7, 7, 3], [0, 0, 1]].map(pay), [2, 2, 0, 0]);
}

#[test]
fn step_4_a_spin_takes_the_bet_and_pays_by_it() {
    let mut slot = Slot::new(10);
    slot.set_bet(3).unwrap();
    spin(&mut slot, [3, 5, 7]).unwrap();
    assert_eq!((slot.symbols(), slot.paid(), slot.credits()), ([3, 2, 1], 6, 13));
    slot.set_bet(1).unwrap();
    assert_eq!(slot.paid(), 6, "a new bet does not change what was paid");
}

#[test]
fn step_4_a_spin_needs_the_credits() {
    let mut slot = Slot::new(1);
    spin(&mut slot, [0, 1, 2]).unwrap();
    assert!(spin(&mut slot, [1, 1, 1]).is_err());
    assert_eq!((slot.credits(), slot.symbols()), (0, [0, 7, 0]));
}

#[test]
fn step_5_the_results_tell_the_last_spin() {
    let mut slot = Slot::new(100);
    spin(&mut slot, [1, 1, 1]).unwrap();
    assert_eq!(slot.results(), "7 7 7  paid 500, credits 599");
}
