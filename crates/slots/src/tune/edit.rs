//! The single changes that the tuner may make to a reel.

use oddsroom_core::Dice;
use oddsroom_input::{InputError, quote, suggest};

use super::brief::{Brief, Figures};
use super::order::Order;
use crate::machine::Machine;
use crate::reel::{Face, MAX_STOPS, MAX_WEIGHT, Reel};
use crate::symbols::{MAX_SYMBOLS, Symbols};

/// The most stops of a reel that are tried at once. On a longer one they are chosen at random.
const STOPS_TRIED: usize = 64;
/// Short strips may grow to this many stops, and longer ones to twice their length.
const ROOMY: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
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
#[derive(Clone, Debug)]
pub(super) struct Freedom {
    kept: Symbols,
    pub(super) max_stops: usize,
    pub(super) swaps: bool,
    pub(super) order: Order,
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

    /// The stops that it changes.
    pub(super) fn stops(self) -> impl Iterator<Item = usize> {
        let stops = match self {
            Self::Replace { stop, .. } | Self::Reweigh { stop, .. } => [Some(stop), None],
            Self::Append(_) => [None, None],
            Self::Swap(one, other) => [Some(one), Some(other)],
        };
        stops.into_iter().flatten()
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
    pub(super) fn new(
        machine: &Machine,
        brief: &Brief,
        before: &Figures,
    ) -> Result<Self, InputError> {
        brief.check(machine, before)?;
        let (target, longest) = (&brief.target, before.stops.iter().copied().max().unwrap_or(0));
        let max_stops = target.max_stops.unwrap_or(ROOMY.max(2 * longest).min(MAX_STOPS));
        if !(1..=MAX_STOPS).contains(&max_stops) {
            return Err(InputError::new(format!("a reel cannot have {max_stops} stops"))
                .mend(format!("use 1 to {MAX_STOPS}")));
        }
        let kept = target.keep.iter().map(|name| {
            machine
                .symbols()
                .position(|symbol| symbol == name.trim())
                .map(Symbols::only)
                .ok_or_else(|| {
                    InputError::new(format!("there is no symbol {} to keep", quote(name)))
                        .mend(suggest(name, machine.symbols()))
                })
        });
        let is_order_felt =
            target.hit_frequency.or(brief.volatility).is_some() || machine.census_rtp().is_none();
        let (kept, swaps) = (kept.collect::<Result<_, _>>()?, is_order_felt && machine.rows() > 1);
        Ok(Self { kept, max_stops, swaps, order: Order::new(machine) })
    }

    pub(super) fn without_swaps(&self) -> Self {
        Self { swaps: false, ..self.clone() }
    }

    pub(super) fn fixed_length(&self) -> Self {
        Self { max_stops: 0, ..self.clone() }
    }

    fn is_free(&self, machine: &Machine, face: Face) -> bool {
        !machine.rules[0].pays.shows(face, self.kept)
    }

    /// The stops that may be changed, in a random order.
    fn stops(&self, machine: &Machine, reel: &Reel, dice: &mut Dice) -> Vec<usize> {
        let is_free = |&stop: &usize| self.is_free(machine, reel.faces[stop]);
        let mut stops: Vec<_> = (0..reel.len()).filter(is_free).collect();
        dice.shuffle(&mut stops);
        stops
    }

    /// A random swap; with `stacking`, one that brings a symbol beside another of itself.
    pub(super) fn swap(
        &self,
        machine: &Machine,
        reel: &Reel,
        stacking: bool,
        dice: &mut Dice,
    ) -> Option<Edit> {
        let (stops, faces) = (self.stops(machine, reel, dice), &reel.faces);
        let (&from, others) = stops.split_first()?;
        let suits = |to: usize| {
            let beside = [to + 1, to + reel.len() - 1].map(|it| it % reel.len());
            !stacking || beside.iter().any(|&it| it != from && faces[it] == faces[from])
        };
        let to = others.iter().find(|&&to| faces[to] != faces[from] && suits(to))?;
        Some(Edit::Swap(from, *to))
    }

    pub(super) fn edits(&self, machine: &Machine, reel: &Reel, dice: &mut Dice) -> Vec<Edit> {
        let is_free = |face: Face| self.is_free(machine, face);
        let mut stops = self.stops(machine, reel, dice);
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
