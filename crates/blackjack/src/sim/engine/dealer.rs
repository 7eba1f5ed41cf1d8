//! The dealer's hands, and what each finished hand wins against them.

use super::shoes::{KINDS, Kind, value_of};
use crate::chart::Row;
use crate::settlement::{Finish, insurance_tenths};
use crate::{Points, Rules, Value};

/// What the dealer holds. With [`DRAWS`] set it is a hand that must draw.
pub(super) type DealerId = u8;
pub(super) const DRAWS: DealerId = 32;

/// A player's finished hand: its finish, and the bit [`DOUBLED`]. Zero is no hand at all.
pub(super) type Outcome = u8;
const DOUBLED: Outcome = 32;
/// Set in the outcome of a hand that a split added.
pub(super) const ADDED: Outcome = 64;

/// A seat decides against the upcard's [`Value::index`], or after a peek that has ended the
/// round, against this column.
pub(super) const ENDED: u8 = 10;

pub(super) struct Dealer {
    /// By the upcard and the second card: the hand, and the column that seats play against.
    dealt: [[(DealerId, u8); 16]; 16],
    after: [[DealerId; 16]; 64],
    /// In tenths, by outcome and then by the dealer's hand.
    pays: Box<[[i8; 64]; 256]>,
    insurance: [i8; 64],
}

fn finishes() -> impl Iterator<Item = Finish> + Clone {
    let others = [Finish::Natural, Finish::Bust, Finish::Surrendered];
    let rest = [Finish::SurrenderedEarly, Finish::Charlie];
    others.into_iter().chain((16..=21).map(Finish::Total)).chain(rest)
}

pub(super) fn outcome(finish: Finish, is_doubled: bool) -> Outcome {
    // The dealer never stands below 17, so all lower totals fare alike.
    let finish = if let Finish::Total(..17) = finish { Finish::Total(16) } else { finish };
    let place = finishes().position(|other| other == finish).expect("every finish is listed");
    (1 + place as Outcome) | (DOUBLED * Outcome::from(is_doubled))
}

impl Dealer {
    pub fn new(rules: Rules) -> Self {
        let id = |points: Points| match rules.dealer_hits(points) {
            true => DRAWS | Row::total(points).index() as DealerId,
            false => outcome(Finish::of(points), false),
        };
        let kinds = || (0..KINDS).map(|kind| (kind, value_of(kind as Kind)));
        let mut dealt = [[(0, 0); 16]; 16];
        for ((i, upcard), (j, second)) in kinds().flat_map(|a| kinds().map(move |b| (a, b))) {
            let (points, column) = (Points::from_iter([upcard, second]), upcard.index() as u8);
            dealt[i][j] = match points.total() {
                21 => (outcome(Finish::Natural, false), if rules.peeks() { ENDED } else { column }),
                _ => (id(points), column),
            };
        }

        let (mut after, mut pays, mut insurance) =
            ([[0; 16]; 64], Box::new([[0; 64]; 256]), [0; 64]);
        let drawing = || Row::all().map(Row::points).filter(|&points| rules.dealer_hits(points));
        for points in drawing() {
            kinds().for_each(|(kind, card)| {
                after[usize::from(id(points))][kind] = id(points.with(card))
            });
        }
        // The dealer stops short when there is no hand left to beat.
        let short = drawing().map(|points| (id(points), Finish::of(points)));
        for (id, dealer) in finishes().map(|it| (outcome(it, false), it)).chain(short) {
            insurance[usize::from(id)] = insurance_tenths(dealer) as i8;
            for (own, bets) in finishes().flat_map(|own| [(own, 1), (own, 2)]) {
                for added in [0, ADDED] {
                    let tenths = rules.settle(own, dealer, bets, added == 0).tenths;
                    pays[usize::from(outcome(own, bets == 2) | added)][usize::from(id)] =
                        tenths as i8;
                }
            }
        }
        Self { dealt, after, pays, insurance }
    }

    #[inline(always)]
    pub fn dealt(&self, upcard: Kind, second: Kind) -> (DealerId, u8) {
        self.dealt[usize::from(upcard % 16)][usize::from(second % 16)]
    }

    #[inline(always)]
    pub fn after(&self, dealer: DealerId, card: Kind) -> DealerId {
        self.after[usize::from(dealer % 64)][usize::from(card % 16)]
    }

    /// What a unit wins, in tenths.
    #[inline(always)]
    pub fn pays(&self, outcome: Outcome, dealer: DealerId) -> i32 {
        self.pays[usize::from(outcome)][usize::from(dealer % 64)].into()
    }

    /// What insurance on a unit wins, in tenths.
    #[inline(always)]
    pub fn pays_insurance(&self, dealer: DealerId) -> i32 {
        self.insurance[usize::from(dealer % 64)].into()
    }
}

/// Whether a card is an ace.
#[inline(always)]
pub(super) fn is_ace(card: Kind) -> bool {
    value_of(card) == Value::ACE
}
