//! Holds every simulator to the table, card for card, and the risk of ruin to dealt trips.

use fearless_simd::Level;
use oddsroom_core::{Chance, Credits, Dice, Experiment, Game};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::game::Game as Tables;
use super::plain::{Plain, Played};
use super::shoes::{Kind, LANES, Shoes, kind_of, place};
use super::{Engine, Run};
use crate::chart::{Chart, Row};
use crate::counting::{Action, Counting, DeckEstimate, Index, Indices, Ramp, Situation, System};
use crate::sim::tally::{Counts, count_at};
use crate::sim::{Conditions, Funds, Sim};
use crate::strategy::{Method, Named, Plan, Playbook};
use crate::table::{Event, Move, Phase, Seat, Setup, Table};
use crate::{Card, Play, Rules, Value};

/// Any chart at all, and indices in any cell, so that every path is taken.
fn random_plan(dice: &mut Dice) -> Plan {
    let (seed, eager) = (dice.word(), dice.below(2) == 0);
    let choose = |cards: &[Value], upcard, open: crate::Plays| {
        let pips =
            |cards: &[Value]| cards.iter().fold(0, |key, card| 16 * key + u64::from(card.pips()));
        let mut dice = Dice::stream(seed, &[pips(cards), pips(&[upcard])]);
        let mut plays = [Play::Split, Play::Hit, Play::Stand, Play::Double, Play::Surrender];
        dice.shuffle(&mut plays[if eager { 2 } else { 0 }..]);
        plays.into_iter().find(|&play| open.contains(play)).unwrap()
    };
    let mut chart = Chart::from_fn(choose);
    for row in Row::by_cards().filter(|_| seed % 3 == 0) {
        let play = *dice.pick(&[Play::Hit, Play::Stand, Play::Double]).unwrap();
        chart.set(row, *dice.pick(&Value::ALL).unwrap(), crate::chart::Cell::new(play));
    }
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

/// The count for bets after some cards, worked out with no table.
fn betting_count(conditions: &Conditions, cards: &[Card]) -> i32 {
    let (counting, decks) = (conditions.plan.counting, conditions.rules.decks());
    let (system, unseen) = (counting.system, 52 * u16::from(decks) - cards.len() as u16);
    let halves =
        system.start_halves(decks) + cards.iter().map(|&it| system.halves(it)).sum::<i32>();
    let aces = cards.iter().filter(|card| card.value() == Value::ACE).count() as i32;
    let spare_aces = (cards.len() as i32 - 13 * aces) * i32::from(conditions.ace_side_count);
    (2 * (13 * halves + system.ace_correction() * spare_aces)).div_euclid(counting.divisor(unseen))
}

/// Plays one of the shoes at the table, and checks each round of the plain simulator against it.
fn play_at_table(
    conditions: &Conditions,
    game: &Tables,
    shoes: &mut Shoes,
    lane: usize,
    counts: &mut Counts,
) {
    let Conditions { rules, penetration, plan, before, after, .. } = conditions;
    let plans = before.iter().chain([plan]).chain(after);
    let playbooks: Vec<Playbook> = plans.clone().map(|plan| plan.playbook(*rules)).collect();
    let seat = |plan: &Plan| Seat { bank: Credits::whole(1_000_000), ..Seat::person(plan.clone()) };
    let setup = Setup::new(*rules, *penetration, plans.map(seat).collect()).unwrap();
    let decks: Vec<Card> = Card::all().cycle().take(shoes.size()).collect();
    shoes.deal_rows(decks.len());
    let cards = dress((0..decks.len()).map(|depth| shoes.card(place(depth, lane))), decks.clone());

    let (mut table, _) = Table::start(&setup, &mut Chance::new(Dice::new(0)));
    let (mut dealt, mut is_seated) = (0, false);
    for round in 1.. {
        let discards = if dealt > 0 { cards[..dealt].to_vec() } else { decks.clone() };
        let refills = [
            dress(shoes.refill(lane, dealt, 0), discards),
            dress(shoes.refill(lane, 0, 1), decks.clone()),
        ];
        let mut chance =
            Chance::staged(Dice::new(0), [&cards[dealt..], &refills.concat()].concat());
        let count = betting_count(conditions, &cards[..dealt]);
        let spots = conditions.spots(count, is_seated);
        let bets = [
            Move::SitOut,
            Move::Bet(Some(10)),
            Move::Spots(10, 10, None),
            Move::Spots(10, 10, Some(10)),
        ];
        let bank = |table: &Table| {
            table.view().seats[before.len()].bank + table.view().seats[before.len()].staked
        };
        let (bank_before, mut events) = (bank(&table), Vec::new());
        while !events.iter().any(|event| matches!(event, Event::RoundEnded { .. })) {
            let (seat, view) = (table.to_move().unwrap(), table.view());
            let chosen = match view.phase {
                Phase::Betting => bets[if seat == before.len() { spots.into() } else { 1 }],
                _ => playbooks[seat].advise(&view).unwrap(),
            };
            events = table.apply(&chosen, &mut chance).unwrap();
        }
        let net = ((bank(&table) - bank_before).tenths() / 10) as i32;
        let level = (count + 128).clamp(0, 255) as u8;
        counts.note(level, spots > 0, net);

        let mut plain = Plain::new(game, shoes, lane, dealt, is_seated);
        dealt = (dealt + chance.take().unwrap().len()).min(decks.len());
        assert_eq!((plain.round(), plain.dealt), (Played { level, spots, net }, dealt));
        is_seated = spots > 0;
        if matches!(events.last(), Some(Event::Shuffled { .. })) {
            return counts.note_shoes(1, round, 0);
        } else if conditions.leave_at >= Some(betting_count(conditions, &cards[..dealt])) {
            return counts.note_shoes(1, round, 1);
        }
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let words: Vec<_> = Rules::default().words().map(|(_, words)| select(words)).collect();
    words.prop_map(|words| words.join(" ").parse().unwrap())
}

/// Any seats, and half the time any way of coming, going and spreading.
fn conditions(rules: Rules, penetration: &str, seats: usize, dice: &mut Dice) -> Conditions {
    let mut before: Vec<Plan> = (1..seats).map(|_| random_plan(dice)).collect();
    let after = before.split_off(dice.below(seats));
    let (plan, penetration) = (random_plan(dice), penetration.parse().unwrap());
    let mut conditions =
        Conditions { rules, penetration, plan, before, after, ..Conditions::default() };
    let mut sometimes = || dice.below(2) == 0;
    if sometimes() {
        let start = betting_count(&conditions, &[]).clamp(-100, 100);
        let most = (8 - seats).min(3) as u8;
        let steps = [(start - 2, most, 1.0), (start - 1, 1, 1.0), (start + 1, most.min(2), 1.0)];
        conditions.plan.ramp = sometimes().then(|| Ramp::from_steps(steps));
        conditions.sit_in_at = (seats > 1 && sometimes()).then_some(start + 1);
        conditions.stand_up_below = conditions.sit_in_at.map(|count| count - 2);
        conditions.leave_at = (sometimes() && start > -100).then_some(start - 3);
        conditions.ace_side_count = sometimes();
    }
    conditions
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn every_simulator_plays_as_the_table_does(
        rules in any_rules(),
        one_deck: bool,
        penetration in select(&["0", "0.3", "0.75", "1"][..]),
        seats in select(&[1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7][..]),
        seed: u64,
    ) {
        let rules = if one_deck { rules.with("1D").unwrap() } else { rules };
        let mut dice = Dice::new(seed);
        let conditions = conditions(rules, penetration, seats, &mut dice);
        let (mut engine, mut shoes) = (Engine::new(&conditions), Shoes::new(rules.decks(), dice));
        shoes.shuffle();

        let (mut run, mut by_table) = (Run::new(&engine), Counts::new());
        run.play(&mut shoes);
        (0..LANES).for_each(|lane| play_at_table(&conditions, &engine.game, &mut shoes, lane, &mut by_table));
        prop_assert_eq!(run.take_results(), by_table.results());
        run.play_plainly(&mut shoes, u64::MAX);
        prop_assert_eq!(run.take_results(), by_table.results());
        engine.automaton = None;
        let mut run = Run::new(&engine);
        run.play(&mut shoes);
        prop_assert_eq!(run.take_results(), by_table.results());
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
    let game = &engine.game;
    let predicted = sim.report(&Run::new(&engine).rounds(10_000_000, Dice::new(1))).risk.unwrap();

    let (mut shoes, ramp) = (Shoes::new(6, Dice::new(2)), Ramp::hi_lo());
    let next_shoe = |number: usize| {
        if number.is_multiple_of(LANES) {
            shoes.shuffle();
        }
        let mut shoe = Plain::new(game, &mut shoes, number % LANES, 0, false);
        let rounds = std::iter::from_fn(|| (shoe.dealt < game.cut).then(|| shoe.round()));
        Vec::from_iter(
            rounds.map(|it| ramp.units(count_at(it.level.into())) * f64::from(it.net) / 10.0),
        )
    };
    let mut wins = (0..).flat_map(next_shoe);
    let is_ruined = |_: &u32| {
        let round = |bankroll: f64, win: f64| Some(bankroll + win).filter(|&left| left > 0.0);
        wins.by_ref().take(3_000).try_fold(200.0, round).is_none()
    };
    let ruined = (0..TRIPS).filter(is_ruined).count() as f64 / f64::from(TRIPS);
    assert!((ruined - predicted.trip_risk_of_ruin).abs() < 0.03, "{ruined} against {predicted:?}");
}

#[test]
fn every_cpu_deals_the_same_rounds() {
    let plan = Plan::from("hi-lo".parse::<Named>().unwrap());
    for before in [vec![], vec![Plan::default()]] {
        let engine =
            Engine::new(&Conditions { plan: plan.clone(), before, ..Conditions::default() });
        let [widest, narrowest] = [Level::new(), Level::baseline()].map(|level| {
            let (mut shoes, mut run) = (Shoes::new(6, Dice::new(1)), Run::new(&engine));
            shoes.level = level;
            shoes.shuffle();
            run.play(&mut shoes);
            run.take_results()
        });
        assert_eq!(widest, narrowest);
    }
}
