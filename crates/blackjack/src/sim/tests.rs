//! Holds both simulators to the table, card for card, and the risk of ruin to dealt trips.

use fearless_simd::Level;
use oddsroom_core::{Chance, Credits, Dice, Experiment, Game};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::kernel::Histogram;
use super::shoes::{Kind, Shoes, kind_of};
use super::{Conditions, Engine, Funds, LANES, Sim, Sums, count_at};
use crate::chart::{Chart, Row};
use crate::counting::{Action, Counting, DeckEstimate, Index, Indices, Ramp, Situation, System};
use crate::strategy::{Method, Named, Plan, Playbook};
use crate::table::{Event, Seat, Setup, Table};
use crate::{Card, Play, Rules, Value};

fn slot_of(count: i32) -> usize {
    (count + 128).clamp(0, 255) as usize
}

/// Any chart at all, and indices in any cell, so that every path is taken.
fn random_plan(dice: &mut Dice) -> Plan {
    let (seed, eager) = (dice.word(), dice.below(2) == 0);
    let chart = Chart::from_fn(|cards, upcard, open| {
        let pips =
            |cards: &[Value]| cards.iter().fold(0, |key, card| 16 * key + u64::from(card.pips()));
        let mut dice = Dice::stream(seed, &[pips(cards), pips(&[upcard])]);
        let mut plays = [Play::Split, Play::Hit, Play::Stand, Play::Double, Play::Surrender];
        dice.shuffle(&mut plays[if eager { 2 } else { 0 }..]);
        plays.into_iter().find(|&play| open.contains(play)).unwrap()
    });
    let systems: Vec<System> =
        System::published().chain("10 -10 9.5 1 0 3 -7 2 2 -4".parse()).collect();
    let counting = Counting {
        system: *dice.pick(&systems).unwrap(),
        deck_estimate: *dice.pick(&DeckEstimate::ALL).unwrap(),
    };

    let mut indices = Indices::default();
    let rows: Vec<Row> = Row::all().collect();
    if dice.below(4) > 0 {
        let (play, below, index) = (Action::Insure, Action::Decline, dice.below(5) as i32 - 2);
        indices
            .push(Index { hand: Situation::Insurance, up: Value::ACE, play, below, index })
            .unwrap();
        for _ in 0..300 {
            let [play, below] = [(); 2]
                .map(|()| dice.below(6))
                .map(|at| Play::ALL.get(at).map_or(Action::PlayOn, |&play| Action::Play(play)));
            let (hand, up) =
                (Situation::Hand(*dice.pick(&rows).unwrap()), *dice.pick(&Value::ALL).unwrap());
            // Those that make no sense are refused, which leaves plenty.
            let _ = indices.push(Index { hand, up, play, below, index: dice.below(9) as i32 - 4 });
        }
    }
    Plan {
        strategy: Method::Chart { name: "random".into(), chart },
        counting,
        indices: Some(indices),
        ramp: None,
    }
}

/// Real cards of some kinds, taken from a pool.
fn dress(kinds: impl IntoIterator<Item = Kind>, mut pool: Vec<Card>) -> Vec<Card> {
    let take =
        |kind| pool.swap_remove(pool.iter().position(|&card| kind_of(card) == kind).unwrap());
    kinds.into_iter().map(take).collect()
}

/// Plays one of the shoes at the table, and checks each round of the plain simulator against it.
fn play_at_table(
    conditions: &Conditions,
    engine: &Engine,
    shoes: &mut Shoes,
    lane: usize,
    sums: &mut Sums,
) {
    let Conditions { rules, penetration, plan, before, after, .. } = conditions;
    let plans = before.iter().chain([plan]).chain(after);
    let playbooks: Vec<Playbook> = plans.clone().map(|plan| plan.playbook(*rules)).collect();
    let seat = |plan: &Plan| Seat {
        bank: Credits::whole(1_000_000),
        bet: 10,
        ..Seat::person(plan.clone())
    };
    let setup = Setup::new(*rules, *penetration, plans.map(seat).collect()).unwrap();
    let decks: Vec<Card> = Card::all().cycle().take(shoes.size()).collect();
    let cards = dress((0..decks.len()).map(|depth| shoes.row(depth)[lane]), decks.clone());

    let (mut table, _) = Table::start(&setup, &mut Chance::new(Dice::new(0)));
    let mut cursor = engine.plain.top(lane);
    loop {
        let dealt = cursor.dealt;
        let discards = if dealt > 0 { cards[..dealt].to_vec() } else { decks.clone() };
        let refills = [
            dress(shoes.refill(lane, dealt, 0), discards),
            dress(shoes.refill(lane, 0, 1), decks.clone()),
        ];
        let mut chance =
            Chance::staged(Dice::new(0), [&cards[dealt..], &refills.concat()].concat());
        let count = table.view().seats[before.len()].count.value;
        let mut events = Vec::new();
        while !events.iter().any(|event| matches!(event, Event::RoundEnded { .. })) {
            let chosen = playbooks[table.to_move().unwrap()].advise(&table.view()).unwrap();
            events = table.apply(&chosen, &mut chance).unwrap();
        }
        let net = table.view().seats[before.len()].net.unwrap().tenths() / 10;
        sums.note(slot_of(count), net, 1);

        let played = engine.plain.round(shoes, &mut cursor);
        let end = (dealt + chance.take().unwrap().len()).min(decks.len());
        assert_eq!((played.slot, played.net, cursor.dealt), (slot_of(count), net, end));
        if matches!(events.last(), Some(Event::Shuffled { .. })) {
            return assert!(cursor.dealt >= engine.cut);
        }
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let words: Vec<_> = Rules::default().words().take(8).map(|(_, words)| select(words)).collect();
    words.prop_map(|words| words.join(" ").parse().unwrap())
}

fn conditions(rules: Rules, penetration: &str, seats: usize, dice: &mut Dice) -> Conditions {
    let mut before: Vec<Plan> = (1..seats).map(|_| random_plan(dice)).collect();
    let after = before.split_off(dice.below(seats));
    let (plan, penetration) = (random_plan(dice), penetration.parse().unwrap());
    Conditions { rules, penetration, plan, before, after, ..Conditions::default() }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn the_kernel_plays_as_the_table_does(rules in any_rules(), penetration in select(&["0", "0.3", "0.75", "1"][..]), seed: u64) {
        let mut dice = Dice::new(seed);
        let conditions = conditions(rules, penetration, 1, &mut dice);
        let engine = Engine::new(&conditions);
        let mut shoes = Shoes::new(rules.decks(), dice);
        shoes.shuffle(engine.cut);

        let (mut histogram, mut by_kernel, mut by_table) = (Histogram::new(), Sums::new(), Sums::new());
        let kernel = engine.kernel.as_ref().unwrap();
        let rounds = kernel.play(&engine.plain, &mut shoes, engine.cut, &mut histogram, &mut by_kernel);
        histogram.add_to(&mut by_kernel);
        (0..LANES).for_each(|lane| play_at_table(&conditions, &engine, &mut shoes, lane, &mut by_table));
        prop_assert_eq!(by_kernel, by_table);
        prop_assert_eq!(rounds, engine.play_plainly(&mut shoes, u64::MAX, &mut Sums::new()));
    }

    #[test]
    fn several_seats_play_as_they_do_at_the_table(rules in any_rules(), one_deck: bool, seats in 2..=7usize, seed: u64) {
        let rules = if one_deck { rules.with("1D").unwrap() } else { rules };
        let mut dice = Dice::new(seed);
        let conditions = conditions(rules, "0.95", seats, &mut dice);
        let engine = Engine::new(&conditions);
        let mut shoes = Shoes::new(rules.decks(), dice);
        shoes.shuffle(engine.cut);
        (0..8).for_each(|lane| play_at_table(&conditions, &engine, &mut shoes, lane, &mut Sums::new()));
    }
}

/// Each trip is dealt from whole shoes, round by round, so that runs of big bets are in it.
#[test]
fn the_normal_approximation_gives_the_risk_of_dealt_trips() {
    const TRIPS: u32 = 2_000;
    let plan = Plan { ramp: Some(Ramp::hi_lo()), .."hi-lo".parse::<Named>().unwrap().into() };
    let funds = Some(Funds::Bankroll(200.0));
    let sim = Sim::new(Conditions { plan, funds, hours: 30.0, ..Conditions::default() }).unwrap();
    let engine = Engine::new(sim.conditions());
    let predicted = sim.report(&engine.play(10_000_000, Dice::new(1))).risk.unwrap();

    let (mut shoes, mut cursor) = (Shoes::new(6, Dice::new(2)), engine.plain.top(0));
    shoes.shuffle(engine.cut);
    let ramp = Ramp::hi_lo();
    let mut next_win = || {
        if cursor.dealt >= engine.cut {
            cursor = engine.plain.top((cursor.lane + 1) % LANES);
            if cursor.lane == 0 {
                shoes.shuffle(engine.cut);
            }
        }
        let played = engine.plain.round(&mut shoes, &mut cursor);
        ramp.units(count_at(played.slot)) * played.net as f64 / 10.0
    };
    let is_ruined = |_: &u32| {
        let round = |bankroll: f64, _| Some(bankroll + next_win()).filter(|&left| left > 0.0);
        (0..3_000).try_fold(200.0, round).is_none()
    };
    let ruined = (0..TRIPS).filter(is_ruined).count() as f64 / f64::from(TRIPS);
    assert!((ruined - predicted.trip_risk_of_ruin).abs() < 0.03, "{ruined} against {predicted:?}");
}

#[test]
fn every_cpu_deals_the_same_rounds() {
    let engine = Engine::new(&conditions(Rules::default(), "0.75", 1, &mut Dice::new(3)));
    let [widest, narrowest] = [Level::new(), Level::baseline()].map(|level| {
        let (mut shoes, mut histogram, mut sums) =
            (Shoes::new(6, Dice::new(1)), Histogram::new(), Sums::new());
        shoes.level = level;
        shoes.shuffle(engine.cut);
        engine.kernel.as_ref().unwrap().play(
            &engine.plain,
            &mut shoes,
            engine.cut,
            &mut histogram,
            &mut sums,
        );
        histogram.add_to(&mut sums);
        sums
    });
    assert_eq!(widest, narrowest);
}
