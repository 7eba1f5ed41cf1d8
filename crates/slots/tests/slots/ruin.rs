use oddsroom_core::{Chance, Credits, Dice, Game, UNWATCHED};
use oddsroom_slots::{Bankroll, Machine, Ruin, Setup, Slot};

use crate::{assert_near, machine, sheet, shipped};

fn bankroll(credits: i64, bet: u64, spins: u64, goal: Option<i64>) -> Bankroll {
    Bankroll { credits: Credits::whole(credits), bet, spins, goal: goal.map(Credits::whole) }
}

fn ruin(machine: &Machine, bankroll: Bankroll) -> Ruin {
    Ruin::new(&sheet(machine), bankroll, UNWATCHED).unwrap()
}

/// A machine that pays twice the stake or nothing.
fn coin(heads: u32, tails: u32) -> Machine {
    machine(&format!("reels = [['h', 't']]\nweights = [[{heads}, {tails}]]\nruns.h = [2]"))
}

#[test]
fn four_players_in_five_go_broke_on_lucky_7() {
    let short = ruin(&Machine::default(), bankroll(100, 1, 1_000, None));
    assert_near(short.ruin, 0.745_444_913_637, 1e-12);
    assert_near(short.ruin_ever, 0.800_637_488_459, 1e-12);
    assert!(short.error_bound.unwrap() < 1e-11);
    let long = ruin(&Machine::default(), bankroll(100, 1, 10_000, None));
    assert_near(long.ruin, 0.799_583_999_222, 1e-12);
    assert_eq!(long.median_life, short.median_life);
}

#[test]
fn a_coin_gives_the_gamblers_ruin_formula() {
    let ratio: f64 = 2.0 / 3.0;
    assert_near(ruin(&coin(3, 2), bankroll(11, 2, 1, None)).ruin_ever, ratio.powi(5), 1e-13);
    let stopping = ruin(&coin(3, 2), bankroll(11, 2, 5_000, Some(20)));
    let reached = (1.0 - ratio.powi(5)) / (1.0 - ratio.powi(10));
    assert_near(stopping.goal_reached.unwrap(), reached, 1e-12);
    assert_near(stopping.ruin_ever, 1.0 - reached, 1e-12);
    assert_near(ruin(&coin(1, 1), bankroll(3, 1, 1, Some(10))).ruin_ever, 0.7, 1e-12);
    assert_eq!(ruin(&coin(1, 1), bankroll(3, 1, 9, None)).ruin_ever, 1.0);
}

#[test]
fn the_edges_are_certain() {
    let broke = ruin(&coin(1, 1), bankroll(2, 3, 10, Some(5)));
    assert_eq!((broke.ruin, broke.goal_reached, broke.median_life), (1.0, Some(0.0), Some(0)));
    assert_eq!(ruin(&coin(0, 1), bankroll(7, 1, 6, None)).ruin, 0.0);
    assert_eq!(ruin(&coin(0, 1), bankroll(7, 1, 7, None)).median_life, Some(7));
    assert_eq!(
        ruin(&machine("reels = [[1]]\nruns.1 = [1]"), bankroll(7, 1, 9, None)).ruin_ever,
        0.0
    );
}

#[test]
fn ruin_ever_is_the_limit_of_ruin_when_a_spin_costs_several_credits() {
    let text = "cost = 5\nreels = [['a', 'b', 'S', 'x', 'x']]\nruns = { a = [3], b = [17] }\n\
                scatter.symbol = 'S'\nfree_spins.awarded = [2]";
    for goal in [None, Some(90)] {
        let ruin = ruin(&machine(text), bankroll(23, 1, 3_000, goal));
        assert!(ruin.ruin > 0.1 && ruin.ruin < 0.9);
        assert_near(ruin.ruin_ever, ruin.ruin, 1e-9);
    }
}

#[test]
fn ruin_with_free_spins_is_as_common_as_in_play() {
    let machine = shipped("starlight");
    let due = ruin(&machine, bankroll(200, 1, 30, Some(400)));
    let setup = Setup::new(machine).with_credits(Credits::whole(200)).unwrap();
    let end = |seed| {
        let mut chance = Chance::new(Dice::new(seed));
        let (mut slot, _) = Slot::start(&setup, &mut chance);
        for _ in 0..30 {
            if slot.credits() >= Credits::whole(400) || slot.spin(&mut chance).is_err() {
                break;
            }
        }
        slot.credits().to_f64()
    };
    let ends: Vec<_> = (0..4_000).map(end).collect();
    let share = |test: fn(f64) -> bool| ends.iter().filter(|&&end| test(end)).count() as f64 / 4e3;
    assert_near(share(|end| end < 20.0), due.ruin, 0.025);
    assert_near(share(|end| end >= 400.0), due.goal_reached.unwrap(), 0.025);
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let sheet = sheet(&Machine::default());
    for bad in
        [bankroll(100, 4, 9, None), bankroll(100, 1, 0, None), bankroll(100, 1, 9, Some(100))]
    {
        assert!(Ruin::new(&sheet, bad, UNWATCHED).is_err(), "{bad:?}");
    }
}

#[test]
fn a_walk_that_would_take_too_long_is_refused_before_it_starts() {
    let (sheet, long) = (sheet(&shipped("starlight")), bankroll(2_000, 1, 100_000, None));
    let error = Ruin::new(&sheet, long, &|_| panic!("the walk began")).unwrap_err().to_string();
    assert!(error.contains("100,000 spins would take over a minute; ask for at most"), "{error}");
}

#[test]
fn tenths_and_a_cap_walk_as_the_same_whole_pays_do() {
    let ruin = |rules: &str, credits| {
        let text = format!("reels = [['h', 't', 'j']]\n{rules}");
        ruin(&machine(&text), bankroll(credits, 1, 50, None)).ruin
    };
    let whole = ruin("cost = 10\nruns = { h = [25], j = [3] }", 40);
    assert_near(ruin("runs = { h = [2.5], j = [0.3] }", 4), whole, 1e-12);
    assert_near(ruin("cost = 10\nmax_win = 2.5\nruns = { h = [99], j = [3] }", 40), whole, 1e-12);
}
