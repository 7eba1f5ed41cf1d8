//! The single changes that the tuner may make to a reel.

use oddsroom_core::Dice;

use crate::Machine;
use crate::reel::{Face, MAX_WEIGHT, Reel};
use crate::symbols::{MAX_SYMBOLS, Symbols};

/// The most stops of a reel that are tried at once. On a longer one they are chosen at random.
const STOPS_TRIED: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) enum Edit {
    Replace {
        stop: usize,
        face: Face,
    },
    /// A stop is added at the end, so that the others keep their numbers.
    Append(Face),
    /// This changes what shows together, and so the hit frequency, but hardly the return.
    Swap(usize, usize),
    Reweigh {
        stop: usize,
        by: i64,
    },
}

/// What the tuner may change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Freedom {
    pub(super) kept: Symbols,
    pub(super) max_stops: usize,
    pub(super) swaps: bool,
}

impl Edit {
    pub(super) fn applied_to(self, reel: &Reel) -> Reel {
        let mut reel = reel.clone();
        match self {
            Self::Replace { stop, face } => reel.faces[stop] = face,
            Self::Append(face) => {
                reel.faces.push(face);
                reel.weights.push(1);
            }
            Self::Swap(one, other) => reel.faces.swap(one, other),
            Self::Reweigh { stop, by } => {
                reel.weights[stop] = reel.weights[stop].saturating_add_signed(by)
            }
        }
        reel
    }

    /// How much it changes, in stops or in weight.
    pub(super) fn size(self) -> u64 {
        match self {
            Self::Replace { .. } | Self::Append(_) => 1,
            Self::Swap(..) => 2,
            Self::Reweigh { by, .. } => by.unsigned_abs(),
        }
    }
}

impl Freedom {
    pub(super) fn edits(&self, machine: &Machine, reel: &Reel, dice: &mut Dice) -> Vec<Edit> {
        let is_free = |face: Face| !machine.pays.shows(face, self.kept);
        let mut stops: Vec<_> = (0..reel.len()).filter(|&stop| is_free(reel.faces[stop])).collect();
        dice.shuffle(&mut stops);
        stops.truncate(STOPS_TRIED);
        if machine.is_weighted() {
            return stops.into_iter().flat_map(|stop| reweighings(reel, stop)).collect();
        }
        let mut counts = [0; MAX_SYMBOLS];
        reel.faces.iter().for_each(|&face| counts[usize::from(face)] += 1);
        let count = |face: Face| counts[usize::from(face)];
        let faces = (0..MAX_SYMBOLS as Face).filter(|&face| count(face) > 0 && is_free(face));
        let faces: Vec<_> = faces.collect();

        let mut edits = Vec::new();
        let mut is_tried = [false; MAX_SYMBOLS];
        for &stop in stops.iter().filter(|&&stop| count(reel.faces[stop]) > 1) {
            // With one row, stops that show the same are the same.
            let old = reel.faces[stop];
            if !std::mem::replace(&mut is_tried[usize::from(old)], machine.rows() == 1) {
                let others = faces.iter().filter(|&&face| face != old);
                edits.extend(others.map(|&face| Edit::Replace { stop, face }));
            }
        }
        if reel.len() < self.max_stops {
            edits.extend(faces.iter().map(|&face| Edit::Append(face)));
        }
        if self.swaps {
            edits.extend(stops.windows(2).map(|pair| Edit::Swap(pair[0], pair[1])));
        }
        edits
    }
}

/// Small steps, then ever larger ones, until the weight is halved or doubled.
fn reweighings(reel: &Reel, stop: usize) -> impl Iterator<Item = Edit> {
    let weight = reel.weights[stop] as i64;
    let room = (MAX_WEIGHT - reel.total_weight()) as i64;
    let steps = std::iter::successors(Some(1), |step| Some(step + 1 + step / 4));
    let steps = steps.take_while(move |&step| step <= weight).flat_map(|step| [step, -step]);
    steps
        .filter(move |&by| by <= room && -by <= weight / 2)
        .map(move |by| Edit::Reweigh { stop, by })
}
