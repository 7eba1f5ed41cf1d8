use crate::draw::{Draw, prize};
use crate::rules::Rules;

/// What the rules add to the runs of a kernel's spin.
pub(crate) struct Extras {
    /// The pay and the free spins for each number of scatters.
    pub(super) scattered: [(u64, u64); 1 << u8::BITS],
    pub(super) multiplier: u64,
}

impl Extras {
    pub(crate) fn new(rules: &Rules) -> Self {
        let pays = rules.scatters.first().map_or(&[][..], |scatter| &scatter.pays);
        let of = |count| [prize(pays, count), rules.award(count)].map(|it| it.map_or(0, Draw::top));
        Self {
            scattered: std::array::from_fn(|count| of(count).into()),
            multiplier: rules.multiplier.top(),
        }
    }

    #[inline]
    pub(crate) fn finish(&self, (runs, scatters): (u64, u8)) -> (u64, u64) {
        let (pay, awarded) = self.scattered[usize::from(scatters)];
        ((runs + pay) * self.multiplier, awarded)
    }
}
