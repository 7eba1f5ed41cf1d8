//! What may come of one step in one world.

use super::board::{Board, Caves, each, only};
use super::world::{BATS, PIT, WUMPUS, World};
use crate::Rules;
use crate::rules::wander_chance;

const ANY: [bool; 3] = [true; 3];

/// Something that the player does or undergoes, and whose result they see.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Sensing from a cave. It shows a number for the warnings, of which only these are wanted.
    Look(usize, [bool; 3]),
    /// Coming into a cave. It shows [`EMPTY`], [`SEIZED`] or [`BUMPED`].
    Enter(usize),
    /// Being dropped in one of these caves, which it shows.
    Land(Caves),
    /// A grenade from one cave into another. It shows how many wumpi it captured.
    Toss(usize, usize),
    /// An arrow from a room through some others. The last field is whether to remember that
    /// nothing else was dealt to the wumpus's first room, which matters little and costs much.
    Shoot(usize, Caves, bool),
}

pub(super) const EMPTY: usize = 0;
pub(super) const SEIZED: usize = 1;
pub(super) const BUMPED: usize = 2;

/// How a step turns out.
#[derive(Clone, Copy)]
pub(super) enum Result {
    Won,
    Lost,
    /// Play goes on, having shown a number below 64.
    Shows(usize),
}

impl Step {
    pub fn look(cave: usize) -> Self {
        Self::Look(cave, ANY)
    }

    /// The same step, free to leave out results that show none of a set of numbers.
    pub fn narrowed(self, shown: u64) -> Self {
        match self {
            Self::Look(cave, _) => {
                let is_heard = |place: usize| each(shown).any(|it| (it >> (2 * place)) & 3 > 0);
                Self::Look(cave, [0, 1, 2].map(is_heard))
            }
            Self::Land(_) => Self::Land(shown),
            _ => self,
        }
    }

    /// Gives each result with the world after it. Only a landing's weights are not shares of 1.
    #[inline]
    pub fn unfold(self, board: &Board, world: World, emit: &mut impl FnMut(Result, World)) {
        match self {
            Self::Look(cave, wanted) => world.examine(board.exits[cave], wanted, &mut |world| {
                let warnings = |kind: usize| {
                    let near = world.at[kind] & board.exits[cave];
                    let several = usize::from(near & near.wrapping_sub(1) != 0);
                    board.rules.warnings(usize::from(near != 0) + several) << (2 * kind)
                };
                emit(Result::Shows(warnings(WUMPUS) | warnings(PIT) | warnings(BATS)), world);
            }),
            Self::Enter(cave) => world.examine(only(cave), ANY, &mut |world| match world
                .at
                .map(|caves| caves & only(cave) != 0)
            {
                [true, ..] if board.rules == Rules::Yob => {
                    wake(board, world, cave, cave, BUMPED, emit)
                }
                [true, ..] | [_, true, _] => emit(Result::Lost, world),
                [.., true] => emit(Result::Shows(SEIZED), world),
                _ => emit(Result::Shows(EMPTY), world),
            }),
            Self::Land(caves) if board.rules == Rules::Yob => {
                each(caves).for_each(|cave| emit(Result::Shows(cave), world));
            }
            Self::Land(caves) => each(caves & !world.occupied()).for_each(|cave| {
                world.examine(only(cave), [false; 3], &mut |it| emit(Result::Shows(cave), it));
            }),
            Self::Toss(from, to) => world.examine(board.exits[from], ANY, &mut |mut world| {
                let shown = usize::from(world.at[WUMPUS] & only(to) != 0);
                world.at[WUMPUS] &= !only(to);
                if world.at[WUMPUS] == 0 && world.hidden[WUMPUS] == 0 {
                    return emit(Result::Won, world);
                }
                startle(board, world, from, world.at[WUMPUS] & board.exits[from], shown, emit);
            }),
            Self::Shoot(from, rooms, keeps_lair) => {
                let mut fly = |world: World, lair| match rooms & only(lair) {
                    0 => wake(board, world, lair, from, 0, emit),
                    _ => emit(Result::Won, world),
                };
                if world.hidden[WUMPUS] == 0 {
                    return fly(world, world.at[WUMPUS].trailing_zeros() as usize);
                }
                let share = 1.0 / f64::from(world.open.count_ones());
                for lair in each(world.open) {
                    let mut found = world.placed(WUMPUS, lair).times(share);
                    found.open |= if keeps_lair || found.open == 0 { 0 } else { only(lair) };
                    fly(found, lair);
                }
            }
        }
    }
}

/// Yob's wumpus wakes in its lair, and eats the player if it ends up in their room.
fn wake(
    board: &Board,
    world: World,
    lair: usize,
    here: usize,
    shown: usize,
    emit: &mut impl FnMut(Result, World),
) {
    for to in each(board.exits[lair] | only(lair)) {
        let after = world.moved(lair, to).times(wander_chance(board.map, lair, to));
        emit(if to == here { Result::Lost } else { Result::Shows(shown) }, after);
    }
}

/// The waiting wumpi run, in the order of the player's tunnels.
fn startle(
    board: &Board,
    world: World,
    here: usize,
    waiting: Caves,
    shown: usize,
    emit: &mut dyn FnMut(Result, World),
) {
    let Some(&from) = board.map.neighbours(here).iter().find(|&&it| waiting & only(it) != 0) else {
        return emit(Result::Shows(shown), world);
    };
    let waiting = waiting & !only(from);
    world.examine(board.exits[from], ANY, &mut |world| {
        let refuges = board.exits[from] & !world.occupied();
        if refuges == 0 {
            return startle(board, world, here, waiting, shown, emit);
        }
        let world = world.times(1.0 / f64::from(refuges.count_ones()));
        for to in each(refuges) {
            match to == here {
                true => emit(Result::Lost, world),
                false => startle(board, world.moved(from, to), here, waiting, shown, emit),
            }
        }
    });
}
