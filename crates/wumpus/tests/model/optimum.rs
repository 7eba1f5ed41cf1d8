//! The search, against the best play found the plain way: every state of knowledge that any moves
//! can lead to is listed, and their chances of winning are improved until they settle.

use std::collections::BTreeMap;

use oddsroom_core::Dice;
use oddsroom_wumpus::{CaveMap, Coach, Event, Hazard, Rules, Setup};

use crate::brute_force::{BruteForce, Cases, World};
use crate::{Played, tangle};

/// Bumps into Yob's wumpus are followed so often. Beyond that the chance is from 0 to 1.
const BUMPS: usize = 3;
const MOST_STATES: usize = 1200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Standing(usize),
    Entering(usize),
    Flying,
}

/// Where the player is, with how many shots and after how many bumps.
type Place = (Phase, usize, usize);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Next {
    Won,
    Lost,
    Unknown,
    /// With the warnings and the number of wumpi.
    Sees(Place, Vec<Hazard>, usize),
}

/// For each choice, what may come of it in one world.
fn choices(
    rules: &mut BruteForce,
    setup: &Setup,
    (phase, shots, bumps): Place,
    world: &World,
) -> Vec<Vec<(Next, World, f64)>> {
    let (map, is_yob) = (setup.maze(), setup.rules() == Rules::Yob);
    rules.here = if let Phase::Standing(cave) = phase { cave } else { 0 };
    let sees =
        |phase, bumps, world: &World| Next::Sees((phase, shots, bumps), vec![], world.wumpi.len());
    let stands = |cave: usize, shots: usize, world: &World| match world.wumpi.len() {
        0 => Next::Won,
        _ if shots == 0 || world.wumpi.contains(&cave) => Next::Lost,
        wumpi => {
            Next::Sees((Phase::Standing(cave), shots, bumps), rules.senses(world, cave), wumpi)
        }
    };
    let surely = |next| vec![(next, world.clone(), 1.0)];
    let each = |cases: Cases, next: &dyn Fn(&World) -> Next| {
        cases.into_iter().map(|(it, chance)| (next(&it), it, chance)).collect()
    };
    match phase {
        Phase::Flying => {
            let caves: Vec<usize> =
                (0..map.size()).filter(|&it| is_yob || world.is_empty(it)).collect();
            let land = |&cave: &usize| {
                (sees(Phase::Entering(cave), bumps, world), world.clone(), 1.0 / caves.len() as f64)
            };
            vec![caves.iter().map(land).collect()]
        }
        Phase::Entering(cave) => vec![match () {
            () if world.wumpi.contains(&cave) && is_yob => {
                each(rules.wake(world), &|after| match () {
                    () if after.wumpi == [cave] => Next::Lost,
                    () if bumps == BUMPS => Next::Unknown,
                    () => sees(phase, bumps + 1, after),
                })
            }
            () if world.wumpi.contains(&cave) || world.pits.contains(&cave) => surely(Next::Lost),
            () if world.bats.contains(&cave) => surely(sees(Phase::Flying, bumps, world)),
            () => surely(stands(cave, shots, world)),
        }],
        Phase::Standing(here) => {
            let ways = map.neighbours(here).iter();
            let walks = ways.clone().map(|&to| surely(sees(Phase::Entering(to), bumps, world)));
            let after = |cases| each(cases, &|world| stands(here, shots - 1, world));
            let shoot = |path: Vec<usize>| {
                if path.contains(&world.wumpi[0]) {
                    surely(Next::Won)
                } else {
                    after(rules.wake(world))
                }
            };
            match is_yob {
                true => walks.chain(paths(map, &[here]).into_iter().map(shoot)).collect(),
                false => walks
                    .chain(ways.map(|&to| after(rules.startle(&world.moved(to, None)))))
                    .collect(),
            }
        }
    }
}

/// The rooms of every shot along tunnels that does not come back to the archer, who is first.
fn paths(map: &CaveMap, path: &[usize]) -> Vec<Vec<usize>> {
    let barred = [path[0], path[path.len().saturating_sub(2)]];
    let ways = map
        .neighbours(path[path.len() - 1])
        .iter()
        .filter(|it| path.len() < 6 && !barred.contains(it));
    let longer: Vec<_> = ways.flat_map(|&room| paths(map, &[path, &[room]].concat())).collect();
    if longer.is_empty() && path.len() > 1 { vec![path[1..].to_vec()] } else { longer }
}

/// The least and the most that the best play wins, unless there are too many states to list.
fn optimum(setup: &Setup, opening: &[Event], shots: usize) -> Option<[f64; 2]> {
    let mut rules = BruteForce::new(setup);
    opening.iter().for_each(|event| rules.hear(event));
    let mut states = vec![((Phase::Standing(rules.here), shots, 0), rules.worlds.clone())];
    // The first three values are those of a loss, a win and the unknown.
    let (mut numbers, mut graph) = (BTreeMap::new(), Vec::<Vec<Vec<(usize, f64)>>>::new());
    while let Some((place, worlds)) = states.get(graph.len()).cloned() {
        let (total, mut all) =
            (worlds.values().sum::<f64>(), Vec::<BTreeMap<Next, BTreeMap<World, f64>>>::new());
        for (world, weight) in &worlds {
            let choices = choices(&mut rules, setup, place, world);
            all.resize(choices.len(), BTreeMap::new());
            for (results, branches) in choices.into_iter().zip(&mut all) {
                for (next, world, chance) in results {
                    *branches.entry(next).or_default().entry(world).or_default() +=
                        chance * weight / total;
                }
            }
        }
        let mut edge = |(next, worlds): (Next, BTreeMap<World, f64>)| {
            let chance: f64 = worlds.values().sum();
            let Next::Sees(place, ..) = next else {
                return (
                    usize::from(next == Next::Won) + 2 * usize::from(next == Next::Unknown),
                    chance,
                );
            };
            let key: Vec<_> = worlds
                .iter()
                .map(|(it, weight)| (it.clone(), (weight / chance * 1e10).round() as u64))
                .collect();
            let number = *numbers.entry((place, key)).or_insert(states.len());
            states.extend((number == states.len()).then_some((place, worlds)));
            (3 + number, chance)
        };
        graph.push(
            all.into_iter().map(|branches| branches.into_iter().map(&mut edge).collect()).collect(),
        );
        (states.len() <= MOST_STATES).then_some(())?;
    }
    Some([0.0, 1.0].map(|unknown| {
        let mut values = [vec![0.0, 1.0, unknown], vec![0.0; graph.len()]].concat();
        for (state, choices) in (0..150).flat_map(|_| graph.iter().enumerate().rev()) {
            let worth =
                |edges: &Vec<(usize, f64)>| edges.iter().map(|it| values[it.0] * it.1).sum();
            values[3 + state] = choices.iter().map(worth).fold(0.0, f64::max);
        }
        values[3]
    }))
}

/// How many games on small maps could be checked, and how many of those the search had solved.
fn check(rules: Rules, wumpi: usize, shots: usize, games: u64) -> [usize; 2] {
    let mut counts = [0, 0];
    for seed in 0..games {
        let (size, dice) = (6 + seed as usize % 3, &mut Dice::new(seed));
        let map = if seed % 2 == 0 {
            tangle(size, 3, dice)
        } else {
            CaveMap::generate(size, dice).unwrap()
        };
        let setup = Setup::new(rules, map).unwrap();
        let lairs: Vec<String> =
            (1..=wumpi).map(|it| (1 + (it + seed as usize) % (size - 1)).to_string()).collect();
        let game = Played::staged(&setup, &format!("you=0 wumpus={}", lairs.join(",")), &[]);
        let opening = [Event::Began { cave: 0, wumpi, shots }, game.last_events()[1].clone()];
        let Some([least, most]) = optimum(&setup, &opening, shots) else { continue };
        let coach = Coach::after(&setup, &opening);
        assert!(coach.win_bound(3, usize::MAX).unwrap() > least - 1e-6, "seed {seed}");
        let Some(hint) = coach.hint() else {
            assert!(least < 1e-6, "seed {seed}");
            continue;
        };
        let win =
            coach.forecast().into_iter().find(|it| it.chosen == hint.chosen).unwrap().win.unwrap();
        let slack = if win.std_error == 0.0 { 1e-6 } else { 0.02 + 3.0 * win.std_error };
        assert!(
            (least - slack..most + slack).contains(&win.value),
            "seed {seed}: {win:?}, {least} to {most}"
        );
        counts = [counts[0] + 1, counts[1] + usize::from(win.exact)];
    }
    counts
}

#[test]
fn the_hint_wins_as_often_as_the_best_play_with_one_wumpus() {
    let [checked, solved] = check(Rules::Classic, 1, 3, 36);
    assert!(checked >= 18 && solved == checked, "{solved} of {checked}");
}

#[test]
fn the_hint_wins_as_often_as_the_best_play_with_several_wumpi() {
    for wumpi in [2, 3] {
        let [checked, solved] = check(Rules::Classic, wumpi, wumpi + 1, 24);
        assert!(solved >= 6, "{solved} of {checked}");
    }
}

#[test]
fn the_hint_wins_as_often_as_the_best_play_under_yobs_rules() {
    let [checked, solved] = check(Rules::Yob, 1, 2, 24);
    assert!(solved >= 3, "{solved} of {checked}");
}
