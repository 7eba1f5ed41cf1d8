use oddsroom_input::InputError;
use serde::Serialize;

/// The widest spread.
const MAX_SPREAD: f64 = 10_000.0;

/// The bets that a player will make, in credits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Limits {
    min_bet: u32,
    max_bet: u32,
    chip: u32,
    /// The spread in millionths, and the table's highest bet, for when the lowest is raised.
    #[serde(skip)]
    room: (u64, Option<u32>),
}

impl Limits {
    /// Bets from `min_bet` to `spread` times that, at most `max_bet`, in whole chips.
    ///
    /// Without a chip, it is 5 if that makes up the lowest bet, and otherwise 1.
    pub fn new(
        min_bet: u32,
        spread: f64,
        max_bet: Option<u32>,
        chip: Option<u32>,
    ) -> Result<Self, InputError> {
        let chip = chip.unwrap_or(if min_bet.is_multiple_of(5) { 5 } else { 1 });
        let refuse = |cause: String, mend: &str| Err(InputError::new(cause).mend(mend));
        if min_bet == 0 || chip == 0 {
            return refuse("neither the lowest bet nor the chip can be 0".into(), "use 1 or more");
        }
        if !min_bet.is_multiple_of(chip) {
            return refuse(
                format!("a bet of {min_bet} cannot be made in chips of {chip}"),
                "use a chip that divides it",
            );
        }
        if !(1.0..=MAX_SPREAD).contains(&spread) {
            return refuse(
                format!("the spread cannot be {spread:?}"),
                &format!("use 1 to {MAX_SPREAD}"),
            );
        }
        let top = ((f64::from(min_bet) * spread + 1e-6) as u32).min(max_bet.unwrap_or(u32::MAX));
        if top < min_bet {
            return refuse(
                format!("the highest bet, {top}, is below the lowest, {min_bet}"),
                "raise it",
            );
        }
        Ok(Self {
            min_bet,
            max_bet: top / chip * chip,
            chip,
            room: ((spread * 1e6).round() as u64, max_bet),
        })
    }

    /// The lowest bet.
    pub fn min_bet(self) -> u32 {
        self.min_bet
    }

    /// The highest bet.
    pub fn max_bet(self) -> u32 {
        self.max_bet
    }

    pub(super) fn chip(self) -> f64 {
        self.chip.into()
    }

    /// These limits, and the same spread from each higher lowest bet that widens the range.
    pub(super) fn raised(self) -> impl Iterator<Item = Self> {
        let (spread, ceiling) = (self.room.0 as f64 / 1e6, self.room.1);
        std::iter::successors(Some(self), move |last| {
            // A step of a fiftieth is finer than a simulation can tell.
            let lowest =
                last.min_bet.checked_add((last.min_bet / self.chip / 50).max(1) * self.chip)?;
            let next = Self::new(lowest, spread, ceiling, Some(self.chip)).ok();
            next.filter(|next| next.max_bet > last.max_bet)
        })
    }

    pub(super) fn nearest(self, bet: f64) -> f64 {
        let chip = f64::from(self.chip);
        ((bet / chip).round() * chip).clamp(self.min_bet.into(), self.max_bet.into())
    }
}
