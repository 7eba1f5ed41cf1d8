use std::ops::Range;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::CaveMap;

/// Something that can be sensed through a tunnel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    /// It stinks.
    Wumpus,
    /// It makes a draft.
    Pit,
    /// They rustle.
    Bats,
}

impl Hazard {
    /// Every hazard, in the order in which they are sensed and met.
    pub const ALL: [Self; 3] = [Self::Wumpus, Self::Pit, Self::Bats];

    #[inline]
    fn slots(self) -> Range<usize> {
        match self {
            Self::Wumpus => 0..3,
            Self::Pit => 3..5,
            Self::Bats => 5..7,
        }
    }
}

/// What is in a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CaveContents {
    /// Nothing.
    Empty,
    /// A wumpus, which under Yob's rules may be sitting over a pit or under bats.
    Wumpus,
    /// A bottomless pit.
    Pit,
    /// Bats that carry people off.
    Bats,
}

/// Where the hazards are: up to three wumpi, two pits and two colonies of bats.
///
/// It is small and `Copy` because a belief holds thousands. Each kind's slots stay sorted, so
/// that equal placements are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hazards([u32; 7]);

const VACANT: u32 = u32::MAX;

impl Hazards {
    pub(crate) const NONE: Self = Self([VACANT; 7]);

    /// The caves that hold a kind of hazard, in order.
    #[inline]
    pub fn caves(&self, hazard: Hazard) -> impl Iterator<Item = usize> + '_ {
        self.0[hazard.slots()].iter().take_while(|&&slot| slot != VACANT).map(|&slot| slot as usize)
    }

    /// Whether a cave holds a kind of hazard.
    #[inline]
    pub fn holds(&self, hazard: Hazard, cave: usize) -> bool {
        self.count(hazard, cave) > 0
    }

    /// What someone who walked into a cave would meet first.
    pub fn contents(&self, cave: usize) -> CaveContents {
        match Hazard::ALL.into_iter().find(|&hazard| self.holds(hazard, cave)) {
            None => CaveContents::Empty,
            Some(Hazard::Wumpus) => CaveContents::Wumpus,
            Some(Hazard::Pit) => CaveContents::Pit,
            Some(Hazard::Bats) => CaveContents::Bats,
        }
    }

    #[inline]
    pub(crate) fn count(&self, hazard: Hazard, cave: usize) -> usize {
        self.0[hazard.slots()].iter().filter(|&&slot| slot == cave as u32).count()
    }

    #[inline]
    pub(crate) fn is_empty(&self, cave: usize) -> bool {
        self.0.iter().fold(true, |empty, &slot| empty & (slot != cave as u32))
    }

    /// How many hazards of a kind are in any of the caves, which are all different.
    #[inline]
    pub(crate) fn among(&self, hazard: Hazard, caves: &[usize]) -> usize {
        caves.iter().map(|&cave| self.count(hazard, cave)).sum()
    }

    /// The caves that a wumpus startled by a grenade may run to, each equally likely.
    #[inline]
    pub(crate) fn refuges<'a>(
        &'a self,
        maze: &'a CaveMap,
        from: usize,
    ) -> impl Iterator<Item = usize> + Clone + 'a {
        maze.neighbours(from).iter().copied().filter(|&cave| self.is_empty(cave))
    }

    /// The wumpi alone, and the rest alone.
    #[inline]
    pub(crate) fn parted(self) -> (Self, Self) {
        (self.joined(Self::NONE), Self::NONE.joined(self))
    }

    /// These wumpi, with the pits and bats of another placing.
    #[inline]
    pub(crate) fn joined(self, mut other: Self) -> Self {
        let wumpi = Hazard::Wumpus.slots();
        other.0[wumpi.clone()].copy_from_slice(&self.0[wumpi]);
        other
    }

    pub(crate) fn with(self, hazard: Hazard, cave: usize) -> Self {
        self.moved(hazard, VACANT as usize, cave)
    }

    pub(crate) fn without(self, hazard: Hazard, cave: usize) -> Self {
        self.moved(hazard, cave, VACANT as usize)
    }

    /// The same hazards with one moved, if there is one at `from`.
    #[inline]
    pub(crate) fn moved(mut self, hazard: Hazard, from: usize, to: usize) -> Self {
        let slots = &mut self.0[hazard.slots()];
        if let Some(slot) = slots.iter_mut().find(|slot| **slot == from as u32) {
            *slot = to as u32;
        }
        slots.sort_unstable();
        self
    }
}

impl Serialize for Hazards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Hazards", 3)?;
        for (name, hazard) in ["wumpi", "pits", "bats"].into_iter().zip(Hazard::ALL) {
            fields.serialize_field(name, &self.caves(hazard).collect::<Vec<_>>())?;
        }
        fields.end()
    }
}
