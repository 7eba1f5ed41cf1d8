use oddsroom_core::{Dice, Game, Strategy};
use oddsroom_wumpus::{CaveMap, Coach, Danger, Hazard, Move, Rules, Setup};

use crate::brute_force::BruteForce;
use crate::{Played, tangle};

fn chance(danger: Danger, hazard: Hazard) -> f64 {
    [danger.wumpus, danger.pit, danger.bats][hazard as usize]
}

/// The legal moves, and under Yob's rules a wild shot as well.
fn moves(game: &Played, coach: &Coach, dice: &mut Dice) -> Vec<Move> {
    let mut moves = game.hunt.legal();
    let rooms = (0..=dice.below(5)).map(|_| dice.below(game.setup.maze().size())).collect();
    let wild = Move::Shoot(rooms);
    if game.setup.rules() == Rules::Yob && coach.odds_of(&wild).is_some() {
        moves.push(wild);
    }
    moves
}

/// Plays at random, holding every chance to brute force. Returns how many moves were made.
fn compare(setup: &Setup, seed: u64) -> usize {
    let (mut game, mut dice) = (Played::seeded(setup, seed), Dice::new(!seed));
    let (mut coach, mut plain) = (Coach::new(setup), BruteForce::new(setup));
    let agree = |ours: f64, theirs: f64| assert!((ours - theirs).abs() < 1e-9, "seed {seed}");
    while game.hunt.to_move().is_some() && game.steps.len() < 10 {
        for event in game.last_events() {
            coach.hear(event);
            plain.hear(event);
        }
        assert!(coach.belief().is_exact());
        let chances = coach.belief().chances();
        for (cave, hazard) in (0..setup.maze().size()).flat_map(|c| Hazard::ALL.map(|h| (c, h))) {
            agree(chance(chances.at(cave), hazard), plain.chance(hazard, cave));
        }
        let moves = moves(&game, &coach, &mut dice);
        for chosen in &moves {
            let (odds, (capture, death)) = (coach.odds_of(chosen).unwrap(), plain.odds(chosen));
            agree(odds.capture, capture);
            agree(odds.death, death);
        }
        let Some(chosen) = dice.pick(&moves) else { break };
        game.play(&chosen.to_string());
    }
    game.steps.len() - 1
}

#[test]
fn the_belief_and_the_odds_match_brute_force_on_small_maps() {
    for (rules, games, sizes) in [(Rules::Classic, 400, 5), (Rules::Yob, 150, 4)] {
        let play = |seed| {
            let mut dice = Dice::new(seed);
            let setup = Setup::new(rules, tangle(6 + dice.below(sizes), 4, &mut dice)).unwrap();
            compare(&setup.clone().with_fair(seed % 8 == 0).unwrap_or(setup), seed)
        };
        assert!((0..games).map(play).sum::<usize>() > 2 * games as usize);
    }
}

/// A forecast beside what happened.
#[derive(Clone, Copy, Default)]
struct Score {
    surprise: f64,
    variance: f64,
}

impl Score {
    fn note(&mut self, forecast: f64, happened: bool) {
        self.surprise += f64::from(happened) - forecast;
        self.variance += forecast * (1.0 - forecast);
    }
}

/// Scores, by fifths of the range, one forecast from each game so that they are independent.
fn calibration(setup: &Setup, games: u64) -> [Score; 5] {
    let mut scores = [Score::default(); 5];
    for seed in 0..games {
        let (mut game, mut dice) = (Played::seeded(setup, seed), Dice::new(!seed));
        let (asked_at, mut forecast) = (dice.below(8), None);
        while let Some(chosen) = dice.pick(&game.hunt.legal()).cloned() {
            if game.steps.len() == asked_at + 1 {
                let cave = *dice.pick(&game.hunt.view().leads_to).unwrap();
                let danger = game.coach().belief().chances().at(cave);
                let hazard = *dice.pick(&Hazard::ALL).unwrap();
                forecast = Some((cave, hazard, chance(danger, hazard)));
            }
            game.play(&chosen.to_string());
        }
        if let Some((cave, hazard, chance)) = forecast {
            let truth = game.hunt.view().revealed.unwrap().history[asked_at].holds(hazard, cave);
            assert!(chance != f64::from(!truth), "seed {seed}: a certainty was wrong");
            scores[((chance * 5.0) as usize).min(4)].note(chance, truth);
        }
    }
    scores
}

#[test]
fn what_the_belief_calls_a_third_happens_a_third_of_the_time() {
    for rules in Rules::ALL {
        let scores = calibration(&Setup::standard(rules), 8000);
        assert!(scores[1].variance > 50.0);
        assert!(scores.iter().all(|score| score.surprise.abs() <= 3.5 * score.variance.sqrt()));
    }
}

#[test]
fn a_huge_map_is_still_exact_until_a_lost_wumpus_wakes() {
    let maze = CaveMap::generate(100_000, &mut Dice::new(1)).unwrap();
    let mut game = Played::seeded(&Setup::new(Rules::Yob, maze).unwrap(), 1);
    assert!(game.coach().belief().is_exact());
    game.play(&game.hunt.legal().pop().unwrap().to_string());
    assert!(game.coach().odds().iter().all(|odds| !odds.exact));
}

#[test]
fn a_sampled_belief_recovers_when_the_truth_was_not_in_the_sample() {
    let ring =
        |cave: usize| format!("{cave} 2 {} {}\n", (cave + 1) % 200_000, (cave + 199_999) % 200_000);
    let setup = crate::setup(Rules::Yob, &(0..200_000).map(ring).collect::<String>());
    let mut game = Played::staged(&setup, "you=0 wumpus=4 pit=50,60 bats=70,80", &[4]);
    game.play("s 1; m 1; m 2; m 3");
    let coach = game.coach();
    assert!(coach.belief().chances().at(4).wumpus >= 0.5 && !coach.belief().is_exact());
}
