//! The moves at which the search branches, and a rule of thumb for their cost.

use super::board::{Board, Caves, beyond, each, flood, only, set};
use super::position::{Position, Survey};
use super::world::{BATS, PIT, WUMPUS};
use crate::Rules;
use crate::rules::wander_chance;

// A cost is a guess at the chance of losing. The weights were tuned by simulation.

/// Of a flight with the bats, under the classic rules and under Yob's.
const FLIGHT: [f64; 2] = [0.04, 0.17];
/// Of going where the way back is in doubt, and where there is none.
const STRANDING: [f64; 2] = [0.02, 0.5];
/// Of having no shot to spare, and the share of it that remains with each spare one.
const SHORTAGE: (f64, f64) = (0.07, 0.45);
/// What a capture is worth.
const CAPTURE: f64 = 0.1;

/// A move that cannot be taken back, after any safe walk to where it is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gamble {
    /// Into a cave.
    Walk(usize),
    /// From one cave into another.
    Toss(usize, usize),
    /// From a room, through some others.
    Shoot(usize, Caves),
}

impl Gamble {
    pub fn shot(from: usize, rooms: &[usize]) -> Self {
        Self::Shoot(from, set(rooms.iter().copied()))
    }
}

/// The gambles that can be made from home, the cheapest first. Only a `thorough` list has the
/// attacks that cannot hit, which may yet drive a wumpus off.
pub(super) fn ranked(
    board: &Board,
    position: &Position,
    survey: &Survey,
    thorough: bool,
) -> Vec<Gamble> {
    let (state, edge) = (&position.state, beyond(&board.exits, survey.home) & !survey.home);
    let is_yob = board.rules == Rules::Yob;
    let chances = chances(position, [if is_yob { board.all } else { edge }, edge, edge]);
    let (wumpus, mut list) = (&chances[WUMPUS], Vec::new());
    let shortage = |shots: usize, wumpi: usize| match shots.checked_sub(wumpi) {
        _ if wumpi == 0 => 0.0,
        Some(spare) => (0..spare).fold(SHORTAGE.0, |cost, _| cost * SHORTAGE.1),
        None => 1.0,
    };
    let attack = |capture: f64, death: f64| {
        let after = |wumpi| shortage(state.shots - 1, wumpi);
        death
            + capture * (after(state.wumpi - 1) - CAPTURE)
            + (1.0 - capture - death) * after(state.wumpi)
    };

    let fixed = survey.must[PIT] | survey.must[BATS];
    let returns = flood(&board.entrances, survey.home, !fixed);
    let is_flight_idle =
        board.all & !(state.tried | survey.home | fixed | survey.must[WUMPUS]) == 0;
    let barred =
        survey.must[PIT] | if is_flight_idle { survey.must[BATS] & !survey.may[WUMPUS] } else { 0 };
    for to in each(edge & !barred) {
        let eaten = if is_yob { wander_chance(board.map, to, to) } else { 1.0 };
        let (death, bats) = (chances[PIT][to] + wumpus[to] * eaten, chances[BATS][to]);
        let stranding = match board.exits[to] & survey.home {
            0 => STRANDING[usize::from(returns & only(to) == 0)],
            _ => 0.0,
        };
        let later =
            (1.0 - death) * shortage(state.shots, state.wumpi) + (1.0 - death - bats) * stranding;
        list.push((death + bats * FLIGHT[usize::from(is_yob)] + later, Gamble::Walk(to)));
    }

    let lairs = survey.may[WUMPUS];
    for from in each(survey.home) {
        let near = board.entrances[from] & lairs;
        if is_yob {
            let (paths, mut seen) = (&board.paths(from).list, Vec::new());
            let mut best = (f64::INFINITY, Gamble::Shoot(from, 0));
            for &(rooms, _) in paths {
                let comes = |lair| wumpus[lair] * wander_chance(board.map, lair, from);
                let capture = each(rooms & lairs).map(|lair| wumpus[lair]).sum();
                let shot = (
                    attack(capture, each(near & !rooms).map(comes).sum()),
                    Gamble::Shoot(from, rooms),
                );
                let covers = |other: &(Caves, _)| {
                    other.0 & rooms & lairs == rooms & lairs && (other.0 & !rooms) & lairs != 0
                };
                if thorough && !seen.contains(&(rooms & lairs)) && !paths.iter().any(covers) {
                    seen.push(rooms & lairs);
                    list.push(shot);
                }
                best = if shot.0 < best.0 { shot } else { best };
            }
            list.extend((!thorough && !paths.is_empty()).then_some(best));
        } else if board.exits[from] & lairs != 0 {
            let idle = each(board.exits[from] & !lairs).take(usize::from(thorough));
            for to in each(board.exits[from] & lairs).chain(idle) {
                let comes = |lair: usize| {
                    wumpus[lair]
                        / f64::from((board.exits[lair] & !fixed & !only(lair)).count_ones())
                };
                let death = each(near & board.exits[from] & !only(to)).map(comes).sum();
                list.push((attack(wumpus[to], death), Gamble::Toss(from, to)));
            }
        }
    }
    list.sort_by_key(|(cost, _)| (cost * 1e9) as i64);
    list.into_iter().map(|(_, gamble)| gamble).collect()
}

/// For each kind of hazard, its chance in each of some caves.
fn chances(position: &Position, wanted: [Caves; 3]) -> [[f64; 64]; 3] {
    let mut chances = [[0.0; 64]; 3];
    for world in &position.worlds {
        for (kind, chances) in chances.iter_mut().enumerate() {
            each(world.at[kind]).for_each(|cave| chances[cave] += world.weight);
            if world.hidden[kind] > 0 && world.open & wanted[kind] != 0 {
                let share = f64::from(world.hidden[kind]) / f64::from(world.open.count_ones());
                each(world.open & wanted[kind])
                    .for_each(|cave| chances[cave] += world.weight * share);
            }
        }
    }
    chances
}
