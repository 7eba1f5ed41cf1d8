use crate::counting::Ramp;
use crate::sim::engine::dealer::DealerId;
use crate::sim::engine::decisions::Step;
use crate::sim::engine::shoes::{Kind, LANES, Lanes, Place, lanes_in};

/// From a card to the next of its shoe.
pub(super) const NEXT: Place = LANES as Place;
/// Where the other seats' hands end, after the measured seat's spots.
pub(super) const OTHERS: usize = Ramp::MAX_SPOTS as usize;

/// One shoe's round.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Round {
    pub start: Place,
    /// The next card to be drawn.
    pub next: Place,
    /// The first card of the spot whose turn it is, and how far on its second lies.
    pub first: Place,
    pub gap: Place,
    /// Every step that was taken, or-ed together.
    pub steps: u16,
    /// The latest step of each spot.
    pub ends: [Step; OTHERS + 1],
    /// What split hands and insurance won.
    pub extra: i16,
    pub upcard: Kind,
    pub hole: Kind,
    pub column: u8,
    /// The level of the count for the bet.
    pub level: u8,
    pub spots: u8,
    pub was_seated: bool,
    pub dealer: DealerId,
}

/// Works on the rounds of some lanes, and gives the lanes for which the work says so.
///
/// A list of lanes is slower than a word of them: where each is stored waits on the lane before.
#[inline(always)]
pub(super) fn those(
    lanes: u64,
    rounds: &mut Lanes<Round>,
    mut work: impl FnMut(&mut Round) -> bool,
) -> u64 {
    lanes_in(lanes).fold(0, |kept, lane| kept | u64::from(work(&mut rounds[lane])) << lane)
}
