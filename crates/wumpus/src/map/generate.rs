//! Making new maps.

use oddsroom_core::Dice;
use oddsroom_input::InputError;

use super::cave_map::{CaveMap, Plan};
use super::names;

impl CaveMap {
    /// A new map in which every cave reaches every other, and has one to four tunnels.
    ///
    /// The caves are cells of a grid, so none has more than four neighbours. Each is joined both
    /// ways to the cell on its left or the one above, and those tunnels form a tree that spans
    /// the grid. Most of the other walls are then dug through as well, a few in one direction.
    pub fn generate(size: usize, dice: &mut Dice) -> Result<Self, InputError> {
        if !(Self::PLAYABLE..=Self::MAX_CAVES).contains(&size) {
            return Err(InputError::new(format!("a map of {size} caves cannot be played"))
                .mend(format!("ask for {} to {}", Self::PLAYABLE, Self::MAX_CAVES)));
        }
        let mut numbers: Vec<usize> = (0..size).collect();
        dice.shuffle(&mut numbers);
        let mut plans: Vec<Plan> =
            names::draw(size, dice).map(|name| Plan { name, tunnels: Vec::new() }).collect();
        let mut dig = |from: usize, to: usize| plans[numbers[from]].tunnels.push(numbers[to]);
        let width = size.isqrt();
        for cell in 1..size {
            let left = (cell % width > 0).then(|| cell - 1);
            let mut earlier: Vec<usize> = left.into_iter().chain(cell.checked_sub(width)).collect();
            dice.shuffle(&mut earlier);
            for (index, other) in earlier.into_iter().enumerate() {
                let (there, back) = if index == 0 { (true, true) } else { spare_tunnel(dice) };
                if there {
                    dig(cell, other);
                }
                if back {
                    dig(other, cell);
                }
            }
        }
        plans.iter_mut().for_each(|plan| plan.tunnels.sort_unstable());
        Ok(Self::join(plans))
    }
}

/// In which of its two directions to dig a tunnel that the tree does not need.
fn spare_tunnel(dice: &mut Dice) -> (bool, bool) {
    match dice.below(12) {
        0 => (true, false),
        1 => (false, true),
        2..=4 => (false, false),
        _ => (true, true),
    }
}
